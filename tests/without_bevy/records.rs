//! The game record: written in one form, read as people type it.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use proptest::prelude::*;
use tictactoe::rules::{Cell, Position, Rules};

use crate::common::*;

fn error(text: &str) -> String {
    text.parse::<Position>().unwrap_err().to_string()
}

#[test]
fn a_record_is_read_as_people_type_it() {
    for text in [
        "b2 a3 c1",
        "B2\tA3\u{a0}C1",
        " b2,a3;  c1, ",
        "1. b2 a3 2.c1",
        "1. b2 1... a3 2. c1",
        "3×3×3 b2 a3 c1",
        "3X3 b2 a3 c1",
        "\u{feff}b2 a3 c1\r\n",
        "# a game\n\nb2 a3 c1 # so far",
        "b2 a3 c1 # from https://example.org/#a1",
        "https://example.org/play/#3x3x3,b2,a3,c1",
        "<https://example.org/?from=mail#3x3x3,b2,a3,c1>",
        "https://example.org/C%23/#3x3x3,b2,a3,c1",
        "example.org/play/#3x3x3,b2,a3,c1",
        "https://example.org/#3%C3%973%C3%973%2Cb2%20a3%2cc1",
        "https%3A%2F%2Fexample.org%2F%233x3x3%2Cb2%2Ca3%2Cc1",
    ] {
        assert_eq!(position(text).to_string(), "3x3x3 b2 a3 c1", "{text:?}");
    }
    for text in ["4x4x3 misere b2", "4×4×3 MISÈRE b2", "4x4x3,misère,b2"] {
        assert_eq!(position(text).to_string(), "4x4x3 misere b2");
    }
}

#[test]
fn a_record_is_read_as_people_share_it() {
    const BY_A_BROWSER: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>');
    for text in shared_records() {
        let escaped = utf8_percent_encode(&text, BY_A_BROWSER).to_string();
        for text in [&text, &format!("https://example.org/play/#{escaped}")] {
            let read = text.parse::<Position>().map_err(|error| error.to_string());
            assert_eq!(read, Ok(position("4x4x3 b2 a3 c1")), "{text:?}");
        }
    }
}

#[test]
fn a_message_may_have_several_lines() {
    let link = "https://example.org/#4x4x3,b2,a3,c1";
    for text in [
        format!("Hi Sam,\n\n> {link}\n\nYour move!\n-- \nhttps://example.org/about#me"),
        format!("{link}\nor, if that one is broken,\n{link}"),
        "4x4x3\nhttps://example.org/#b2\na3 c1".into(),
    ] {
        assert_eq!(position(&text), position("4x4x3 b2 a3 c1"), "{text:?}");
    }
}

#[test]
fn a_link_to_an_empty_board_may_be_in_a_message_too() {
    assert_eq!(
        position("Play https://a.b/#15x15x5 with me"),
        position("15x15x5")
    );
}

#[test]
fn misere_may_come_before_the_board() {
    for text in [
        "misere 4x4x3 b2",
        "Misère,4×4×3,b2",
        "#misere,4x4x3,b2",
        "misere4x4x3b2",
    ] {
        assert_eq!(position(text).to_string(), "4x4x3 misere b2");
    }
}

#[test]
fn a_run_of_moves_is_split_at_its_letters() {
    let game = position("15x15x5 h8o12i10 O:o1 X:o2");
    assert_eq!(game.to_string(), "15x15x5 h8 o12 i10 o1 o2");
}

#[test]
fn a_comment_stays_a_comment() {
    for comment in [
        "# b2 was best",
        "#4x4x3 b2 a3",
        "#4x4x3, b2, a3",
        "# 4x4x3,b2,a3",
        "#4x4x3,my favourite",
        "#4x4x3",
        "#b2,a3",
        "## https://example.org/#4x4x3,b2",
    ] {
        assert_eq!(
            Position::read(comment, Rules::CLASSIC),
            Ok(None),
            "{comment}"
        );
    }
    for record in ["a1", "https://example.org/#a1"] {
        assert_eq!(position(&format!("{record} #4x4x3,b2,a3")), position("a1"));
    }
}

