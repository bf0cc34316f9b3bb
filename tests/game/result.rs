//! The game-over screen and the review follow their states, in a window that sleeps.

use tictactoe::prelude::*;

use crate::support::*;

const UNBEGUN: &str = "Play the computer Daily puzzle Undo Redo Hint New game";
const PLAYING: &str = "Undo Redo Hint New game";
const OVER: &str = "Undo Review Rematch New game, same sides";
const REVIEWING: &str = "Back Next Values Why? Try again from here Done";

/// All that follows the score cards or the review's strip, once no more frames are asked for.
fn controls(game: &mut TestGame) -> String {
    game.fall_asleep();
    let names = game.names();
    let is_above = |it: &String| it.starts_with("O, ") || it.starts_with("Move ");
    names[names.iter().rposition(is_above).unwrap() + 1..].join(" ")
}

fn unanimated() -> TestGame {
    TestGame::windowed_with(TestGame::plugins().disable::<BuiltInAnimations>())
}

#[test]
fn the_game_over_screen_comes_and_goes_with_moves_undo_and_links() {
    let mut game = unanimated();
    assert_eq!(controls(&mut game), UNBEGUN);
    game.click(WIN);
    assert_eq!(controls(&mut game), OVER);
    game.keys("u");
    assert_eq!(controls(&mut game), PLAYING);
    game.command(GameCommand::Start(position(TIE), Default::default()));
    assert_eq!(controls(&mut game), OVER);
    game.keys("r");
    assert_eq!(controls(&mut game), UNBEGUN);
}

#[test]
fn the_state_alone_brings_the_game_over_screen() {
    let mut game = unanimated();
    game.click("b2");
    let next = bevy::prelude::NextState::Pending(GameState::GameOver);
    game.app.insert_resource(next);
    assert_eq!(controls(&mut game), OVER);
}

#[test]
fn any_other_game_ends_a_review_at_once() {
    for (command, marks, expected) in [
        (GameCommand::Undo, 4, PLAYING),
        (GameCommand::NewGame, 0, UNBEGUN),
        (GameCommand::Load(position(TIE)), 9, OVER),
    ] {
        let mut game = unanimated();
        game.keys("3 7 2 8 1 h Left Left");
        assert_eq!(controls(&mut game), REVIEWING);
        assert!(game.all::<PlacedMark>().len() <= 3);
        game.command(command);
        assert_eq!(game.all::<PlacedMark>().len(), marks);
        assert_eq!(controls(&mut game), expected);
        assert!(!game.status_text().contains("Move"));
    }
}

#[test]
fn a_review_can_open_in_the_frame_after_another_game_ended_the_last() {
    let mut game = unanimated();
    game.keys("3 7 2 8 1 h");
    game.write(GameCommand::Load(position(TIE)));
    game.frame();
    game.keys("h");
    assert_eq!(controls(&mut game), REVIEWING.replace("Why? ", ""));
    game.keys("Left Left Left Left Left Left Left Left Left");
    assert_eq!(game.all::<PlacedMark>().len(), 0);
}

#[test]
fn the_end_of_a_review_leaves_the_next_games_words_alone() {
    for (command, words) in [
        (GameCommand::Rematch, "Medium starts. You are O."),
        (GameCommand::TryAgain(1), "X played c1. Thinking…"),
    ] {
        let mut game = unanimated();
        game.command(GameCommand::Start(position(WIN), AGAINST_MEDIUM));
        game.keys("h Left");
        game.command(command);
        game.frame();
        game.frame();
        assert_eq!(game.note(), words);
    }
}

#[test]
fn undo_keeps_the_focus_from_the_game_over_screen_back_to_the_start() {
    let mut game = unanimated();
    game.keys("3 7 2 8 1 Shift+Tab Shift+Tab Shift+Tab Shift+Tab");
    assert_eq!(game.focused(), "Undo");
    game.keys("Enter Enter Enter Enter Enter Enter");
    assert_eq!((game.filled(), game.focused().as_str()), (0, "Undo"));
    assert!(!game.find("Undo").is_enabled);
}
