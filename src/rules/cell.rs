//! A cell's coordinates and its name.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A place on a board, named by a column letter and a row number: `a1` is bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "bevy", derive(bevy::reflect::Reflect))]
pub struct Cell {
    column: u8,
    row: u8,
}

/// The text is not a cell's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is not a cell; write a letter and a number, such as b2")]
#[non_exhaustive]
pub struct CellError;

impl Cell {
    /// The cell in this column and row, both counted from zero at the bottom left.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// The column, from zero at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from zero at the bottom.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// Returns the cell this many columns to the right and rows up, which may be off the board.
    pub(crate) fn offset(self, (right, up): (i8, i8)) -> Option<Self> {
        let column = self.column.checked_add_signed(right)?;
        Some(Self::new(column, self.row.checked_add_signed(up)?))
    }

    pub(crate) fn letter(self) -> char {
        ('a'..='z').nth(self.column.into()).unwrap_or('?')
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), u16::from(self.row) + 1)
    }
}

impl FromStr for Cell {
    type Err = CellError;

    fn from_str(name: &str) -> Result<Self, CellError> {
        let [letter @ (b'a'..=b'z' | b'A'..=b'Z'), b'1'..=b'9', ..] = *name.as_bytes() else {
            return Err(CellError);
        };
        let number: u8 = name[1..].parse().map_err(|_| CellError)?;
        Ok(Self::new(letter.to_ascii_lowercase() - b'a', number - 1))
    }
}