#[test]
fn what_is_ambiguous_is_an_error_that_names_the_cause() {
    for (text, start) in [
        ("O: b2", "move 1 (b2): it is given to O, but it is X's turn"),
        ("X: a1 a2 a3 O: b1 b2", "move 2 (a2): it is given to X"),
        ("b2 a3 (c3) c1", "move 3 ((): that is not a cell"),
        ("15x15x5 1.b2a12.c1", "move 1 (b2a12): that is not a cell"),
        ("15x15x5 h8 o", "move 2 (o): that is not a cell"),
        ("#4x4x3,b2,zz", "move 2 (zz): that is not a cell"),
        (
            "https://a.b/#3x3x3,b2,а3",
            "move 2 (а3): that is not a cell",
        ),
        ("https://a.b/#intro", "move 1 (intro): that is not a cell"),
        (
            "https://a.b/#4x4x3%20bb2",
            "move 1 (bb2): that is not a cell",
        ),
        (
            "https://a.b/#4x4x3 zz a3",
            "move 1 (zz): that is not a cell",
        ),
        (
            "https://a.b/#4x4x3 b2 zz",
            "move 2 (zz): that is not a cell",
        ),
        ("https://a.b/#4x4x3,b2,%20aa3,c1", "a move follows the link"),
        ("https://a.b/#4x4x3,b2，d4怎么样", "a move follows the link"),
        ("https://a.b/#4x4x3,b2。d4", "a move follows the link"),
        ("https://a.b/#4x4x3,b2 d4?", "a move follows the link"),
        ("---", "move 1 (-): that is not a cell"),
        (
            "https://a.b/#3x3x3,b2 a3 was better",
            "a move follows the link",
        ),
        ("See https://a.b/#3x3x3,b2. a3?", "a move follows the link"),
        (
            "https://a.b/#b2 or https://a.b/#a3",
            "the text has links to different games",
        ),
        ("Look: https://example.org/ b2", "the link holds no game"),
    ] {
        assert!(error(text).starts_with(start), "{text}: {}", error(text));
    }
}

#[test]
fn no_column_letter_is_skipped() {
    assert_eq!(cell("a1"), Cell::new(0, 0));
    assert_eq!(cell("i2"), Cell::new(8, 1));
    assert_eq!(cell("S19"), Cell::new(18, 18));
}

#[test]
fn an_error_names_the_move_and_the_cause() {
    assert_eq!(error("b2 a3 b2"), "move 3 (b2): that cell is taken");
    assert_eq!(
        error("3x3x3 b2 d1"),
        "move 2 (d1): that cell is off the board"
    );
    assert_eq!(
        error(&format!("{WIN} c3")),
        "move 6 (c3): the game is already over"
    );
    for (text, start) in [
        ("b2 22", "move 2 (22): that is not a cell"),
        ("b2 a0", "move 2 (a0): that is not a cell"),
        ("b2a3z", "move 1 (b2a3z): that is not a cell"),
        ("b2 misere", "move 2 (misere): that is not a cell"),
        ("2x3x3", "board (2x3x3): the width and the height"),
        ("20x3x3", "board (20x3x3): the width and the height"),
        ("4x4x5", "board (4x4x5): the marks in a row"),
        ("4x4", "board (4x4): a board is written WxHxK"),
        ("https://example.org/", "the link holds no game"),
    ] {
        assert!(error(text).starts_with(start), "{}", error(text));
    }
}

#[test]
fn a_move_off_a_board_that_was_not_named_gets_a_board_that_would_hold_it() {
    for (text, start, board) in [
        ("h8", "move 1 (h8)", "15x15x5"),
        ("misere b2 d1", "move 2 (d1)", "15x15x5"),
        ("https://a.b/#h8,g8", "move 1 (h8)", "15x15x5"),
        ("q4", "move 1 (q4)", "19x19x5"),
        ("gravity h1", "move 1 (h1)", "15x15x4"),
    ] {
        let advice = format!("name a larger one before the moves, such as {board}");
        let expected = format!("{start}: that cell is off the board; {advice}");
        assert_eq!(error(text), expected);
        assert!(position(&format!("{board} {text}")).filled() > 0);
    }
}

