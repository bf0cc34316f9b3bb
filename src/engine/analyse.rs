//! The engine's public type, which runs one search at a time, all at once or in slices of time.

use std::{fmt, time::Duration};

use fastrand::Rng;
use web_time::Instant;

use super::cell_set::{CellIndex, cell_at};
use super::task::{Shared, Task};
use super::{Analysis, Level, searcher::SearchResult, searcher::Searcher, table::TablePool};
use crate::rules::{Position, Rules};

/// The effort allowed for choosing among the moves that keep a proved value.
const REFINING_EFFORT: u64 = 100_000;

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
    pub(super) tables: TablePool,
    search: Option<Task<SearchProgress>>,
}

#[derive(Clone, Copy, Default)]
struct SearchProgress {
    analysis: Analysis,
    /// Whether the move is final. The search may still go on, to prove the value.
    is_settled: bool,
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
        if time.is_zero() {
            return Analysis::default();
        }
        let start = Instant::now();
        self.begin(position, level, seed);
        self.think_through(time.saturating_sub(start.elapsed()));
        self.analysis()
    }

    /// Drops any earlier search, and sets up a new one for [`Self::think`] to carry out.
    pub(crate) fn begin(&mut self, position: &Position, level: Level, seed: u64) {
        // Drop the old search first, so that the new one can reuse its table's memory.
        self.search = None;
        if position.outcome().is_some() {
            return;
        }
        let rules = position.rules();
        self.search = Some(Task::new(SearchProgress::default(), |clock, progress| {
            let searcher = Searcher::new(position, self.tables.lend(), clock);
            let mut rng = Rng::with_seed(seed);
            let moves = searcher.ordered_moves(&mut rng);
            progress.with(|found| found.analysis.best = Some(cell_at(rules, moves[0])));
            async move { _ = choose(searcher, rules, level, moves, rng, progress).await }
        }));
    }

    /// Continues the search for `slice`. Returns true once the move is final.
    pub(crate) fn think(&mut self, slice: Duration) -> bool {
        self.think_through(slice) || self.search.iter().any(|task| task.report().is_settled)
    }

    /// Continues the search for `slice`. Returns true once the value is final as well as the move.
    pub(crate) fn think_through(&mut self, slice: Duration) -> bool {
        self.search.as_mut().is_none_or(|search| search.run(slice))
    }

    pub(crate) fn analysis(&self) -> Analysis {
        let search = self.search.as_ref();
        search.map_or_else(Analysis::default, |search| search.report().analysis)
    }
}

/// Reports a lower level's move, or each better move that Expert finds, and then the value.
async fn choose(
    mut searcher: Searcher,
    rules: Rules,
    level: Level,
    mut moves: Vec<CellIndex>,
    mut rng: Rng,
    progress: Shared<SearchProgress>,
) -> SearchResult<()> {
    let report = |cell| progress.with(|found| found.analysis.best = Some(cell_at(rules, cell)));
    if level != Level::Expert {
        report(searcher.weaker_move(level, &moves, &mut rng).await?);
    }
    progress.with(|found| found.is_settled = level != Level::Expert || moves.len() == 1);

    // Below Expert, the move stays as it is. The search goes on only to prove the value.
    let improve = |cell| {
        if level == Level::Expert {
            report(cell);
        }
    };
    let on_better = &mut |cell, _| improve(cell);
    let value = searcher.deepen(&mut moves, on_better).await?;
    improve(moves[0]);
    progress.with(|found| found.analysis.value = Some(value));
    searcher.allow(REFINING_EFFORT).await;
    searcher.refine(&mut moves, value, &mut rng).await;
    improve(moves[0]);
    Ok(())
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
