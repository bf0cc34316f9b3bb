//! What is chosen before the first move: board size, line length, variant and misère.

use std::{fmt, str::FromStr};

use super::{Cell, Mark, Variant};

/// A board `W` wide and `H` high, won by `K` or more in a row. It prints and parses as `WxHxK`,
/// then the word for any [`Variant`] but the classic one, and then `misere` if whoever completes a
/// line loses. `15x15` and `gomoku` are read as `15x15x5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "bevy", derive(bevy::reflect::Reflect))]
pub struct Rules {
    width: u8,
    height: u8,
    line: u8,
    variant: Variant,
    misere: bool,
}

/// Why a size or a text does not describe valid [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The text is not of the form `WxHxK`.
    #[error("a board is written WxHxK: width, height and marks in a row, such as 4x4x3")]
    Form,
    /// A side is too short or too long.
    #[error("the width and the height must each be 3 to 19")]
    Side,
    /// The line is too short, or longer than both sides.
    #[error("the marks in a row must be at least 3, and at most the longer side, {0}")]
    Line(u8),
    /// This variant is played on only one size of board.
    #[error("{0} is played only on {size}", size = Rules::usual(*.0).size())]
    OtherBoard(Variant),
    /// The text names two variants.
    #[error("{0} and {1} cannot be combined")]
    TwoGames(Variant, Variant),
    /// An unknown word follows the size.
    #[error("the size may be followed only by vanishing, ultimate or gravity, and by misere")]
    Word,
}

impl Rules {
    /// Three in a row on 3×3.
    pub const CLASSIC: Self = Self::unchecked(3, 3, 3);

    pub(crate) const GOMOKU: Self = Self::unchecked(15, 15, 5);

    /// A board whose sides are 3 to 19, won by a `line` of 3 to the longer side.
    pub fn new(width: u8, height: u8, line: u8) -> Result<Self, RulesError> {
        if width.min(height) < 3 || width.max(height) > 19 {
            return Err(RulesError::Side);
        }
        let longer = width.max(height);
        if !(3..=longer).contains(&line) {
            return Err(RulesError::Line(longer));
        }
        Ok(Self::unchecked(width, height, line))
    }

    /// Returns the classic game on a board whose size is known to be valid.
    pub(super) const fn unchecked(width: u8, height: u8, line: u8) -> Self {
        Self {
            width,
            height,
            line,
            variant: Variant::Classic,
            misere: false,
        }
    }

    /// A variant on its usual board, such as `7x6x4 gravity`.
    pub fn usual(variant: Variant) -> Self {
        let board = variant.rules().usual_board();
        Self { variant, ..board }
    }

    /// Another variant on the same board. Vanishing and ultimate accept only their usual boards.
    pub fn with_variant(self, variant: Variant) -> Result<Self, RulesError> {
        let rules = Self { variant, ..self };
        let fits = variant.has_any_size() || rules.with_misere(false) == Self::usual(variant);
        fits.then_some(rules).ok_or(RulesError::OtherBoard(variant))
    }

    /// The same board, under misère or not.
    pub const fn with_misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// How many marks in a row complete a line.
    pub const fn line_length(self) -> u8 {
        self.line
    }

    /// Which game is played.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// Whether completing a line loses.
    pub const fn is_misere(self) -> bool {
        self.misere
    }

    /// The number of cells.
    pub const fn cell_count(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether this cell is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column() < self.width && cell.row() < self.height
    }

    /// Every cell, in reading order: left to right, from the top row down.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let row = move |row| (0..self.width).map(move |column| Cell::new(column, row));
        (0..self.height).rev().flat_map(row)
    }

    /// Whether players need names such as `b2`. On 3×3, words such as "top left" are enough.
    pub(crate) const fn has_coordinates(self) -> bool {
        self.cell_count() > 9
    }

    /// Returns a cell's index in [`Self::cells`].
    pub(crate) fn index(self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| {
            let rows_above = usize::from(self.height - 1 - cell.row());
            rows_above * usize::from(self.width) + usize::from(cell.column())
        })
    }

    /// Returns who wins when `mark` completes a line.
    pub(crate) const fn winner_by_line_of(self, mark: Mark) -> Mark {
        if self.misere { mark.other() } else { mark }
    }

    /// Returns the `WxHxK` part of the rules' text.
    pub(crate) fn size(self) -> String {
        format!("{}x{}x{}", self.width, self.height, self.line)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.size())?;
        if self.variant != Variant::Classic {
            write!(f, " {}", self.variant)?;
        }
        f.write_str(if self.misere { " misere" } else { "" })
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let misere = text.split_whitespace().any(is_misere);
        let names_gomoku = text.split_whitespace().any(is_gomoku);
        let mut size = None;
        let mut variant = None;
        for word in text.split_whitespace() {
            match (Variant::named(word), variant) {
                (Some(second), Some(first)) if first != second => {
                    return Err(RulesError::TwoGames(first, second));
                }
                (Some(named), _) => variant = Some(named),
                _ if is_misere(word) || is_gomoku(word) => {}
                _ if size.is_none() => size = Some(parse_size(word)?),
                _ if word.len() > 1 && word.chars().all(char::is_alphabetic) => {
                    return Err(RulesError::Word);
                }
                _ => return Err(RulesError::Form),
            }
        }
        let usual = Self::usual(variant.unwrap_or_default());
        let rules = match size.as_deref() {
            Some([15, 15] | [15, 15, 5]) => Self::GOMOKU,
            Some(_) if names_gomoku => return Err(RulesError::Form),
            None if names_gomoku => Self::GOMOKU,
            None if variant.is_some() => usual,
            Some(&[width, height]) if (width, height) == (usual.width, usual.height) => usual,
            Some(&[width, height, line]) => Self::new(width, height, line)?,
            _ => return Err(RulesError::Form),
        };
        Ok(rules.with_variant(usual.variant)?.with_misere(misere))
    }
}

/// Returns the numbers in a size such as `4x4x3`.
fn parse_size(size: &str) -> Result<Vec<u8>, RulesError> {
    size.split(['x', 'X', '×']).map(parse_number).collect()
}

/// Reads a number. One above 255 becomes 255, so that its error is about the range, not the form.
fn parse_number(digits: &str) -> Result<u8, RulesError> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let number = digits.parse().unwrap_or(u8::MAX);
    is_number.then_some(number).ok_or(RulesError::Form)
}

pub(super) fn is_misere(word: &str) -> bool {
    ["misere", "misère", "mise\u{300}re"].contains(&word.to_lowercase().as_str())
}

pub(super) fn is_gomoku(word: &str) -> bool {
    word.eq_ignore_ascii_case("gomoku")
}
