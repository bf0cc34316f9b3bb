//! Their records, as people write them.

use tictactoe::rules::{Position, Rules, Variant};

use crate::common::*;

#[test]
fn each_way_to_write_a_game_gives_the_same_record() {
    for (clean, typed) in [
        (
            "3x3x3 vanishing b2",
            &["Vanishing B2", "vanishing 3x3 b2", "3×3 VANISHING: 1. b2"][..],
        ),
        (
            "9x9x3 ultimate misere e5",
            &["misère ultimate e5", "9x9 misere ultimate e5"],
        ),
        (
            "7x6x4 gravity d1 d2 e1 c1",
            &[
                "7x6x4 gravity 4453",
                "gravity 4453.",
                "gravity 4 4 5 3",
                "7x6 gravity 4, 4, 5, 3",
                "Gravity D d e C",
                "gravity 1. d d 2. e c",
                "gravity d1 d 53",
                "Your turn: https://example.org/#7x6x4,gravity,d1,d2,e1,c1.",
                "https://example.org/#gravity,4453",
            ],
        ),
        ("19x5x4 gravity o1 s1", &["19x5x4 gravity o s"]),
    ] {
        for text in typed {
            assert_eq!(position(text).to_string(), clean, "{text}");
        }
    }
    let usual = Rules::usual(Variant::Gravity);
    assert_eq!(
        Position::read("44", usual),
        Ok(Some(position("gravity d1 d2")))
    );
    assert_eq!(Position::read("3x3x3 b2", usual), Ok(Some(position("b2"))));
}

#[test]
fn each_fault_is_named() {
    for (text, cause) in [
        ("4x4x3 ultimate", "ultimate is played only on 9x9x3"),
        ("4x4x4 vanishing", "vanishing is played only on 3x3x3"),
        (
            "vanishing gravity",
            "vanishing and gravity cannot be combined",
        ),
        (
            "gravity d2",
            "move 1 (d2): a mark cannot rest there, since the cell under it is empty",
        ),
        ("gravity 4444444", "move 7 (4): that column is full"),
        ("gravity 48", "move 2 (8): the board has only 7 columns"),
        ("gravity 30", "move 2 (0): columns are numbered from 1"),
        ("gravity 12121212", "move 8 (b4): the game is already over"),
        (
            "12x6x4 gravity 4 112",
            "move 2 (112): with more than nine columns",
        ),
        (
            "ultimate e5 a1",
            "move 2 (a1): the last move sent this player to another small board",
        ),
        (
            "vanishing a1 a3 b1 b3 c2 a2 a1",
            "move 7 (a1): that cell is taken",
        ),
        ("7x6x4 4453", "start with gravity if these are columns"),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
