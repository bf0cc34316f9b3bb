//! What the network sees: for each cell and direction, the four cells to either side.
//!
//! Each half of such a window is a number. Its cells are digits in base three, the nearest lowest,
//! and a half that the board's edge cuts short has numbers of its own. So a new mark only adds a
//! constant to each of the 32 windows that it is in.

use crate::engine::cell_set::{CellIndex, cell_at};
use crate::engine::{geometry::DIRECTIONS, search_board::Side};
use crate::rules::Rules;

/// How many cells a window has to either side.
pub(in crate::engine) const REACH: usize = 4;

/// The first number of the halves that have no cell on the board, one cell, and so on.
pub(in crate::engine) const FIRST_HALVES: [usize; REACH + 1] = [0, 1, 4, 13, 40];
pub(in crate::engine) const HALVES: usize = 121;
pub(in crate::engine) const WINDOWS: usize = HALVES * HALVES;

/// The board lies in a square grid of this width, with a margin that no window reaches beyond.
pub(super) const WIDTH: usize = 32;
const PLACES: usize = WIDTH * WIDTH;

/// A cell's number in that grid.
pub(in crate::engine) type Place = usize;

/// The lowest and the highest place that a cell can have.
const FIRST: Place = REACH * WIDTH + REACH;
const LAST: Place = PLACES - 1 - FIRST;

/// What a mark of X adds to a half, for each distance from the middle. One of O adds twice as much.
const DIGITS: [u16; REACH] = [1, 3, 9, 27];

/// What a new mark does to an empty cell in line with it.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    pub windows: [u16; 4],
    /// The one window that the mark is in, as it was and as it is now.
    pub old: u16,
    pub new: u16,
}

/// Returns how far apart the places of neighbours in a direction are.
const fn step(direction: usize) -> usize {
    let (right, up) = DIRECTIONS[direction];
    (up as isize * WIDTH as isize + right as isize) as usize
}

#[derive(Clone)]
pub(in crate::engine) struct Windows {
    /// Each place's four windows, as `HALVES * behind + ahead`.
    windows: [[u16; 4]; PLACES],
    /// Whether each place is an empty cell of the board.
    is_empty: [bool; PLACES],
}

pub(in crate::engine) fn place_of(rules: Rules, index: CellIndex) -> Place {
    let cell = cell_at(rules, index);
    (usize::from(cell.row()) + REACH) * WIDTH + usize::from(cell.column()) + REACH
}

impl Windows {
    /// Returns the windows of an empty board.
    pub fn new(rules: Rules) -> Self {
        let places = (0..rules.cell_count()).map(|index| place_of(rules, index));
        let mut is_empty = [false; PLACES];
        places.clone().for_each(|place| is_empty[place] = true);
        let mut windows = [[0; 4]; PLACES];
        for place in places {
            windows[place] = std::array::from_fn(|direction| {
                let offsets = (1..=REACH).map(|distance| distance * step(direction));
                let behind = offsets.clone().filter(|offset| is_empty[place - offset]);
                let ahead = offsets.filter(|offset| is_empty[place + offset]);
                (HALVES * FIRST_HALVES[behind.count()] + FIRST_HALVES[ahead.count()]) as u16
            });
        }
        Self { windows, is_empty }
    }

    #[inline]
    pub fn of(&self, place: Place) -> [u16; 4] {
        self.windows[place % PLACES]
    }

    #[cfg(feature = "tools")]
    pub fn is_empty(&self, place: Place) -> bool {
        self.is_empty[place % PLACES]
    }

    /// Puts a mark in an empty place, and returns what that does to the empty cells in line with it.
    #[inline(always)]
    pub(super) fn add_noting<'a>(
        &mut self,
        place: Place,
        side: Side,
        changes: &'a mut [Change; 32],
    ) -> &'a [Change] {
        self.is_empty[place] = false;
        let mut count = 0;
        in_line_with(place, |other, direction, digit| {
            let windows = self.windows[other];
            let (old, new) = (
                windows[direction],
                windows[direction].wrapping_add(digit << (side % 2)),
            );
            self.windows[other][direction] = new;
            // Writing every change and counting only some needs no branch that could be mispredicted.
            changes[count % 32] = Change { windows, old, new };
            count += usize::from(self.is_empty[other]);
        });
        &changes[..count]
    }

    #[cfg(feature = "tools")]
    pub fn add(&mut self, place: Place, side: Side) {
        self.add_noting(place, side, &mut Default::default());
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, place: Place, side: Side) {
        self.is_empty[place] = true;
        in_line_with(place, |other, direction, digit| {
            let window = &mut self.windows[other][direction];
            *window = window.wrapping_sub(digit << (side % 2));
        });
    }
}

/// Calls `visit` with each place that has this one in a window, that window's direction, and what a
/// mark of X here adds to it.
#[inline(always)]
fn in_line_with(place: Place, mut visit: impl FnMut(Place, usize, u16)) {
    // Knowing this, the compiler leaves out the checks of the indices.
    assert!((FIRST..=LAST).contains(&place));
    for direction in 0..4 {
        for (between, digit) in DIGITS.into_iter().enumerate() {
            let offset = (between + 1) * step(direction);
            visit(place - offset, direction, digit);
            visit(place + offset, direction, digit * HALVES as u16);
        }
    }
}

/// Returns the digits of a half, nearest first: 0 for an empty cell, 1 for X and 2 for O.
pub(in crate::engine) fn digits(half: usize) -> impl Iterator<Item = usize> {
    let length = FIRST_HALVES.partition_point(|&first| first <= half) - 1;
    let number = half - FIRST_HALVES[length];
    (0..length as u32).map(move |place| number / 3_usize.pow(place) % 3)
}

/// Returns a half with X's and O's marks exchanged.
pub(in crate::engine) fn exchanged(half: usize) -> usize {
    let change = |(digit, place): (usize, u32)| [0, 1, -1][digit] * 3_isize.pow(place);
    half.wrapping_add_signed(digits(half).zip(0..).map(change).sum())
}
