//! Gomocup's `.psq` files: a header with the board's size, a line for each move, and a trailer.

use super::{MoveError, ParseError, foreign, quote};
use crate::rules::{Position, Rules};

const HEADER: &str = "piskvorky";

pub(super) fn is_psq(text: &str) -> bool {
    let start = text.get(..HEADER.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(HEADER))
}

pub(super) fn read(text: &str) -> Result<Position, ParseError> {
    let lines = text.split(['\r', '\n']).map(str::trim);
    let mut lines = lines.filter(|line| !line.is_empty()).peekable();
    let rules = read_header(lines.next().unwrap_or_default())?;
    let mut position = Position::new(rules);
    while let Some(line) = lines.next_if(|line| starts_like_a_move(line)) {
        let (column, row) = read_move(line).ok_or_else(|| not_a_move(&position, line))?;
        // Both are counted from one.
        let point = (column.wrapping_sub(1), row.wrapping_sub(1));
        foreign::play_from_top(&mut position, None, point, line)?;
    }
    // The trailer names the players. If a move follows, what looked like the trailer is a damaged move.
    match lines.next() {
        Some(line) if lines.any(|later| read_move(later).is_some()) => {
            Err(not_a_move(&position, line))
        }
        _ => Ok(position),
    }
}

/// Reads a line such as `Piskvorky 15x15, 11:11, 0`.
fn read_header(line: &str) -> Result<Rules, ParseError> {
    // A line with more commas has lost the line breaks between it and the moves.
    if line.matches(',').count() > 3 {
        return Err(ParseError::Damaged("PSQ"));
    }
    let size = line[HEADER.len()..].split(',').next().unwrap_or_default();
    let sides = size.split_once(['x', 'X', '×']);
    let (width, height) = sides.and_then(numbers).ok_or(ParseError::Damaged("PSQ"))?;
    foreign::gomoku_board(width, height)
}

fn starts_like_a_move(line: &str) -> bool {
    let first = line.split_once(',').map(|(first, _)| first.trim());
    first.is_some_and(|first| first.parse::<u32>().is_ok())
}

/// Reads a column and a row. A third number is the time that the move took.
fn read_move(line: &str) -> Option<(u32, u32)> {
    let mut fields = line.split(',');
    numbers((fields.next()?, fields.next()?))
}

fn numbers((first, second): (&str, &str)) -> Option<(u32, u32)> {
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

fn not_a_move(position: &Position, line: &str) -> ParseError {
    ParseError::in_move(position.moves(), quote(line), MoveError::NotAPoint)
}
