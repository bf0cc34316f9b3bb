//! The engine as others see it: one search at a time, run at once or in slices.

use std::{fmt, time::Duration};

use fastrand::Rng;
use web_time::Instant;

use super::searcher::{Searcher, searcher};
use super::spots::{Spot, cell_at};
use super::task::{Shared, Task};
use super::{Analysis, Level, table::Memory, thinker::Spent};
use crate::rules::{Cell, Position, Rules};

/// The effort for choosing among moves that all keep the value.
const POLISH: u64 = 100_000;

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

#[derive(Clone, Copy, Default)]
struct Progress {
    analysis: Analysis,
    /// The move will not change, although the search may go on for the value.
    is_settled: bool,
}

impl Progress {
    fn prefer(&mut self, best: Cell) {
        if !self.is_settled {
            self.analysis.best = Some(best);
        }
    }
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
        let (rules, table) = (position.rules(), self.memory.lend());
        self.search = Some(Task::new(Progress::default(), |clock, progress| {
            let (searcher, mut rng) = (searcher(position, table, clock), Rng::with_seed(seed));
            let moves = searcher.first_impression(&mut rng);
            progress.with(|it| it.prefer(cell_at(rules, moves[0])));
            async move { _ = choose(searcher, rules, level, moves, rng, progress).await }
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

/// Reports the level's move, or ever better ones, until there is nothing more to learn.
async fn choose(
    mut searcher: Box<dyn Searcher>,
    rules: Rules,
    level: Level,
    mut moves: Vec<Spot>,
    mut rng: Rng,
    progress: Shared<Progress>,
) -> Result<(), Spent> {
    let prefer = |spot| progress.with(|it| it.prefer(cell_at(rules, spot)));
    if level != Level::Expert {
        prefer(searcher.fall_short(level, &moves, &mut rng).await?);
    }
    progress.with(|it| it.is_settled = level != Level::Expert || moves.len() == 1);

    let on_better = &mut |best, _| progress.with(|it| it.prefer(best));
    let value = searcher.deepen(&mut moves, on_better).await?;
    prefer(moves[0]);
    progress.with(|it| it.analysis.value = Some(value));
    searcher.allow(POLISH).await;
    if let Some(spot) = searcher.polish(&moves, value, &mut rng).await? {
        prefer(spot);
    }
    Ok(())
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