#[test]
fn no_other_board_is_suggested_where_one_was_named_or_none_would_do() {
    for text in ["3x3 h8", "gomoku q4", "vanishing h8", "ultimate j1", "z9"] {
        assert!(error(text).ends_with("off the board"), "{}", error(text));
    }
    let on_4x4 = Position::read("h8", "4x4x3".parse().unwrap());
    assert!(on_4x4.unwrap_err().to_string().ends_with("off the board"));
}

#[test]
fn gomokus_board_goes_by_its_size_and_by_its_name() {
    for name in [
        "15x15",
        "15×15",
        "gomoku",
        "GOMOKU",
        "15x15 Gomoku",
        "gomoku 15x15x5",
    ] {
        assert_eq!(name.parse(), Rules::new(15, 15, 5), "{name}");
        let fragment = name.replace(' ', ",");
        for text in [
            format!("{name} h8 g8"),
            format!("{name}: 1. h8 g8"),
            format!("{name}h8g8"),
            format!("#{fragment},h8,g8"),
            format!("Look: https://a.b/#{fragment},h8,g8. What now?"),
        ] {
            assert_eq!(position(&text).to_string(), "15x15x5 h8 g8", "{text}");
        }
    }
    assert_eq!(position("misère gomoku h8"), position("15x15x5 misere h8"));
    assert!(error("gomoku 19x19x5").starts_with("board (gomoku 19x19x5): "));
}

#[test]
fn gomoku_in_a_message_leaves_the_links_own_board_alone() {
    for (text, record) in [
        ("Gomoku https://a.b/#19x19x5,h8", "19x19x5 h8"),
        ("Gomoku #19x19x5,h8", "19x19x5 h8"),
        ("Gomoku #3: https://a.b/#19x19x5,h8", "19x19x5 h8"),
        ("Gomoku: https://a.b/#gomoku,h8", "15x15x5 h8"),
        ("https://a.b/#19x19x5,h8 gomoku", "19x19x5 h8"),
        ("https://a.b/#19x19x5 Gomoku, anyone?", "19x19x5"),
        ("https://a.b/#15x15 gomoku h8", "15x15x5 h8"),
        ("gomoku # a comment\nh8", "15x15x5 h8"),
    ] {
        assert_eq!(position(text).to_string(), record, "{text}");
    }
}

#[test]
fn an_error_quotes_little_and_nothing_that_a_terminal_would_obey() {
    let message = error(&format!("\u{1b}[2J{}", "z".repeat(5000)));
    assert!(message.len() < 120 && !message.contains('\u{1b}'));
}

#[test]
fn a_record_over_64_kib_is_refused() {
    let padded = |length: usize| format!("b2{}", " ".repeat(length - 2));
    assert_eq!(position(&padded(64 * 1024)), position("b2"));
    assert!(error(&padded(64 * 1024 + 1)).contains("64 KiB"));
}

fn any_record() -> impl Strategy<Value = Position> {
    (any_game(), 0..40_usize).prop_map(|((rules, cells), length)| {
        let mut game = Position::new(rules);
        for cell in cells.into_iter().take(length) {
            _ = game.play(cell);
        }
        game
    })
}

const PIECES: &[&str] = &[
    "", " ", "#", "%", "%23", "x", "×", "è", ".", "0", "9", "256", "\n", "://", "/", "+", "misere",
    "gomoku", "(", ")", "O:", "。", "ｂ", "\u{200b}",
];

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_record_and_its_link_read_back_as_the_same_game(game in any_record()) {
        let link = format!("https://example.org/#{game}").replace(' ', ",");
        prop_assert_eq!(position(&game.to_string()), game.clone());
        prop_assert_eq!(position(&link), game);
    }

    #[test]
    fn the_record_reader_gives_a_game_or_a_short_error_for_any_bytes(bytes in prop_oneof![
        prop::collection::vec(any::<u8>(), 0..60),
        ".*".prop_map(String::into_bytes),
        nearly(any_record().prop_map(|game| game.to_string()), PIECES),
        nearly(any_record().prop_map(|game| format!("https://a.b/#{game}")), PIECES),
    ]) {
        match String::from_utf8_lossy(&bytes).parse::<Position>() {
            Ok(game) => prop_assert_eq!(position(&game.to_string()), game),
            Err(error) => {
                let message = error.to_string();
                prop_assert!(message.len() < 200 && !message.contains(char::is_control));
            }
        }
    }
}
