//! Gravity: a mark falls to the lowest empty cell of its column.

use super::{Cell, IllegalMove, Position, variant::Game};

pub(super) struct Gravity;

impl Game for Gravity {
    fn name(&self) -> &'static str {
        "gravity"
    }

    fn usual_size(&self) -> [u8; 3] {
        [7, 6, 4]
    }

    fn check(&self, position: &Position, cell: Cell) -> Result<(), IllegalMove> {
        match cell.offset((0, -1)) {
            Some(below) if position.get(below).is_none() => Err(IllegalMove::InTheAir),
            _ => Ok(()),
        }
    }

    /// Where a mark would come to rest. In a full column that is the top cell, which is taken.
    fn aim(&self, position: &Position, cell: Cell) -> Cell {
        let top = position.rules().height() - 1;
        let at = |row| Cell::new(cell.column(), row);
        let lowest = (0..top).find(|&row| position.get(at(row)).is_none());
        at(lowest.unwrap_or(top))
    }
}
