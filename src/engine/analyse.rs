//! The engine's public type, which searches one position at a time on the caller's thread.

use std::{fmt, time::Duration};

use super::forced_win::ForcedWinSearch;
use super::{Analysis, Level, best_move::MoveSearch, budget::Budget, table::TranspositionTable};
use crate::rules::{Mark, Outcome, Position};

/// Chooses moves and proves values. It is cheap to make, and takes memory only as it searches.
///
/// ```
/// use std::time::Duration;
/// use tictactoe::engine::{Engine, Level, Value};
///
/// let position = "a3 a2 b3 b2".parse()?;
/// let analysis = Engine::new().analyse(&position, Level::Expert, Duration::from_secs(1), 0);
/// assert_eq!(analysis.best, "c3".parse().ok());
/// assert_eq!(analysis.value, Some(Value::Win));
/// # Ok::<(), tictactoe::rules::RecordError>(())
/// ```
#[derive(Default)]
pub struct Engine {
    table: TranspositionTable,
    effort: u64,
}

impl Engine {
    /// An engine that has searched nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Finds the move that `level` plays and, at any level, tries to prove the position's value.
    ///
    /// It blocks for `time` at most. Unless the time runs out, the answer depends on nothing but
    /// the position, the level and the seed.
    pub fn analyse(
        &mut self,
        position: &Position,
        level: Level,
        time: Duration,
        seed: u64,
    ) -> Analysis {
        if time.is_zero() || position.outcome().is_some() {
            return Analysis::default();
        }
        let mut budget = Budget::new(time);
        self.table.clear();
        let mut search = MoveSearch::new(position.clone(), level, seed, &mut budget);
        // A search that runs out of time still has its best move so far.
        _ = search.resume(&mut self.table, &mut budget);
        self.effort += budget.effort;
        search.analysis()
    }

    /// Proves whether `mark` can force a win with no more than this many `moves` of its own, whoever
    /// is to move now. Returns `None` if the time runs out first.
    pub fn can_win_within(
        &mut self,
        position: &Position,
        mark: Mark,
        moves: u8,
        time: Duration,
    ) -> Option<bool> {
        if let Some(outcome) = position.outcome() {
            return Some(outcome == Outcome::Win(mark));
        }
        let mut budget = Budget::new(time);
        self.table.clear();
        let mut search = ForcedWinSearch::new(position.clone(), mark, moves, &mut budget);
        _ = search.resume(&mut self.table, &mut budget);
        self.effort += budget.effort;
        search.answer.map(|answer| answer.moves.is_some())
    }

    /// How much this engine has searched in all, counted roughly in positions.
    pub fn positions_searched(&self) -> u64 {
        self.effort
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
