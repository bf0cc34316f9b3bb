//! The engine as others see it: one search at a time, run at once or in slices.

use std::{fmt, time::Duration};

use fastrand::Rng;
use web_time::Instant;

use super::{
    Analysis, Level, search_board::SearchBoard, table::Memory, task::Task, thinker::Thinker,
};
use crate::rules::Position;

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
    pub(super) memory: Memory,
    search: Option<Task<Progress>>,
}

#[derive(Clone, Copy)]
struct Progress {
    analysis: Analysis,
    /// The move will not change, although the search may go on for the value.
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
        if let Some(search) = &mut self.search {
            search.run(time.saturating_sub(start.elapsed()));
        }
        self.analysis()
    }

    /// Drops any earlier search, and sets up one for [`Self::think`] to carry out.
    pub(crate) fn begin(&mut self, position: &Position, level: Level, seed: u64) {
        // The old search goes first, so that the new one can have its memory.
        self.search = None;
        if position.outcome().is_some() {
            return;
        }
        let board = SearchBoard::new(position);
        let mut rng = Rng::with_seed(seed);
        let moves = board.first_impression(&mut rng);
        let glance = level.glance(&board, &mut rng);
        let best = Some(board.cell(glance.unwrap_or(moves[0])));
        let mut progress = Progress {
            analysis: Analysis { best, value: None },
            is_settled: glance.is_some() || moves.len() == 1,
        };
        let table = self.memory.lend();
        self.search = Some(Task::new(progress, |clock, report| async move {
            let mut thinker = Thinker::new(board, table, clock);
            let mut publish = |analysis: Analysis, is_settled: bool| {
                if !progress.is_settled {
                    progress.analysis.best = analysis.best;
                }
                progress.analysis.value = analysis.value;
                progress.is_settled |= is_settled;
                report.set(progress);
            };
            if level == Level::Hard {
                let best = thinker.look_ahead(moves.clone(), &mut rng).await;
                publish(Analysis { best, value: None }, true);
            }
            thinker.choose(moves, rng, |it| publish(it, false)).await;
        }));
    }

    /// Searches on for `slice`, from where it stopped. True once it has settled on its move.
    pub(crate) fn think(&mut self, slice: Duration) -> bool {
        self.think_through(slice) || self.search.iter().any(|it| it.report().is_settled)
    }

    /// The same, but true only once it has nothing more to learn of the value either.
    pub(crate) fn think_through(&mut self, slice: Duration) -> bool {
        self.search.as_mut().is_none_or(|search| search.run(slice))
    }

    /// What the search has found so far.
    pub(crate) fn analysis(&self) -> Analysis {
        let search = self.search.as_ref();
        search.map_or_else(Analysis::default, |search| search.report().analysis)
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
