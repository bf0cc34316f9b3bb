//! Gomoku in the Smart Game Format. Only a game's main line is read.

use sgf_parse::{GameTree, go, unknown_game};

use super::{MoveError, ParseError, foreign, quote};
use crate::rules::{Mark, Outcome, Position, Rules};

/// SGF's number for Gomoku. Some Gomoku programs write Go's number instead, so that is read too.
const GOMOKU: i64 = 4;

/// The parser nests each node in the one before it, and frees them by recursion.
const MOST_NODES: usize = 2000;

/// The properties that matter here. The parser has one type for Go's, and one for other games'.
enum Property {
    Size(u8, u8),
    /// A point such as `hh`, which is empty for a pass.
    Move(Mark, String),
    OtherGame,
    /// Stones that are put on the board without being played.
    SetUp,
    BadSize,
}

pub(super) fn is_sgf(text: &str) -> bool {
    let after_bracket = text.strip_prefix('(').map(str::trim_start);
    after_bracket.is_some_and(|rest| rest.starts_with(';'))
}

pub(super) fn read(text: &str) -> Result<Position, ParseError> {
    if text.matches(';').count() > MOST_NODES {
        return Err(ParseError::TooManyNodes);
    }
    let text = without_signature(text);
    let trees = sgf_parse::parse(text).map_err(|_| ParseError::Damaged("SGF"))?;
    let (size, properties): (_, Vec<Property>) = match &trees[..] {
        [GameTree::GoGame(root)] => {
            let all = root.main_variation().flat_map(|node| node.properties());
            // Go is played on 19×19 and Gomoku on 15×15, so this file must say which it means.
            (None, all.filter_map(from_go).collect())
        }
        [GameTree::Unknown(root)] => {
            let all = root.main_variation().flat_map(|node| node.properties());
            (Some((15, 15)), all.filter_map(from_other_game).collect())
        }
        _ => return Err(ParseError::SeveralGames(trees.len())),
    };
    play(size, &properties)
}

/// Some programs sign the file after the brackets that follow its last value.
fn without_signature(text: &str) -> &str {
    let end = text.rsplit_once(']').map_or("", |(_, end)| end);
    let signature =
        end.trim_start_matches(|sign: char| "();".contains(sign) || sign.is_whitespace());
    &text[..text.len() - signature.len()]
}

/// `size` holds unless the properties give another.
fn play(mut size: Option<(u8, u8)>, properties: &[Property]) -> Result<Position, ParseError> {
    let mut moves = Vec::new();
    for property in properties {
        match property {
            Property::Size(width, height) => size = Some((*width, *height)),
            Property::Move(mark, point) => moves.push((*mark, point.as_str())),
            Property::OtherGame => return Err(ParseError::OtherGame),
            Property::SetUp => return Err(ParseError::SetUp),
            Property::BadSize => return Err(ParseError::Damaged("SGF")),
        }
    }
    let is_pass = |point: &str| ["", "tt", "resign"].contains(&point);
    while moves.pop_if(|(_, point)| is_pass(point)).is_some() {}

    let (width, height) = size.ok_or(ParseError::NoSize)?;
    let mut position = Position::new(foreign::gomoku_board(width.into(), height.into())?);
    for (mark, point) in moves {
        let error = |cause| ParseError::in_move(position.moves(), quote(point), cause);
        let from_top = match *point.as_bytes() {
            _ if is_pass(point) => return Err(ParseError::Pass(position.moves().len() + 1)),
            [column @ b'a'..=b'z', row @ b'a'..=b'z'] => (column - b'a', row - b'a'),
            _ => return Err(error(MoveError::NotAPoint)),
        };
        let from_top = (from_top.0.into(), from_top.1.into());
        foreign::play_from_top(&mut position, Some(mark), from_top, point)?;
    }
    Ok(position)
}

fn from_go(property: &go::Prop) -> Option<Property> {
    let point = |played: &go::Move| match played {
        go::Move::Move(point) => letters(point.x, point.y),
        go::Move::Pass => String::new(),
    };
    Some(match property {
        go::Prop::SZ((width, height)) => Property::Size(*width, *height),
        go::Prop::B(played) => Property::Move(Mark::X, point(played)),
        go::Prop::W(played) => Property::Move(Mark::O, point(played)),
        go::Prop::AB(points) | go::Prop::AW(points) | go::Prop::AE(points)
            if !points.is_empty() =>
        {
            Property::SetUp
        }
        go::Prop::Invalid(name, values) => return from_invalid(name, values),
        _ => return None,
    })
}

fn from_other_game(property: &unknown_game::Prop) -> Option<Property> {
    use unknown_game::Prop;

    Some(match property {
        Prop::GM(game) if *game != GOMOKU => Property::OtherGame,
        Prop::SZ((width, height)) => Property::Size(*width, *height),
        Prop::B(point) => Property::Move(Mark::X, point.clone()),
        Prop::W(point) => Property::Move(Mark::O, point.clone()),
        Prop::AB(points) | Prop::AW(points) | Prop::AE(points)
            if points.iter().any(|point| !point.is_empty()) =>
        {
            Property::SetUp
        }
        Prop::Invalid(name, values) => return from_invalid(name, values),
        _ => return None,
    })
}

fn from_invalid(name: &str, values: &[String]) -> Option<Property> {
    let text = values.join(" ");
    match name {
        "SZ" => Some(Property::BadSize),
        "B" => Some(Property::Move(Mark::X, text)),
        "W" => Some(Property::Move(Mark::O, text)),
        "AB" | "AW" | "AE" if !text.is_empty() => Some(Property::SetUp),
        _ => None,
    }
}

fn letters(column: u8, row_from_top: u8) -> String {
    let letter = |index: u8| ('a'..='z').chain('A'..='Z').nth(index.into());
    [column, row_from_top]
        .into_iter()
        .filter_map(letter)
        .collect()
}

impl Position {
    /// Returns the game in SGF, if it is Gomoku: five in a row win, on a board of any size.
    pub(crate) fn to_sgf(&self) -> Option<String> {
        let (width, height) = (self.rules().width(), self.rules().height());
        if Rules::new(width, height, 5) != Ok(self.rules()) {
            return None;
        }
        let size = match width == height {
            true => width.to_string(),
            false => format!("{width}:{height}"),
        };
        let result = match self.outcome() {
            Some(Outcome::Win(Mark::X)) => "RE[B+]",
            Some(Outcome::Win(Mark::O)) => "RE[W+]",
            Some(Outcome::Tie) => "RE[0]",
            None => "",
        };
        let mut text = format!("(;FF[4]GM[{GOMOKU}]SZ[{size}]{result}");
        for (cell, side) in self.moves().iter().zip(["B", "W"].iter().cycle()) {
            let point = letters(cell.column(), height - 1 - cell.row());
            text += &format!(";{side}[{point}]");
        }
        Some(text + ")\n")
    }
}
