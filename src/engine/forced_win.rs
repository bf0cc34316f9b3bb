//! Whether a side can force a win within a number of moves, as a puzzle asks.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::budget::{Budget, SearchResult};
use super::cell_set::{CellIndex, cell_at};
use super::{searcher::searcher_for, table::TranspositionTable};
use crate::rules::{Cell, Mark, Position};

/// The answer, and the best move of the side whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ForcedWin {
    /// The fewest moves of its own that the attacker needs, or `None` if it cannot win in time.
    pub moves: Option<u8>,
    /// The attacker's quickest win, or the defence that lasts longest.
    pub best: Cell,
}

/// Asks about a win in one move, then in two, and so on up to the limit.
pub(super) struct ForcedWinSearch {
    position: Position,
    attacker: Mark,
    limit: u8,
    /// The moves to choose from. The best so far is first.
    candidates: Vec<CellIndex>,
    /// The attacker is proved not to win in this many moves.
    too_few: u8,
    pub answer: Option<ForcedWin>,
}

impl ForcedWinSearch {
    /// Starts on a game that is not over.
    pub fn new(position: Position, attacker: Mark, limit: u8, budget: &mut Budget) -> Self {
        let mut table = TranspositionTable::default();
        let mut searcher = searcher_for(&position, &mut table, budget);
        Self {
            candidates: searcher.ordered_moves(&mut Rng::with_seed(0)),
            position,
            attacker,
            limit,
            too_few: 0,
            answer: None,
        }
    }

    pub fn resume(
        &mut self,
        table: &mut TranspositionTable,
        budget: &mut Budget,
    ) -> SearchResult<()> {
        let mut searcher = searcher_for(&self.position, table, budget);
        let is_attacking = self.position.turn() == self.attacker;
        while self.too_few < self.limit {
            let length = 2 * usize::from(self.too_few + 1) - usize::from(is_attacking);
            let has_move = searcher.promote_within(&mut self.candidates, is_attacking, length)?;
            if has_move == is_attacking {
                break;
            }
            self.too_few += 1;
        }
        self.answer = Some(ForcedWin {
            moves: (self.too_few < self.limit).then(|| self.too_few + 1),
            best: cell_at(self.position.rules(), self.candidates[0]),
        });
        Ok(())
    }
}
