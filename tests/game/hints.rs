//! What a hint says and draws.
//! `src/extras/opponent/tests.rs` checks every hint on 3×3 against a minimax.

use tictactoe::prelude::*;

use crate::{review::fitting_note, support::*};

fn hinted(record: &str) -> (TestGame, String) {
    let mut game = TestGame::showing(record);
    game.keys("h");
    game.final_note();
    let hint = game.screen().1.pop().unwrap();
    (game, hint)
}

#[test]
fn a_hint_draws_its_reason_and_says_it_with_no_coordinates() {
    for (record, words, loops) in [
        (
            "a3 a2 b3 b2",
            "Hint: play top right. It completes the top row. Top right is c3.",
            &["X: a3 b3 c3"][..],
        ),
        (
            "a3 b2 b3",
            "Hint: play top right. It blocks X on the top row. Top right is c3.",
            &["X: a3 b3 c3"],
        ),
        (
            "a3 b2 c1 a1",
            "Hint: play top right. It blocks O, and makes a fork on the top row and the right \
             column. Top right is c3.",
            &["O: a1 b2 c3", "X: a3 b3 c3", "X: c1 c2 c3"],
        ),
        (
            "a2 b2 b3",
            "stops X's fork on",
            &["X: a1 a2 a3", "X: a3 b3 c3"],
        ),
    ] {
        let (mut game, hint) = hinted(record);
        assert!(hint.contains(words), "{hint}");
        assert_eq!(looped(&mut game), loops, "{hint}");
    }
}

#[test]
fn a_hint_says_which_moves_are_as_good() {
    assert!(hinted("").1.contains("Any move is as good."));
    let hint = hinted("b2").1;
    assert!(
        hint.contains("The three dotted cells are as good."),
        "{hint}"
    );
    let is_named = |corner| hint.contains(corner);
    assert!(["a1", "a3", "c1", "c3"].into_iter().all(is_named), "{hint}");
}

#[test]
fn on_a_large_board_a_hint_goes_by_the_coordinates() {
    let (mut game, hint) = hinted("9x9x5 a5 a9 b5 c9 c5 i1 d5");
    assert!(
        hint.starts_with("Hint: play e5. It blocks X on row 5"),
        "{hint}"
    );
    assert!(hint.ends_with("Shown: a5 to e5."), "{hint}");
    assert_eq!(looped(&mut game), ["X: a5 b5 c5 d5 e5"]);
}

#[test]
fn a_fork_along_one_line_is_one_loop() {
    let (mut game, _) = hinted("15x15x5 h8 a1 i8 a15 j8 o1");
    let loops = looped(&mut game);
    assert!(
        matches!(&loops[..], [it] if it.contains("g8 h8 i8 j8 k8")),
        "{loops:?}"
    );
}

#[test]
fn a_hint_plays_nothing_and_goes_with_its_position() {
    for key in ["n", "u", "1"] {
        let (mut game, _) = hinted("a3 b2 b3");
        game.assert_shows(&position("a3 b2 b3"));
        game.keys(key);
        assert!(!game.note().contains("Hint"), "{key}");
        assert!(looped(&mut game).is_empty(), "{key}");
    }
}

#[test]
fn a_hint_at_misere_draws_no_line_to_make() {
    let (mut game, hint) = hinted("misere a3 a2 b3 b2");
    assert!(!hint.contains("top right"), "{hint}");
    assert!(looped(&mut game).is_empty());
    assert_eq!(game.get::<Turn>().get(), Mark::X);
}

#[test]
fn a_hint_at_misere_says_so_if_every_move_completes_a_line() {
    let (_, hint) = hinted("misere a1 b2 b1 a2 c2 c3 a3 b3");
    let words = "It completes X's own line on the bottom row, and loses.";
    assert!(hint.contains(words), "{hint}");
}

#[test]
fn a_hint_about_many_lines_fits_the_smallest_screen() {
    let (mut game, hint) = hinted("7x7x3 c3 a7 e3 g7 c5 a1 e5");
    game.resize(320., 480., 1.0);
    assert!(
        fitting_note(&mut game).contains("blocks only one"),
        "{hint}"
    );
}
