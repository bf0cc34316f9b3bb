//! Vanishing: a player has three marks at most, so the board never fills.

use super::{Cell, Position, variant::Game};

/// The marks of both players together.
const MOST_MARKS: usize = 6;

/// A game that reaches this move with no line is a tie.
pub(crate) const LAST_MOVE: usize = 200;

pub(super) struct Vanishing;

impl Game for Vanishing {
    fn name(&self) -> &'static str {
        "vanishing"
    }

    fn usual_size(&self) -> [u8; 3] {
        [3, 3, 3]
    }

    fn has_any_size(&self) -> bool {
        false
    }

    /// The mover's oldest. It stands until the move is made, so its cell is taken like any other.
    fn leaving(&self, position: &Position) -> Option<Cell> {
        let moves = position.moves();
        Some(moves[moves.len().checked_sub(MOST_MARKS)?])
    }

    fn has_room(&self, position: &Position, _filled: usize) -> bool {
        position.moves().len() < LAST_MOVE
    }
}
