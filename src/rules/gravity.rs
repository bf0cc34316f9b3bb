//! Gravity: a mark falls to the lowest empty cell of its column.

use super::{Cell, IllegalMove, Position, Rules, variant::VariantRules};

pub(super) struct Gravity;

impl VariantRules for Gravity {
    fn usual_board(&self) -> Rules {
        Rules::unchecked(7, 6, 4)
    }

    fn check(&self, position: &Position, cell: Cell) -> Result<(), IllegalMove> {
        match cell.offset((0, -1)) {
            Some(below) if position.get(below).is_none() => Err(IllegalMove::InTheAir),
            _ => Ok(()),
        }
    }

    /// Returns the lowest empty cell of `cell`'s column, or the top cell if the column is full.
    fn aim(&self, position: &Position, cell: Cell) -> Cell {
        let top = position.rules().height() - 1;
        let in_row = |row| Cell::new(cell.column(), row);
        let lowest = (0..top).find(|&row| position.get(in_row(row)).is_none());
        in_row(lowest.unwrap_or(top))
    }
}
