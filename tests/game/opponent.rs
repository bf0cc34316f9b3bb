//! The computer at the table: its turns, hints and the review.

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

fn showing(record: &str) -> TestGame {
    let mut game = TestGame::windowed();
    game.command(GameCommand::Load(position(record)));
    game.frame();
    game
}

#[test]
fn playing_the_computer_is_two_presses_away_and_a_rematch_one() {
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
    let mut game = TestGame::with((bevy::time::TimePlugin, OpponentPlugin::seeded(1)));
    for &level in Level::ALL {
        let players = Players::new(HUMAN, Player::Computer(level));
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
        let mut game = TestGame::with((bevy::time::TimePlugin, OpponentPlugin::seeded(seed)));
        let players = Players::new(Player::Computer(Level::Easy), MEDIUM);
        game.command(GameCommand::Start(position("5x5x4"), players));
        game.wait(20.0);
        assert_eq!(game.state(), GameState::GameOver);
        game.moves()
    };
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
}

#[test]
fn a_hint_names_the_move_and_why_and_plays_nothing() {
    for (record, reason) in [
        ("a3 a2 b3 b2", "Hint: c3 wins."),
        ("a3 b2 b3", "Hint: c3 blocks a line."),
        ("a1 b1 b2 c3", "makes a fork: two threats at once."),
        ("b2", "holds the draw."),
    ] {
        let mut game = showing(record);
        game.keys("h");
        assert!(game.final_note().ends_with(reason), "{}", game.note());
        game.assert_shows(&position(record));
        game.keys("n");
        assert!(!game.note().contains("Hint"));
    }
}

#[test]
fn a_review_opens_at_the_mistake_and_steps_without_changing_the_game() {
    let record = "a3 b2 c1 a1 c3 b3 c2";
    let mut game = showing(record);
    game.press("Review");
    let note = game.final_note();
    assert!(
        note.starts_with("Move 4: O a1 threw away a draw."),
        "{note}"
    );
    assert_eq!(game.all::<PlacedMark>().len(), 4);

    game.press("Back");
    game.press("Values");
    while game.find("c3").name == "c3, empty" || game.find("a1").name == "a1, empty" {
        game.frame();
    }
    game.wait(1.0);
    assert_eq!(game.find("a1").name, "a1, empty, Loses in 4");
    assert_eq!(game.find("a2").name, "a2, empty, Draws");
    game.assert_shows(&position(record));

    game.press("Done");
    assert_eq!(game.all::<PlacedMark>().len(), 7);
}

#[test]
fn a_review_of_a_flawless_game_says_so() {
    let mut game = showing(TIE);
    game.keys("h");
    assert!(game.final_note().ends_with("Nobody made a mistake."));
}

#[test]
fn a_review_shows_no_value_that_is_not_proved() {
    let mut game = showing("15x15x5 h8 h9 i8 i9 j8 a1 k8 g8 l8");
    game.keys("h");
    game.final_note();
    game.keys("Left Left Left Left Left Left Left Left");
    game.press("Values");
    assert!(
        game.final_note()
            .ends_with("No value here could be proved.")
    );
    assert_eq!(game.find("h8").name, "h8, empty");
}
