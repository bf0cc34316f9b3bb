//! How sure a review's words are, and that they fit the smallest screen.
//! `src/extras/study/tests/` checks its claims against seeded games.

use super::{GOMOKU, drawn, fitting_note, learning};
use crate::support::*;

/// The lesson on this move that has these words, at 320×480.
fn learning_on_a_phone(record: &str, number: usize, words: &str) -> TestGame {
    let mut game = learning(record, number, words);
    game.resize(320., 480., 1.0);
    game
}

#[test]
fn a_side_that_is_let_off_has_its_last_chance_later() {
    // Each of X's last three moves lets O win, and O passes over the first two wins.
    // The board is taller than the usual one, on which every move would be proved.
    let record = "7x10x4 gravity f1 d1 e1 f2 c1 e2 f3 a1 g1 g2 a2 d2";
    let mut game = learning_on_a_phone(record, 9, "missed a fatal threat");
    let let_off = fitting_note(&mut game);
    assert!(let_off.contains("Column 4 looks better"), "{let_off}");
    game.keys("Right Right");
    let last = fitting_note(&mut game);
    assert!(
        last.contains("Column 4 looks like the last chance"),
        "{last}"
    );
}

#[test]
fn a_losing_move_is_only_perhaps_a_mistake_while_no_other_is_proved_better() {
    let mut game = learning_on_a_phone(GOMOKU, 6, "missed a fatal threat");
    assert!(fitting_note(&mut game).contains("last chance (estimated)"));
    let expected = "Move 6, O a1, perhaps a mistake. X can force a win.";
    assert_eq!(game.find("Move 6").name, expected);
    assert_eq!(drawn(&mut game, "6?").len(), 1);
}

#[test]
fn under_misere_a_move_that_completes_its_own_line_is_called_that() {
    for (record, rest) in [
        ("misere a3 a2 b3 b2 c3", "was better"),
        ("gravity misere 1212121", "last chance"),
    ] {
        let number = position(record).moves().len();
        let mut game = learning_on_a_phone(record, number, rest);
        let note = fitting_note(&mut game);
        let words = "and completed its own line, which loses.";
        assert!(note.contains(words), "{note}");
        let name = game.find(&format!("Move {number}")).name;
        assert!(name.ends_with("X completed a line, which loses."), "{name}");
    }
}

#[test]
fn under_misere_a_line_that_could_not_be_avoided_is_called_that_too() {
    let mut game = learning_on_a_phone("misere a1 b2 b1 a2 c2 c3 a3 b3 c1", 9, "X played");
    let note = fitting_note(&mut game);
    let words = "and completed its own line. The game was already lost";
    assert!(note.contains(words), "{note}");

    game.keys("Left Left");
    game.press("Why?");
    game.final_note();
    game.keys("Right");
    let note = game.final_note();
    assert!(note.contains("It completes X's own line"), "{note}");
}

#[test]
fn a_reason_that_is_too_long_leaves_its_lines_to_the_drawing_and_the_screen_reader() {
    let mut game = learning_on_a_phone("a3 b2 c1 a1 b1 c3", 5, "X played");
    assert_eq!(
        fitting_note(&mut game),
        "X played bottom middle and turned a win into a loss. Top right was better: it \
         blocks O, and makes a fork."
    );
    assert_eq!(looped(&mut game).len(), 3);
    let spoken = game.note();
    let lines = "Shown: the rising diagonal, the top row and the right column.";
    assert!(spoken.ends_with(lines), "{spoken}");
}
