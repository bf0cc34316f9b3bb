//! What a board's size decides: its rows, columns and diagonals, and its symmetries.

use std::array;

use fastrand::Rng;

use super::spots::{Spot, cell_at, spot_of};
use crate::rules::{Cell, Rules};

/// Right, up, and the two diagonals.
const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// The bit for a lane's first cell. The bits below it are wall, so that no shift runs off the end.
pub(super) const MARGIN: usize = 19;

/// A whole row, column or diagonal. The board keeps its marks as the bits of a `u64`.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    first: Spot,
    step: usize,
    pub(super) length: usize,
}

impl Lane {
    pub(super) fn spot(&self, bit: usize) -> Spot {
        self.first + (bit - MARGIN) * self.step
    }

    /// The bits that are off the board.
    pub(super) fn walls(&self) -> u64 {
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
    /// Where each cell lands under the eight turns and reflections.
    images: Vec<[u16; 8]>,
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
            images: Vec::new(),
        };
        for spot in 0..count {
            geometry.images.push(geometry.images_of(spot));
            for direction in 0..DIRECTIONS.len() {
                geometry.add_to_lane(spot, direction);
            }
        }
        geometry
    }

    /// The lane through a cell in one direction, and the cell's bit in it.
    pub(super) fn place(&self, spot: Spot, direction: usize) -> (usize, usize) {
        let (lane, bit) = self.places[spot][direction];
        (lane.into(), bit.into())
    }

    /// Adds a mark to the keys of a position's eight images.
    pub(super) fn add_to_keys(&self, keys: &mut [u64; 8], spot: Spot, side: usize) {
        for (key, &image) in keys.iter_mut().zip(&self.images[spot]) {
            *key ^= self.keys[usize::from(image)][side];
        }
    }

    /// Every direction leads to higher spots, so the cell before this one has its lane already.
    fn add_to_lane(&mut self, spot: Spot, direction: usize) {
        let (right, up) = DIRECTIONS[direction];
        let before = cell_at(self.rules, spot).offset((-right, -up));
        let lane = match before.filter(|&cell| self.rules.contains(cell)) {
            Some(cell) => self.place(spot_of(self.rules, cell), direction).0,
            None => {
                self.lanes.push(Lane {
                    first: spot,
                    step: (up * self.rules.width() as i8 + right) as usize,
                    length: 0,
                });
                self.lanes.len() - 1
            }
        };
        self.places[spot][direction] = (lane as u8, (MARGIN + self.lanes[lane].length) as u8);
        self.lanes[lane].length += 1;
    }

    /// An oblong board cannot be turned on its side, so it has each of its four images twice.
    fn images_of(&self, spot: Spot) -> [u16; 8] {
        let (width, height) = (self.rules.width(), self.rules.height());
        let cell = cell_at(self.rules, spot);
        let columns = [cell.column(), width - 1 - cell.column()];
        let rows = [cell.row(), height - 1 - cell.row()];
        array::from_fn(|image| {
            let (column, row) = (columns[image % 2], rows[image / 2 % 2]);
            let is_turned = image >= 4 && width == height;
            let (column, row) = if is_turned {
                (row, column)
            } else {
                (column, row)
            };
            spot_of(self.rules, Cell::new(column, row)) as u16
        })
    }
}
