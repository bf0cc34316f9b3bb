//! Moves that name only a column, as players of gravity write them: `d d e c`, or `4453`.

use super::error::MoveError;
use crate::rules::{Cell, Position};

/// Whether a word could name columns: it is one letter, or nothing but digits.
pub(super) fn is_columns(word: &str) -> bool {
    let is_letter = matches!(word.as_bytes(), [byte] if byte.is_ascii_alphabetic());
    is_letter || !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Returns the cell where a mark lands in the column that `name`, a letter or a digit, stands for.
pub(super) fn landing_cell(position: &Position, name: u8) -> Result<Cell, MoveError> {
    let width = position.rules().width();
    let column = match name.to_ascii_lowercase() {
        b'0' => return Err(MoveError::ColumnZero),
        digit @ b'1'..=b'9' => digit - b'1',
        letter => letter - b'a',
    };
    let cell = position.aim(Cell::new(column, 0));
    match position.get(cell) {
        _ if column >= width => Err(MoveError::NoSuchColumn(width)),
        Some(_) if position.outcome().is_none() => Err(MoveError::FullColumn),
        _ => Ok(cell),
    }
}
