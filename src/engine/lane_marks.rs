//! The marks in one row, column or diagonal, and the patterns that they give its empty cells.
//!
//! A search spends most of its time here. For a line of up to five, a cell's patterns depend only on
//! the four cells to either side, so they are looked up in a table of all such windows.

use std::sync::OnceLock;

use super::geometry::{Lane, MARGIN};
use super::pattern::{Pattern, PatternPair};
use super::{cell_set::bits, search_board::Side};

/// How many cells a window has to either side of its middle.
const REACH: usize = 4;

/// The number of different windows. Each cell of a window takes two bits.
const WINDOWS: usize = 1 << (2 * (2 * REACH + 1));

/// A cell off the board counts as a mark of both sides.
#[derive(Clone, Copy)]
pub(super) struct LaneMarks {
    /// Each side's marks, with a bit for each cell.
    pub sides: [u64; 2],
    /// The same marks with X's and O's bits in turn, so that a window is one run of bits. It begins
    /// [`REACH`] cells before the lane does.
    woven: u64,
}

impl LaneMarks {
    pub fn new(lane: &Lane) -> Self {
        Self {
            sides: [lane.off_board(); 2],
            woven: !(((1 << (2 * lane.length)) - 1) << (2 * REACH)),
        }
    }

    /// Adds a mark to an empty cell, or takes that mark off again.
    pub fn toggle(&mut self, bit: usize, side: Side) {
        self.sides[side] ^= 1 << bit;
        self.woven ^= 1 << (2 * (bit + REACH - MARGIN) + side);
    }

    /// Returns the empty bits that are less than `line` cells from `bit`.
    pub fn empty_near(self, bit: usize, line: usize) -> u64 {
        let near = ((1 << (2 * line - 1)) - 1) << (bit + 1 - line);
        near & !(self.sides[0] | self.sides[1])
    }
}

/// Finds the patterns for one length of line.
#[derive(Clone, Copy)]
pub(super) struct PatternFinder {
    pub line: usize,
    /// The patterns in the middle of each window, unless the line is too long for that.
    table: Option<&'static [PatternPair; WINDOWS]>,
}

impl PatternFinder {
    pub fn new(line: usize) -> Self {
        static TABLES: [OnceLock<Vec<PatternPair>>; REACH + 2] = [const { OnceLock::new() }; _];
        let table = TABLES.get(line).and_then(|table| {
            let fill = || (0..WINDOWS).map(|window| in_window(window, line)).collect();
            table.get_or_init(fill).first_chunk()
        });
        Self { line, table }
    }

    /// Returns the patterns in an empty cell.
    #[inline]
    pub fn patterns(self, marks: LaneMarks, bit: usize) -> PatternPair {
        match self.table {
            Some(table) => table[(marks.woven >> (2 * (bit - MARGIN))) as usize % WINDOWS],
            None => work_out(marks.sides, bit, self.line),
        }
    }
}

/// Returns the patterns in the middle of a window. A filled cell has none.
fn in_window(window: usize, line: usize) -> PatternPair {
    if window >> (2 * REACH) & 3 != 0 {
        return PatternPair::default();
    }
    let mut sides = [0; 2];
    for bit in bits(window as u64) {
        sides[bit % 2] |= 1 << (bit / 2);
    }
    work_out(sides, REACH, line)
}

#[cold]
fn work_out(sides: [u64; 2], bit: usize, line: usize) -> PatternPair {
    let [x, o] = sides.map(|marks| marks >> (bit + 1 - line));
    PatternPair::new(Pattern::find(x, o, line), Pattern::find(o, x, line))
}
