//! A plugin's bot: how it is offered, how it plays, and what its saved games do without it.

#[path = "../../../examples/bots/greedy.rs"]
mod greedy;
mod pausing;
#[cfg(unix)]
mod programs;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Barrier};

use bevy::{prelude::*, tasks::futures_lite::future::yield_now};
use tictactoe::game::{History, Player, Players};
use tictactoe::prelude::*;

use crate::{layout::assert_tidy, support::*};

const GREEDY: Player = Player::Bot("Greedy");

/// The whole game as a player has it, with a human as X and this bot, called Robo, as O.
fn against_robo(bot: Bot) -> TestGame {
    let mut game = TestGame::windowed_with(TicTacToePlugins);
    game.app.add_bot(bot);
    let players = Players::new(HUMAN, Player::Bot("Robo"));
    game.command(GameCommand::SetPlayers(players));
    game
}

#[test]
fn the_manual_has_the_two_bots_that_are_tested() {
    let manual = include_str!("../../../docs/bots.md");
    assert!(manual.contains(include_str!("../../../examples/bots/greedy.rs")));
    assert!(manual.contains(include_str!("../../../examples/bots/bot.py")));
}

#[test]
fn the_manuals_bot_plays_medium_and_has_a_card_and_a_score_of_its_own() {
    let mut game = TestGame::windowed_with((greedy::plugin, TicTacToePlugins));
    press_each(&mut game, &["X", "Greedy", "O", "Medium"]);
    game.wait_until(|game| game.state() == GameState::GameOver);
    assert!(game.find("X").name.starts_with("X, Greedy, "));
    assert_eq!(game.score().iter().sum::<u32>(), 1);
    game.command(GameCommand::SetPlayers(Players::new(HUMAN, MEDIUM)));
    assert_eq!(game.score(), [0; 3]);
}

#[test]
fn a_bot_is_offered_wherever_the_levels_are_and_many_with_long_names_fit() {
    let add_bots = |app: &mut App| {
        for name in ["Anna", "A name that goes on and on", "Bob", "Cem"] {
            app.add_bot(Bot::new(name, async |_| None));
        }
    };
    let mut game = TestGame::windowed_with((TestGame::plugins(), add_bots));
    for (way, name) in [
        (&["Play the computer"][..], "Anna"),
        (&["O"], "Anna"),
        (&["Options"], "X: Anna"),
        (&["Game: Tic-tac-toe", "Ultimate"], "Anna"),
    ] {
        game.resize(560., 760., 1.0);
        press_each(&mut game, way);
        game.find(name);
        assert_tidy(&mut game, way[0]);
        game.press("Close");
    }
    let long = Player::Bot("A name that goes on and on");
    game.finish(WIN, Players::new(long, Player::Bot("Anna")));
    assert_tidy(&mut game, "a long name's win");
    game.press("Your games");
    assert_tidy(&mut game, "a long name in the list");
}

#[test]
fn a_slow_bot_holds_up_no_frame_and_is_asked_once_though_a_panel_opens() {
    let barrier = Arc::new(Barrier::new(2));
    let questions = Arc::new(AtomicUsize::new(0));
    let shared = (barrier.clone(), questions.clone());
    let mut game = against_robo(Bot::new("Robo", move |position| {
        shared.1.fetch_add(1, SeqCst);
        shared.0.wait();
        std::future::ready(position.legal_moves().next())
    }));
    game.click("b2");
    game.keys("o");
    game.keys("Esc");
    game.fall_asleep();
    assert_eq!(game.get::<Thinking>().get(), Some(Mark::O));
    game.wait(11.0);
    assert!(game.note().contains("Robo has not answered for 10 seconds"));

    barrier.wait();
    game.wait_until(|game| game.filled() == 2);
    assert!(game.note().ends_with("Your turn."), "{}", game.note());
    assert_eq!(questions.load(SeqCst), 1);
}

#[test]
fn a_bot_that_yields_is_stopped_by_undo_on_a_thread_and_in_the_frame() {
    struct TellsOfDrop(Arc<AtomicBool>);
    impl Drop for TellsOfDrop {
        fn drop(&mut self) {
            self.0.store(true, SeqCst);
        }
    }
    for plugins in [TicTacToePlugins.build(), TestGame::plugins()] {
        let is_stopped = Arc::new(AtomicBool::new(false));
        let flag = is_stopped.clone();
        let mut game = TestGame::windowed_with(plugins);
        game.app.add_bot(Bot::new("Greedy", move |_| {
            let held = TellsOfDrop(flag.clone());
            async move {
                while !held.0.load(SeqCst) {
                    yield_now().await;
                }
                None
            }
        }));
        game.command(GameCommand::Start(
            position("b2"),
            Players::new(HUMAN, GREEDY),
        ));
        game.wait(1.0);
        assert!(!is_stopped.load(SeqCst));
        game.press("Undo");
        game.wait_until(|_| is_stopped.load(SeqCst));
        assert_eq!(game.filled(), 0);
    }
}

#[test]
fn a_bot_that_goes_wrong_is_named_and_can_be_asked_again() {
    let turns = AtomicUsize::new(0);
    let mut game = against_robo(Bot::new("Robo", move |_| {
        std::future::ready(match turns.fetch_add(1, SeqCst) {
            0 => None,
            1 => Some(cell("b2")),
            2 => panic!("this bot is meant to panic"),
            3 => Some(Cell::new(255, 255)),
            _ => Some(cell("a1")),
        })
    }));
    game.click("b2");
    for cause in [
        "without choosing",
        "chose b2, which is not a legal",
        "without choosing",
        "not a legal",
    ] {
        game.wait_until(|game| game.note().contains(cause));
        game.fall_asleep();
        assert_eq!(game.moves(), "b2");
        game.press("Retry");
    }
    game.wait_until(|game| game.moves() == "b2 a1");
    game.find("Hint");
}

#[test]
fn a_save_that_names_an_absent_bot_opens_says_so_and_keeps_its_games_and_score() {
    let folder = Folder::holding("save.json", include_str!("../../saves/version-5-bots.json"));
    let mut game = TestGame::saving_in(&folder);
    assert_eq!((game.moves().as_str(), game.score()), ("b2", [1, 0, 0]));
    assert!(game.note().contains("The bot “Deep Ann” is not here now."));
    game.wait(2.0);
    press_each(&mut game, &["O", "Medium", "Fresh game"]);
    game.click("a1");
    game.wait(1.0);
    assert_eq!(game.filled(), 2);
    drop(game);

    let add_bot = |app: &mut App| _ = app.add_bot(Bot::new("Deep Ann", async |_| Some(cell("c3"))));
    let mut game = TestGame::saving_with(&folder, add_bot);
    game.open_listed("Deep Ann's turn");
    game.wait(1.0);
    assert_eq!((game.moves().as_str(), game.score()), ("b2 c3", [1, 0, 0]));
    assert_eq!(
        game.get::<History>().players().get(Mark::O),
        Player::Bot("Deep Ann")
    );
}

#[test]
fn any_name_of_a_bot_prints_as_one_word_and_parses_back() {
    for name in [
        "Greedy",
        "two words",
        "100%",
        "%20",
        "",
        "é\n\u{3000}机",
        "human",
    ] {
        let text = Player::Bot(name).to_string();
        assert_eq!(text.split_whitespace().count(), 1);
        assert_eq!(text.parse(), Ok(Player::Bot(name)));
    }
    assert!("run:true".parse::<Player>().is_err());
}
