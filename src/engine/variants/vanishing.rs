//! Vanishing as one number: the cells of the last six moves.

use super::bits::{NINE, completing};
use super::{Move, SearchPosition};
use crate::engine::{cell_set::bits, value::Rating, value::win_in};
use crate::rules::{LAST_MOVE, Position};

/// The digit that is stored in place of a move that has not been made yet.
const NOWHERE: u32 = 9;

/// Where each cell goes as the board is rotated or reflected. `NOWHERE` always maps to itself.
const IMAGES: [[u8; 10]; 7] = [
    [2, 1, 0, 5, 4, 3, 8, 7, 6, 9],
    [6, 7, 8, 3, 4, 5, 0, 1, 2, 9],
    [8, 7, 6, 5, 4, 3, 2, 1, 0, 9],
    [0, 3, 6, 1, 4, 7, 2, 5, 8, 9],
    [6, 3, 0, 7, 4, 1, 8, 5, 2, 9],
    [2, 5, 8, 1, 4, 7, 0, 3, 6, 9],
    [8, 5, 2, 7, 4, 1, 6, 3, 0, 9],
];

#[derive(Clone, Copy)]
pub(super) struct VanishingPosition {
    /// A hexadecimal digit for each move, the newest lowest. Of the board's eight images, this is
    /// always the one with the smallest number, so that all eight share their results.
    recent: u32,
    played: u8,
    is_misere: bool,
}

impl VanishingPosition {
    pub(super) fn new(position: &Position) -> Self {
        let marks = position.marks();
        let cells = marks.map(|(cell, _)| 3 * cell.row() + cell.column());
        let recent = cells.fold(NOWHERE * 0x11_1111, |all, cell| all << 4 | u32::from(cell));
        Self {
            recent: Self::canonical(recent & 0xff_ffff),
            played: position.moves().len() as u8,
            is_misere: position.rules().is_misere(),
        }
    }

    fn canonical(recent: u32) -> u32 {
        let image = |cells: &[u8; 10]| {
            let digit = |shift: u32| u32::from(cells[(recent >> shift & 15) as usize]) << shift;
            (0..6).map(|age| digit(4 * age)).sum()
        };
        IMAGES.iter().map(image).fold(recent, u32::min)
    }

    /// Returns the cell of the move that was made `age` moves before the last.
    fn mark(&self, age: u32) -> u16 {
        1 << (self.recent >> (4 * age) & 15) & NINE
    }

    fn empty(&self) -> u16 {
        (0..6).fold(NINE, |empty, age| empty & !self.mark(age))
    }
}

impl SearchPosition for VanishingPosition {
    fn moves_left(&self) -> i32 {
        LAST_MOVE as i32 - i32::from(self.played)
    }

    /// Under misère a player can always avoid a line: of three empty cells, at most one makes one.
    fn exact_rating(&self) -> Option<Rating> {
        // The oldest of the mover's three marks will be gone, so only the other two count.
        let wins = completing(self.mark(1) | self.mark(3)) & self.empty();
        match self.is_misere {
            true => Some(0),
            false => (wins != 0).then_some(win_in(1)),
        }
    }

    fn moves(&self, mut add: impl FnMut(Move, i32)) {
        let blocks = completing(self.mark(0) | self.mark(2));
        for cell in bits(self.empty().into()) {
            add(cell as Move, (blocks >> cell & 1).into());
        }
    }

    fn after(&self, played: Move) -> Self {
        Self {
            recent: Self::canonical((self.recent << 4 | u32::from(played)) & 0xff_ffff),
            played: self.played + 1,
            ..*self
        }
    }

    fn key(&self) -> u64 {
        self.recent.into()
    }

    /// Returns zero, because the game is small enough to be solved without guesses.
    fn evaluate(&self) -> Rating {
        0
    }
}
