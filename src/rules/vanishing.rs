//! Vanishing: a player has three marks at most, so the board never fills.

use super::{Cell, Position, variant::VariantRules};

/// The most marks that the board holds, counting both players'.
const MAX_MARKS: usize = 6;

/// The number of the move that ends a game in a tie, unless it makes a line.
pub(crate) const LAST_MOVE: usize = 200;

pub(super) struct Vanishing;

impl VariantRules for Vanishing {
    fn has_any_size(&self) -> bool {
        false
    }

    /// Returns the cell of the mover's oldest mark, which counts as taken until the move is made.
    fn leaving(&self, position: &Position) -> Option<Cell> {
        let moves = position.moves();
        Some(moves[moves.len().checked_sub(MAX_MARKS)?])
    }

    fn has_room(&self, position: &Position, _filled: usize) -> bool {
        position.moves().len() < LAST_MOVE
    }
}
