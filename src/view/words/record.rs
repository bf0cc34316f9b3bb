//! Tells the player why a record does not open. Programs get the English of `RecordError` itself.

use crate::language::{Phrase, phrase};
use crate::rules::{IllegalMove, MoveError, ParseError, RecordError, Rules, RulesError};

pub(crate) fn cannot_open(RecordError(error): &RecordError) -> Phrase {
    let whole = |cause| phrase("record-error").with("cause", cause);
    match error {
        ParseError::TooLong => whole(phrase("record-too-long")),
        ParseError::EmptyLink => whole(phrase("record-empty-link")),
        ParseError::TwoLinks => whole(phrase("record-two-links")),
        ParseError::MoveAfterLink => whole(phrase("record-move-after-link")),
        ParseError::Damaged(format) => whole(phrase("record-damaged").with("format", *format)),
        ParseError::GomokuSize(width, height) => {
            whole(phrase("record-gomoku-size").with("size", format!("{width}×{height}")))
        }
        ParseError::SeveralGames(count) => {
            whole(phrase("record-several-games").with("count", *count))
        }
        ParseError::TooManyNodes => whole(phrase("record-too-many-nodes")),
        ParseError::OtherGame => whole(phrase("record-other-game")),
        ParseError::NoSize => whole(phrase("record-no-size")),
        ParseError::SetUp => whole(phrase("record-set-up")),
        ParseError::Pass(number) => whole(phrase("record-pass").with("number", *number)),
        ParseError::Board(text, cause) => phrase("record-error-in-board")
            .with("text", quoted(text))
            .with("cause", board_cause(cause)),
        ParseError::Move {
            number,
            text,
            cause,
        } => phrase("record-error-in-move")
            .with("number", *number)
            .with("text", quoted(text))
            .with("cause", move_cause(cause)),
    }
}

/// Beyond Latin-1 the fonts have only the letters of the game's own words, so a quotation stops there.
fn quoted(text: &str) -> String {
    match text.split_once(|sign: char| sign > 'ÿ' && sign.is_alphabetic()) {
        Some((start, _)) => format!("{start}…"),
        None => text.into(),
    }
}

fn board_cause(error: &RulesError) -> Phrase {
    match *error {
        RulesError::Form => phrase("record-board-form"),
        RulesError::Side => phrase("record-board-side"),
        RulesError::Line(most) => phrase("record-board-line").with("most", most),
        RulesError::OtherBoard(variant) => phrase("record-other-board")
            .with("variant", variant.to_string())
            .with("size", Rules::usual(variant).size()),
        RulesError::TwoGames(first, second) => phrase("record-two-games")
            .with("first", first.to_string())
            .with("second", second.to_string()),
        RulesError::Word => phrase("record-unknown-word"),
    }
}

fn move_cause(error: &MoveError) -> Phrase {
    match *error {
        MoveError::NotACell => phrase("record-not-a-cell"),
        MoveError::NotAPoint => phrase("record-not-a-point"),
        MoveError::Illegal(_, IllegalMove::GameOver) => phrase("record-game-over"),
        MoveError::Illegal(_, IllegalMove::OffBoard) => phrase("record-off-board"),
        MoveError::Illegal(_, IllegalMove::Taken) => phrase("record-taken"),
        MoveError::Illegal(_, IllegalMove::InTheAir) => phrase("record-in-the-air"),
        MoveError::Illegal(_, IllegalMove::WrongBoard) => phrase("record-wrong-board"),
        MoveError::Illegal(_, IllegalMove::ClosedBoard) => phrase("record-closed-board"),
        MoveError::NeedsBoard(board) => {
            phrase("record-needs-board").with("board", board.to_string())
        }
        MoveError::WrongSide(mark) => phrase("record-wrong-side")
            .with("mark", mark)
            .with("turn", mark.other()),
        MoveError::ColumnsWithoutGravity => phrase("record-needs-gravity"),
        MoveError::FullColumn => phrase("record-full-column"),
        MoveError::NoSuchColumn(count) => phrase("record-no-such-column").with("count", count),
        MoveError::ColumnZero => phrase("record-column-zero"),
        MoveError::AmbiguousDigits => phrase("record-unclear-digits"),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::rules::Position;

    #[test]
    fn in_english_the_player_is_told_what_a_program_is() {
        let too_long = "a".repeat(70_000);
        let too_many_nodes = format!("({})", ";".repeat(3000));
        let records = [
            &too_long,
            "https://a.example/",
            "https://a.example/#b2 https://a.example/#a1",
            "https://a.example/#4x4x3,b2 d4?",
            "4x4x",
            "2x2x2",
            "4x4x9",
            "4x4x3 ultimate",
            "ultimate vanishing",
            "b2 ?!x",
            "a1 a2 b1 b2 c1 c2",
            "ultimate k1",
            "b2 b2",
            "gravity a2",
            "ultimate e5 a1",
            "h8",
            "O:b2",
            "4453",
            "gravity 1111111",
            "gravity 8",
            "gravity 0",
            "12x6x4 gravity 11",
            "(;GM[4];B[hh]",
            "(;GM[4]SZ[20])",
            "(;GM[4])(;GM[4])",
            &too_many_nodes,
            "(;GM[3])",
            "(;B[hh])",
            "(;GM[4]AB[hh])",
            "(;GM[4];B[];W[hh])",
            "(;GM[4];B[zz])",
        ];
        let mut told = BTreeSet::new();
        for record in records {
            let error = record.parse::<Position>().expect_err(record);
            let sentence = cannot_open(&error).to_string();
            assert_eq!(sentence, format!("Cannot open that game: {error}."));
            told.extend(sentence.rsplit("): ").next().map(String::from));
        }
        assert_eq!(told.len(), records.len(), "{told:#?}");
    }

    #[test]
    fn a_quotation_has_no_letters_that_the_font_may_lack() {
        let error = "b2 熊猫".parse::<Position>().unwrap_err();
        assert!(error.to_string().starts_with("move 2 (熊猫)"));
        assert!(cannot_open(&error).to_string().contains("move 2 (…)"));
        assert_eq!(["señor", "naïveł"].map(quoted), ["señor", "naïve…"]);
    }
}
