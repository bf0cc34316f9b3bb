//! Cells as small numbers, and sets of them as bits.

use std::array;
use std::ops::{BitAnd, BitOr, Not};

use arrayvec::ArrayVec;

use crate::rules::{Cell, Rules};

/// A cell's number, counted along the rows from `a1`.
pub(super) type CellIndex = usize;

/// The number of cells on the largest board.
pub(super) const MOST_CELLS: usize = 19 * 19;

/// A list with room for one item for each cell. It lies on the stack, so it costs no allocation.
pub(super) type PerCell<T> = ArrayVec<T, MOST_CELLS>;

pub(super) fn index_of(rules: Rules, cell: Cell) -> CellIndex {
    usize::from(cell.row()) * usize::from(rules.width()) + usize::from(cell.column())
}

pub(super) fn cell_at(rules: Rules, index: CellIndex) -> Cell {
    let width = usize::from(rules.width());
    Cell::new((index % width) as u8, (index / width) as u8)
}

/// A set of cells. Six words are enough for 19×19, even with gravity's spare bit over each column.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct CellSet(pub(super) [u64; 6]);

impl CellSet {
    pub(super) fn insert(&mut self, cell: CellIndex) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    #[cfg(feature = "tools")]
    pub(super) fn contains(&self, cell: CellIndex) -> bool {
        self.0[cell / 64] & 1 << (cell % 64) != 0
    }

    pub(super) fn extend(&mut self, cells: impl Iterator<Item = CellIndex>) {
        cells.for_each(|cell| self.insert(cell));
    }

    pub(super) fn toggle(&mut self, cell: CellIndex) {
        self.0[cell / 64] ^= 1 << (cell % 64);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Returns this set or, if it is empty, the other.
    pub(super) fn or(self, other: Self) -> Self {
        if self.is_empty() { other } else { self }
    }

    pub(super) fn iter(self) -> impl Iterator<Item = CellIndex> {
        let mut word = 0;
        let mut rest = self.0[0];
        std::iter::from_fn(move || {
            while rest == 0 {
                word += 1;
                rest = *self.0.get(word)?;
            }
            let bit = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            Some(word * 64 + bit)
        })
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Not for CellSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}

/// Returns the places of the bits that are set, lowest first.
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}
