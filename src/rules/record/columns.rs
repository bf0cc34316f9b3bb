//! Moves that name only a column, as players of gravity write them: `d d e c`, or `4453`.

use super::fault::ColumnFault;
use crate::rules::{Cell, Position};

/// Whether a word is one letter, or nothing but digits.
pub(super) fn is_columns(word: &str) -> bool {
    let is_letter = word.len() == 1 && word.starts_with(|it: char| it.is_ascii_alphabetic());
    is_letter || !word.is_empty() && word.bytes().all(|it| it.is_ascii_digit())
}

/// Where a mark rests in the column that one character of such a `word` names.
pub(super) fn resting_cell(position: &Position, word: &str, name: u8) -> Result<Cell, ColumnFault> {
    let width = position.rules().width();
    let column = match name.to_ascii_lowercase() {
        _ if word.len() > 1 && width > 9 => return Err(ColumnFault::Unclear),
        b'0' => return Err(ColumnFault::Zero),
        digit @ b'1'..=b'9' => digit - b'1',
        letter => letter - b'a',
    };
    let cell = position.aim(Cell::new(column, 0));
    match position.get(cell) {
        _ if column >= width => Err(ColumnFault::OffBoard(width)),
        Some(_) if position.outcome().is_none() => Err(ColumnFault::Full),
        _ => Ok(cell),
    }
}
