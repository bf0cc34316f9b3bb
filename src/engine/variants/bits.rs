//! Sets of cells as bits: a `u64` for the usual boards, a `CellSet` for the largest, and nine bits
//! for a 3×3 board, counted along the rows from `a1`.

use std::array;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use crate::engine::cell_set::{CellSet, bits};
use crate::engine::table::mixed;

pub(super) trait Bits:
    Copy
    + Default
    + PartialEq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    fn only(bit: u32) -> Self;

    fn count(self) -> i32;

    /// Returns the places of the bits that are set, lowest first.
    fn ones(self) -> impl Iterator<Item = usize>;

    /// Returns all the bits in one word, or a hash of them if they do not fit.
    fn folded(self) -> u64;

    fn is_empty(self) -> bool {
        self == Self::default()
    }
}

impl Bits for u64 {
    fn only(bit: u32) -> Self {
        1 << bit
    }

    fn count(self) -> i32 {
        self.count_ones() as i32
    }

    fn ones(self) -> impl Iterator<Item = usize> {
        bits(self)
    }

    fn folded(self) -> u64 {
        self
    }
}

impl Bits for CellSet {
    fn only(bit: u32) -> Self {
        let word = |word| u64::from(word as u32 == bit / 64) << (bit % 64);
        Self(array::from_fn(word))
    }

    fn count(self) -> i32 {
        self.0.map(Bits::count).iter().sum()
    }

    fn ones(self) -> impl Iterator<Item = usize> {
        self.iter()
    }

    fn folded(self) -> u64 {
        self.0.into_iter().fold(1, |hash, word| mixed(hash) ^ word)
    }
}

/// Shifts by 1 to 63 bits.
impl Shl<u32> for CellSet {
    type Output = Self;

    fn shl(self, by: u32) -> Self {
        let lower = |word: usize| if word > 0 { self.0[word - 1] } else { 0 };
        let carry = |word| lower(word) >> (64 - by);
        Self(array::from_fn(|word| self.0[word] << by | carry(word)))
    }
}

/// Shifts by 1 to 63 bits.
impl Shr<u32> for CellSet {
    type Output = Self;

    fn shr(self, by: u32) -> Self {
        let carry = |word: usize| self.0.get(word + 1).map_or(0, |higher| higher << (64 - by));
        Self(array::from_fn(|word| self.0[word] >> by | carry(word)))
    }
}

/// All the cells of a 3×3 board. In octal, each digit is a row.
pub(super) const NINE: u16 = 0o777;
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// The answers of [`completing`] and [`touched`], for every set of marks on a 3×3 board.
static ANSWERS: [(u16, u8); 512] = {
    let mut answers = [(0, 0); 512];
    let mut index = 0;
    while index < 512 * LINES.len() {
        let line = index / 512;
        let marks = index % 512;
        let gaps = LINES[line] & !(marks as u16);
        answers[marks].0 |= if gaps.count_ones() == 1 { gaps } else { 0 };
        answers[marks].1 |= ((gaps != LINES[line]) as u8) << line;
        index += 1;
    }
    answers
};

/// Returns the cells of a 3×3 board, empty or not, that would complete a line with these marks.
pub(super) fn completing(marks: u16) -> u16 {
    ANSWERS[usize::from(marks & NINE)].0
}

/// Returns a bit for each line of a 3×3 board that has one of these marks.
pub(super) fn touched(marks: u16) -> u8 {
    ANSWERS[usize::from(marks & NINE)].1
}
