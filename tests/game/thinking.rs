//! The engine on its own thread, as a player has it, and the time that Expert is given.

use std::time::Duration;

use bevy::app::PluginGroup;
use tictactoe::game::{Player, Players};
use tictactoe::{OpponentPlugin, engine::Level, prelude::*};

use crate::support::*;

const OPEN_GOMOKU: &str = "15x15x5 h8 i9 a1";

/// Expert has a minute's work and five seconds for it, and the marks have come to rest.
fn expert_thinking() -> TestGame {
    let opponent = OpponentPlugin::default().with_expert_time(Duration::from_secs(5));
    let mut game = TestGame::windowed_with(TicTacToePlugins.set(opponent));
    let start = GameCommand::Start(position(OPEN_GOMOKU), against(Level::Expert));
    game.command(start);
    game.frame_of(Duration::from_millis(250));
    game
}

#[test]
fn the_window_sleeps_while_expert_thinks_and_its_move_comes_all_the_same() {
    let mut game = expert_thinking();
    game.fall_asleep();
    assert_eq!(game.get::<Thinking>().get(), Some(Mark::O));
    game.wait_until(|game| game.filled() == 4);
    assert_eq!(game.get::<Thinking>().get(), None);
}

#[test]
fn the_answer_to_a_position_that_is_gone_never_lands() {
    let mut game = expert_thinking();
    // Both positions are O's turn, and every empty cell of the first is legal in the second.
    let next = position("15x15x5 h8 a1 i8 a3 j8 g8 k8");
    game.command(GameCommand::Load(next));
    game.wait_until(|game| game.filled() == 8);
    assert!(game.moves().ends_with("l8"), "{}", game.moves());
}

#[test]
fn a_hint_and_a_review_come_from_the_thread_and_wait_while_a_panel_is_open() {
    let mut game = TestGame::windowed_with(TicTacToePlugins);
    game.command(GameCommand::Load(position("a3 a2 b3 b2")));
    game.keys("h");
    game.wait_until(|game| game.note().contains("Hint: play top right."));

    game.command(GameCommand::Load(position("a3 b2 c1 a1 c3 b3 c2")));
    game.keys("h o");
    game.wait(0.5);
    game.keys("Esc");
    game.wait_until(|game| game.note().starts_with("O played bottom left"));
    game.fall_asleep();
}

#[test]
fn a_panel_holds_the_search_for_a_hint() {
    let mut game = TestGame::showing(OPEN_GOMOKU);
    game.keys("h o");
    game.wait(3.0);
    game.fall_asleep();
    game.keys("Esc");
    assert!(game.note().ends_with("Thinking…"), "{}", game.note());
    game.wait(1.5);
    assert!(game.note().contains("Hint: play"), "{}", game.note());
}

#[test]
fn a_seed_gives_the_same_game_on_the_thread_as_in_the_frame() {
    let play = |opponent| {
        let mut game = TestGame::with((bevy::time::TimePlugin, opponent));
        let players = Players::new(Player::Computer(Level::Hard), MEDIUM);
        game.command(GameCommand::Start(position("6x6x4"), players));
        game.wait_until(|game| game.state() == GameState::GameOver);
        game.moves()
    };
    let seeded = || OpponentPlugin::seeded(5);
    assert_eq!(play(seeded()), play(seeded().thinking_in_frame()));
}

/// Counts the quarters of a second that Expert takes, by the game's clock.
fn quarters_taken(game: &mut TestGame) -> usize {
    let start = GameCommand::Start(position(OPEN_GOMOKU), against(Level::Expert));
    game.command(start);
    let has_moved = |_: &usize| {
        game.wait(0.25);
        game.filled() == 4
    };
    (1..100).find(has_moved).unwrap()
}

#[test]
fn expert_takes_the_time_that_is_chosen_and_the_choice_is_saved() {
    let folder = Folder::new();
    let mut game = TestGame::saving_in(&folder);
    assert_eq!(quarters_taken(&mut game), 4);
    press_each(&mut game, &["Options", "Expert's time: Up to 1 s"]);
    crate::layout::assert_tidy(&mut game, "Expert's time");
    press_each(&mut game, &["Up to 5 s", "Close"]);
    drop(game);
    assert_eq!(folder.save()["options"]["expert_ms"], 5000);
    assert_eq!(quarters_taken(&mut TestGame::saving_in(&folder)), 20);
}

#[test]
fn a_time_for_one_launch_is_not_saved_and_gives_way_to_a_choice() {
    let folder = Folder::new();
    let opponent = OpponentPlugin::default().thinking_in_frame();
    let opponent = opponent.with_expert_time(Duration::from_secs(3));
    let mut game = TestGame::windowed_with(TicTacToePlugins.set(opponent).set(folder.saver()));
    assert_eq!(quarters_taken(&mut game), 12);
    let choice = ["Options", "Expert's time: Up to 3 s", "Up to 1 s", "Close"];
    press_each(&mut game, &choice);
    assert_eq!(quarters_taken(&mut game), 4);
    drop(game);
    assert!(folder.save()["options"]["expert_ms"].is_null());
}
