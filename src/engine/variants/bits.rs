//! Sets of cells as bits: one word for the usual boards, and six for the largest. And the lines of
//! a 3×3 board, whose cells are nine bits, counted along the rows from `a1`.

use std::array;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use super::search::mixed;
use crate::engine::spots::Spots;

pub(super) trait Bits:
    Copy
    + Default
    + PartialEq
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    fn only(bit: u32) -> Self;

    fn count(self) -> i32;

    /// The place of the lowest bit that is set.
    fn lowest(self) -> Option<u32>;

    /// All the bits in one word. It is a hash only where they do not fit.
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

    fn lowest(self) -> Option<u32> {
        (self != 0).then(|| self.trailing_zeros())
    }

    fn folded(self) -> u64 {
        self
    }
}

impl Spots {
    /// A word beyond either end is empty.
    fn word(self, index: Option<usize>) -> u128 {
        index
            .and_then(|it| self.0.get(it))
            .map_or(0, |&it| it.into())
    }
}

impl Bits for Spots {
    fn only(bit: u32) -> Self {
        Self(array::from_fn(|word| {
            u64::from(word as u32 == bit / 64) << (bit % 64)
        }))
    }

    fn count(self) -> i32 {
        self.0.map(Bits::count).iter().sum()
    }

    fn lowest(self) -> Option<u32> {
        (0..)
            .zip(self.0)
            .find_map(|(word, bits)| Some(64 * word + bits.lowest()?))
    }

    fn folded(self) -> u64 {
        self.0.into_iter().fold(1, |hash, word| mixed(hash) ^ word)
    }
}

impl Not for Spots {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}

/// By less than a word.
impl Shl<u32> for Spots {
    type Output = Self;

    fn shl(self, by: u32) -> Self {
        let pair = |word: usize| self.word(Some(word)) << 64 | self.word(word.checked_sub(1));
        Self(array::from_fn(|word| (pair(word) << by >> 64) as u64))
    }
}

/// By less than a word.
impl Shr<u32> for Spots {
    type Output = Self;

    fn shr(self, by: u32) -> Self {
        let pair = |word: usize| self.word(Some(word + 1)) << 64 | self.word(Some(word));
        Self(array::from_fn(|word| (pair(word) >> by) as u64))
    }
}

pub(super) const NINE: u16 = 0o777;

/// In octal, each digit is a row.
pub(super) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// The cells of a 3×3 board that would complete a line with these marks, whether empty or not.
pub(super) fn completing(marks: u16) -> u16 {
    static CELLS: [u16; 512] = {
        let (mut cells, mut index) = ([0; 512], 0);
        while index < 512 * LINES.len() {
            let gaps = LINES[index / 512] & !(index % 512) as u16;
            cells[index % 512] |= if gaps.count_ones() == 1 { gaps } else { 0 };
            index += 1;
        }
        cells
    };
    CELLS[usize::from(marks & NINE)]
}
