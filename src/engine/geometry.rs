//! What a board's size decides: its rows, columns and diagonals, and its symmetries.

use std::array;

use fastrand::Rng;

use super::cell_set::{CellIndex, CellSet, cell_at, index_of};
use crate::rules::{Cell, Rules};

/// Right, up, and the two diagonals.
pub(super) const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// The bit for a lane's first cell. Lower bits are left spare, so that no shift runs off the end.
pub(super) const MARGIN: usize = 19;

/// A whole row, column or diagonal. The board keeps its marks as the bits of a `u64`.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    first: CellIndex,
    step: usize,
    pub(super) length: usize,
}

impl Lane {
    pub(super) fn cell(&self, bit: usize) -> CellIndex {
        self.first + (bit - MARGIN) * self.step
    }

    pub(super) fn off_board(&self) -> u64 {
        !(((1 << self.length) - 1) << MARGIN)
    }
}

pub(super) struct Geometry {
    pub(super) rules: Rules,
    pub(super) lanes: Vec<Lane>,
    /// For each cell and direction, the lane through it and its bit there.
    places: Vec<[(u8, u8); 4]>,
    /// For each cell and side, a random number: the Zobrist key of that mark.
    keys: Vec<[u64; 2]>,
    /// Where each cell lands under the eight rotations and reflections.
    images: Vec<[u16; 8]>,
    around: Vec<CellSet>,
}

impl Geometry {
    pub(super) fn new(rules: Rules) -> Self {
        let count = rules.cell_count();
        let mut rng = Rng::with_seed(0);
        let mut geometry = Self {
            rules,
            lanes: Vec::new(),
            places: vec![[(0, 0); 4]; count],
            keys: (0..count).map(|_| [rng.u64(..), rng.u64(..)]).collect(),
            images: (0..count).map(|cell| images_of(rules, cell)).collect(),
            around: (0..count).map(|cell| cells_around(rules, cell)).collect(),
        };
        for cell in 0..count {
            for direction in 0..DIRECTIONS.len() {
                geometry.add_to_lane(cell, direction);
            }
        }
        geometry
    }

    /// Returns the lane through a cell in one direction, and the cell's bit in it.
    pub(super) fn place(&self, cell: CellIndex, direction: usize) -> (usize, usize) {
        let (lane, bit) = self.places[cell][direction];
        (lane.into(), bit.into())
    }

    /// Returns the cells that are up to two steps from this one, or three in a straight line.
    pub(super) fn around(&self, cell: CellIndex) -> CellSet {
        self.around[cell]
    }

    /// Adds a mark to the keys of a position's eight images.
    #[inline]
    pub(super) fn add_to_keys(&self, keys: &mut [u64; 8], cell: CellIndex, side: usize) {
        for (key, &image) in keys.iter_mut().zip(&self.images[cell]) {
            *key ^= self.keys[usize::from(image)][side];
        }
    }

    /// Adds a cell to the lane of the cell before it, which has a lower index and so came first.
    fn add_to_lane(&mut self, cell: CellIndex, direction: usize) {
        let (right, up) = DIRECTIONS[direction];
        let before = cell_at(self.rules, cell).offset((-right, -up));
        let lane = match before.filter(|&before| self.rules.contains(before)) {
            Some(before) => self.place(index_of(self.rules, before), direction).0,
            None => {
                self.lanes.push(Lane {
                    first: cell,
                    step: (up * self.rules.width() as i8 + right) as usize,
                    length: 0,
                });
                self.lanes.len() - 1
            }
        };
        self.places[cell][direction] = (lane as u8, (MARGIN + self.lanes[lane].length) as u8);
        self.lanes[lane].length += 1;
    }
}

fn cells_around(rules: Rules, index: CellIndex) -> CellSet {
    let middle = cell_at(rules, index);
    let square = (-2..=2).flat_map(|right| (-2..=2).map(move |up| (right, up)));
    let ends = DIRECTIONS.map(|(right, up)| [(3 * right, 3 * up), (-3 * right, -3 * up)]);
    let cells = square
        .chain(ends.into_iter().flatten())
        .filter_map(|step| middle.offset(step));
    let mut around = CellSet::default();
    around.extend(
        cells
            .filter(|&cell| rules.contains(cell))
            .map(|cell| index_of(rules, cell)),
    );
    around
}

/// Returns a cell's images. An oblong board has only four symmetries, so it has each twice.
fn images_of(rules: Rules, index: CellIndex) -> [u16; 8] {
    let cell = cell_at(rules, index);
    let columns = [cell.column(), rules.width() - 1 - cell.column()];
    let rows = [cell.row(), rules.height() - 1 - cell.row()];
    array::from_fn(|image| {
        let column = columns[image % 2];
        let row = rows[image / 2 % 2];
        match image >= 4 && rules.width() == rules.height() {
            true => index_of(rules, Cell::new(row, column)) as u16,
            false => index_of(rules, Cell::new(column, row)) as u16,
        }
    })
}
