//! The computer at the table: choosing it, and its turns.

use tictactoe::{
    OpponentPlugin,
    engine::Level,
    game::{History, Player, Players},
    prelude::*,
};

use crate::support::*;

/// The human has played the centre, and the computer has begun to think.
fn thinking() -> TestGame {
    let mut game = TestGame::windowed();
    game.command(GameCommand::SetPlayers(AGAINST_MEDIUM));
    game.click("b2");
    assert!(game.note().ends_with("Thinking…"));
    game
}

#[test]
fn the_first_screen_leads_to_the_levels_and_says_how_each_plays() {
    let mut game = TestGame::windowed();
    game.press("Play the computer");
    assert!(game.find("Easy").name.ends_with("Makes plenty of mistakes"));
    game.press("Medium");
    assert_eq!(game.note(), "Your turn. You are X.");
    game.click("b2");
    game.wait(1.0);
    assert_eq!(game.filled(), 2);
    assert!(game.note().ends_with(". Your turn."), "{}", game.note());
}

#[test]
fn a_change_of_opponent_in_mid_game_offers_a_fresh_game() {
    for (answer, record) in [("Fresh game", "4x4x4"), ("Keep this game", "4x4x4 a1 b2")] {
        let mut game = TestGame::windowed();
        game.command(GameCommand::Load(position("4x4x4 a1 b2")));
        game.press("O");
        game.press("Medium");
        assert_eq!(game.screen().0, "Start a fresh game?");
        assert_eq!(game.get::<History>().players(), Players::default());
        game.press(answer);
        game.assert_shows(&position(record));
        assert_eq!(game.get::<History>().players(), AGAINST_MEDIUM);
        assert_eq!(game.list().len(), 1, "the game that was under way is kept");
    }
}

#[test]
fn the_offer_of_the_computer_is_not_in_the_way_of_two_friends() {
    let mut game = TestGame::windowed();
    let is_offered = |game: &mut TestGame| game.names().contains(&"Play the computer".into());
    assert!(is_offered(&mut game));
    game.click("b2");
    assert_eq!((game.filled(), is_offered(&mut game)), (1, false));
}

#[test]
fn a_score_card_hands_its_side_to_the_computer_and_a_rematch_swaps_the_sides() {
    let mut game = TestGame::windowed();
    game.press("O");
    game.press("Medium");
    game.command(GameCommand::Load(position("a1 b2 a2 b1")));
    game.click("c3");
    game.wait(1.0);
    assert_eq!(game.status_text(), O_WINS);

    game.press("Rematch");
    game.wait(1.0);
    assert_eq!(game.get::<History>().players(), Players::new(MEDIUM, HUMAN));
    assert_eq!((game.filled(), game.score()), (1, [1, 0, 0]));
}

#[test]
fn every_level_answers_after_a_pause_and_within_a_second() {
    let mut game = TestGame::with((
        bevy::time::TimePlugin,
        OpponentPlugin::seeded(1).thinking_in_frame(),
    ));
    for &level in Level::ALL {
        let players = against(level);
        game.command(GameCommand::Start(position("15x15x5 h8"), players));
        game.wait(0.3);
        assert_eq!(game.filled(), 1, "{level}");
        game.wait(0.6);
        assert_eq!(game.filled(), 2, "{level}");
    }
}

#[test]
fn a_click_or_a_key_while_the_computer_thinks_is_neither_played_nor_kept() {
    let mut undisturbed = thinking();
    undisturbed.wait(2.0);
    let mut game = thinking();
    game.click("b1");
    game.keys("8");
    assert_eq!(game.filled(), 1);
    game.wait(2.0);
    assert_eq!((game.filled(), game.moves()), (2, undisturbed.moves()));
}

#[test]
fn new_game_undo_or_other_options_drop_the_move_in_the_making() {
    for (command, record) in [
        (GameCommand::NewGame, ""),
        (GameCommand::Undo, ""),
        (GameCommand::SetPlayers(Players::default()), "b2"),
        (GameCommand::Load(position("4x4x4")), "4x4x4"),
    ] {
        // Early in its pause, and in the very frame in which it plays.
        for seconds in [0.1, 0.395] {
            let mut game = thinking();
            game.wait(seconds);
            game.command(command.clone());
            game.wait(2.0);
            game.assert_shows(&position(record));
            assert!(!game.note().contains("Thinking"));
        }
    }
}

#[test]
fn the_computer_waits_while_a_panel_hides_the_board() {
    let mut game = thinking();
    game.keys("o");
    game.wait(2.0);
    assert_eq!(game.filled(), 1);
    game.keys("Esc");
    game.wait(1.0);
    assert_eq!(game.filled(), 2);
}

#[test]
fn the_same_seed_gives_the_same_game() {
    let play = |seed| {
        let mut game = TestGame::with((
            bevy::time::TimePlugin,
            OpponentPlugin::seeded(seed).thinking_in_frame(),
        ));
        let players = Players::new(Player::Computer(Level::Easy), MEDIUM);
        game.command(GameCommand::Start(position("5x5x4"), players));
        game.wait(20.0);
        assert_eq!(game.state(), GameState::GameOver);
        game.moves()
    };
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
}
