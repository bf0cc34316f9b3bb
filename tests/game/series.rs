//! What is said between games: the result, who starts next, and the offer of a harder game.

use bevy::prelude::*;
use tictactoe::{
    engine::Level,
    game::{History, Players},
    prelude::*,
};

use crate::support::*;

const O_WIN: &str = "a3 c1 b3 b1 a2 a1";

/// The result, and the line under it.
fn finish(game: &mut TestGame, record: &str, players: Players) -> Vec<String> {
    game.finish(record, players);
    game.screen().1.split_off(2)
}

#[test]
fn the_result_is_in_the_players_terms_with_the_score_so_far() {
    let (friends, expert) = (Players::default(), against(Level::Expert));
    let mut game = TestGame::windowed();
    for (record, players, status, result) in [
        (WIN, friends, X_WINS, "X leads 1–0."),
        (TIE, friends, TIED, "X leads 1–0."),
        (O_WIN, friends, O_WINS, "It is level at 1–1."),
        (O_WIN, expert, O_WINS, "Expert wins and leads 1–0."),
        (O_WIN, expert, O_WINS, "Expert wins and leads 2–0."),
        (WIN, expert, X_WINS, "You win. Expert leads 2–1."),
        (WIN, AGAINST_MEDIUM, X_WINS, "You win and lead 1–0."),
    ] {
        assert_eq!(finish(&mut game, record, players)[0], result);
        assert_eq!(game.status_text(), status);
    }
}

#[test]
fn the_end_is_no_dialog_and_its_one_main_button_is_the_rematch() {
    let mut game = TestGame::windowed();
    game.click(WIN);
    game.wait(A_WHILE);
    assert_eq!(game.screen().0, "Game");
    assert_eq!(game.find("a1").name, "a1, X");

    let (ink, rematch) = (game.get::<Theme>().text, game.find("Rematch").rect);
    let nodes = game.all::<BackgroundColor>().into_iter();
    let main = nodes.filter(|it| it.1.0 == ink && game.on::<ComputedNode>(it.0).size().y >= 44.0);
    let main = Vec::from_iter(main.map(|it| game.on::<UiGlobalTransform>(it.0).translation));
    assert!(matches!(main[..], [it] if rematch.contains(it)), "{main:?}");
}

#[test]
fn in_a_series_the_players_take_turns_to_start_and_are_told_so() {
    let mut game = TestGame::windowed();
    for score in [[0, 0, 1], [1, 0, 1], [1, 0, 2]] {
        game.click(WIN);
        game.wait(0.5);
        assert!(game.note().ends_with("A rematch swaps the sides."));
        game.press("Rematch");
        assert_eq!(game.note(), "The sides are swapped, and so is the score.");
        assert_eq!(game.score(), score);
    }
    game.click(WIN);
    game.wait(0.5);
    game.press("New game, same sides");
    assert_eq!((game.note().as_str(), game.score()), ("", [2, 0, 2]));
}

#[test]
fn two_people_at_one_screen_are_called_x_and_o_and_nothing_else() {
    let mut game = TestGame::windowed();
    game.finish(WIN, Players::default());
    let status = game.status_text();
    let shown = crate::layout::texts(&mut game)
        .into_iter()
        .map(|(text, _)| text);
    let all = Vec::from_iter(shown.chain([status])).join(" ");
    let names = all
        .split("Player ")
        .filter_map(|rest| rest.chars().next())
        .skip(1);
    assert!(all.contains("Player O") && all.contains("X leads"), "{all}");
    assert_eq!(names.filter(char::is_ascii_digit).count(), 0, "{all}");
}

#[test]
fn three_wins_in_a_row_bring_the_offer_of_the_next_level() {
    let (mut game, offer) = (TestGame::windowed(), "You keep winning. Try Hard?");
    for record in [WIN, WIN, TIE, WIN, WIN] {
        assert_ne!(finish(&mut game, record, AGAINST_MEDIUM)[1], offer);
    }
    let as_o = Players::new(MEDIUM, HUMAN);
    assert_eq!(finish(&mut game, O_WIN, as_o)[1], offer);
    assert_eq!(game.screen().0, "Game");
    game.press("Play Hard");
    game.assert_shows(&position(""));
    assert_eq!(game.get::<History>().players(), against(Level::Hard));
}

#[test]
fn three_ties_with_the_expert_on_3x3_bring_the_offer_of_a_larger_game() {
    let (mut game, expert) = (TestGame::windowed(), against(Level::Expert));
    let offer = "That is the best there is. Try a larger game?";
    let said = [(); 3].map(|()| finish(&mut game, TIE, expert)[1] == offer);
    assert_eq!(said, [false, false, true]);
    game.press("Play 5×5");
    game.assert_shows(&position("5x5x4"));
    assert_eq!(game.get::<History>().players(), expert);
}

#[test]
fn other_runs_bring_no_offer() {
    for (record, players, ending) in [
        (WIN, Players::default(), "A rematch swaps the sides."),
        (O_WIN, AGAINST_MEDIUM, "the rematch."),
        (TIE, AGAINST_MEDIUM, "the rematch."),
        (WIN, against(Level::Expert), "the rematch."),
    ] {
        let mut game = TestGame::windowed();
        for _ in 0..3 {
            let note = finish(&mut game, record, players).pop().unwrap();
            assert!(note.ends_with(ending), "{note}");
        }
    }
}

#[test]
fn the_buttons_change_in_one_step_when_a_game_ends_and_when_it_goes_on() {
    let mut game = TestGame::showing("c1 a3 b1 b3");
    let (cell, mark) = (cell("a1"), Mark::X);
    for command in [GameCommand::Undo, GameCommand::Rematch] {
        game.assert_buttons_change_once(MoveEvent { cell, mark });
        game.assert_buttons_change_once(command);
    }
}
