//! A position of four in a row as bits: column after column, each from the bottom up. A spare bit
//! over each column keeps a line from running on into the next.

use crate::engine::table::mixed;
use crate::rules::{Position, Rules, Variant};

pub(in crate::engine) const COLUMNS: usize = 7;
const ROWS: usize = 6;

/// How far apart the bits of a line's cells are, for each direction.
pub(super) const UP: usize = 1;
pub(super) const RIGHT: usize = ROWS + 1;
pub(super) const RISING: usize = RIGHT + UP;
pub(super) const FALLING: usize = RIGHT - UP;
pub(super) const DIRECTIONS: [usize; 4] = [UP, RIGHT, RISING, FALLING];

pub(super) const BOTTOM_ROW: u64 = ((1 << (RIGHT * COLUMNS)) - 1) / ((1 << RIGHT) - 1);
const FIRST_COLUMN: u64 = (1 << ROWS) - 1;
pub(super) const ALL_CELLS: u64 = BOTTOM_ROW * FIRST_COLUMN;

/// "Our" side is the one to move. Neither side has a line.
#[derive(Clone, Copy, Default)]
pub(in crate::engine) struct Board {
    pub(super) ours: u64,
    pub(super) theirs: u64,
    /// The empty cells in which each side would complete a line.
    pub(super) our_threats: u64,
    pub(super) their_threats: u64,
    pub filled: u8,
}

impl Board {
    /// Converts a position whose game is not over, if that game is four in a row on 7×6.
    pub fn of(position: &Position) -> Option<Self> {
        let columns = position.moves().iter().map(|cell| cell.column().into());
        let play = |board: Self, column| board.after(board.landing(column));
        is_four_in_a_row(position.rules()).then(|| columns.fold(Self::default(), play))
    }

    /// Returns the position after a mark in this cell.
    #[inline]
    pub fn after(self, cell: u64) -> Self {
        let marks = self.ours | cell;
        let empty = self.empty() & !cell;
        Self {
            ours: self.theirs,
            theirs: marks,
            our_threats: self.their_threats & empty,
            their_threats: completing(marks) & empty,
            filled: self.filled + 1,
        }
    }

    pub(super) fn empty(self) -> u64 {
        ALL_CELLS & !(self.ours | self.theirs)
    }

    /// Returns the lowest empty cell of each column.
    pub fn playable(self) -> u64 {
        ((self.ours | self.theirs) + BOTTOM_ROW) & ALL_CELLS
    }

    /// Returns the cell in which a mark dropped in this column lands, or no cell if it is full.
    pub fn landing(self, column: usize) -> u64 {
        self.playable() & column_cells(column)
    }

    pub fn winning_moves(self) -> u64 {
        self.playable() & self.our_threats
    }

    /// Returns the moves after which the opponent cannot win at once.
    #[inline]
    pub fn safe_moves(self) -> u64 {
        let blocks = self.playable() & self.their_threats;
        let moves = match blocks {
            0 => self.playable(),
            _ if blocks.is_power_of_two() => blocks,
            _ => 0,
        };
        moves & !(self.their_threats >> UP)
    }

    /// Returns a number that no other position has.
    pub fn code(self) -> u64 {
        self.ours + (self.ours | self.theirs) + BOTTOM_ROW
    }

    /// Returns a hash for the table. A mark that can be part of no line only fills its cell, so
    /// positions that differ only in who owns such marks share a key.
    #[inline]
    pub(super) fn key(self) -> u64 {
        // No game gets past a cell in which either side would win.
        let usable = self.empty() & !above(self.our_threats & self.their_threats);
        let [ours, theirs] = [self.ours, self.theirs].map(|marks| marks & in_lines(marks | usable));
        mixed(mixed(ours + (self.ours | self.theirs)) ^ theirs)
    }
}

/// Whether these are the rules that the engine plays perfectly from the first move.
pub(crate) fn is_four_in_a_row(rules: Rules) -> bool {
    let size = [rules.width(), rules.height(), rules.line_length()].map(usize::from);
    rules.variant() == Variant::Gravity && size == [COLUMNS, ROWS, 4] && !rules.is_misere()
}

pub(super) fn column_cells(column: usize) -> u64 {
    FIRST_COLUMN << (RIGHT * column)
}

/// Returns the cells that are above any of these, in the same column.
pub(super) fn above(cells: u64) -> u64 {
    let with_tops = cells | BOTTOM_ROW << ROWS;
    ALL_CELLS & !(with_tops ^ (with_tops - BOTTOM_ROW))
}

/// Returns the first cell of each line that lies within `cells` in this direction.
pub(super) const fn line_starts(cells: u64, direction: usize) -> u64 {
    let pairs = cells & cells >> direction;
    pairs & pairs >> (2 * direction)
}

/// Returns all cells of the lines that lie within `cells`.
#[inline]
fn in_lines(cells: u64) -> u64 {
    DIRECTIONS.into_iter().fold(0, |found, direction| {
        let starts = line_starts(cells, direction);
        let first_halves = starts | starts << direction;
        found | first_halves | first_halves << (2 * direction)
    })
}

/// Returns the cells, empty or not, in which a dropped mark would complete a line with these marks.
fn completing(marks: u64) -> u64 {
    let mut cells = marks << UP & marks << (2 * UP) & marks << (3 * UP);
    for step in [RIGHT, RISING, FALLING] {
        let two_before = marks << step & marks << (2 * step);
        let two_after = marks >> step & marks >> (2 * step);
        cells |= two_before & (marks << (3 * step) | marks >> step);
        cells |= two_after & (marks >> (3 * step) | marks << step);
    }
    cells
}
