//! The search for a move to play, and for the value of its position.

use fastrand::Rng;

use super::budget::{Budget, SearchResult};
use super::cell_set::{CellIndex, cell_at};
use super::searcher::{Searcher, searcher_at, searcher_for};
use super::survey::Finding;
use super::{Analysis, Level, Value, deepening::Deepening, table::TranspositionTable};
use crate::rules::Position;

/// The effort allowed for choosing among the moves that keep a proved value.
const REFINING_EFFORT: u64 = 100_000;

pub(super) struct MoveSearch {
    position: Position,
    level: Level,
    rng: Rng,
    deepening: Deepening,
    /// The choice of a level below Expert. Any further search only proves the value.
    weaker_move: Option<CellIndex>,
    value: Option<Value>,
}

impl MoveSearch {
    /// Orders the moves of a game that is not over. A level below Expert also chooses its move now,
    /// with an empty table, so that the choice does not depend on any earlier search.
    pub fn new(position: Position, level: Level, seed: u64, budget: &mut Budget) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut table = TranspositionTable::default();
        let mut searcher = searcher_at(level, &position, &mut table, budget);
        let deepening = Deepening::new(&mut *searcher, &mut rng);
        let weaker_move = (level != Level::Expert).then(|| {
            let choice = searcher.weaker_move(level, &deepening.moves, &mut rng);
            choice.unwrap_or(deepening.moves[0])
        });
        Self {
            position,
            level,
            rng,
            deepening,
            weaker_move,
            value: None,
        }
    }

    /// Whether no search can change the move.
    pub fn is_move_final(&self) -> bool {
        self.level != Level::Expert || self.deepening.moves.len() == 1
    }

    pub fn analysis(&self) -> Analysis {
        let best = self.weaker_move.unwrap_or(self.deepening.moves[0]);
        Analysis {
            best: Some(cell_at(self.position.rules(), best)),
            value: self.value,
        }
    }

    /// Returns the analysis together with the search's rating.
    pub fn finding(&self) -> Finding {
        let Analysis { best, value } = self.analysis();
        let rating = self.deepening.rating();
        Finding {
            value,
            rating,
            best,
        }
    }

    /// Goes on until the value is proved, and the best of the moves that keep it is chosen.
    pub fn resume(
        &mut self,
        table: &mut TranspositionTable,
        budget: &mut Budget,
    ) -> SearchResult<()> {
        let mut searcher = searcher_for(&self.position, table, budget);
        let value = self.prove_value(&mut *searcher)?;
        if !self.is_move_final() {
            searcher.refine(&mut self.deepening.moves, value, &mut self.rng);
        }
        searcher.budget().unless_out_of_time(())
    }

    fn prove_value(&mut self, searcher: &mut dyn Searcher) -> SearchResult<Value> {
        if let Some(value) = self.value {
            return Ok(value);
        }
        let value = self.deepening.resume(searcher)?;
        self.value = Some(value);
        searcher.budget().allow(REFINING_EFFORT);
        Ok(value)
    }
}
