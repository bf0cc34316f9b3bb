//! Cells as small numbers, and sets of them as bits.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

use crate::rules::{Cell, Rules};

/// A cell's number, counted along the rows from `a1`.
pub(super) type Spot = usize;

pub(super) fn spot_of(rules: Rules, cell: Cell) -> Spot {
    usize::from(cell.row()) * usize::from(rules.width()) + usize::from(cell.column())
}

pub(super) fn cell_at(rules: Rules, spot: Spot) -> Cell {
    let width = usize::from(rules.width());
    Cell::new((spot % width) as u8, (spot / width) as u8)
}

/// Enough for 19×19, also with gravity's unused bit over each column.
const WORDS: usize = 6;

/// A set of cells.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Spots(pub(super) [u64; WORDS]);

impl Spots {
    pub(super) fn insert(&mut self, spot: Spot) {
        self.0[spot / 64] |= 1 << (spot % 64);
    }

    pub(super) fn remove(&mut self, spot: Spot) {
        self.0[spot / 64] &= !(1 << (spot % 64));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// This set or, if it is empty, the other.
    pub(super) fn or(self, other: Self) -> Self {
        if self.is_empty() { other } else { self }
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Spot> {
        let (mut word, mut rest) = (0, self.0[0]);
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

impl BitAnd for Spots {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Spots {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Sub for Spots {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

/// The places of the bits that are set, lowest first.
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}
