//! How much a search may still do. It has two limits: one on effort, and one on time.

use std::time::Duration;

use web_time::Instant;

/// The effort between two looks at the clock: well under a millisecond, even in a browser.
pub(super) const CLOCK_INTERVAL: u64 = 64;

/// The search has used up its effort or its time. What it has learnt stays in the table.
pub(super) struct Stopped;

pub(super) type SearchResult<T> = Result<T, Stopped>;

pub(super) struct Budget {
    /// Work done, counted roughly in positions. Unlike time, it is the same on every machine.
    pub effort: u64,
    /// The effort at which the search stops.
    pub limit: u64,
    deadline: Option<Instant>,
    next_clock_check: u64,
    is_out_of_time: bool,
}

impl Budget {
    /// Makes a budget that ends `time` from now, and has no limit on effort.
    pub fn new(time: Duration) -> Self {
        Self {
            effort: 0,
            limit: u64::MAX,
            deadline: Instant::now().checked_add(time),
            next_clock_check: 0,
            is_out_of_time: false,
        }
    }

    /// Starts a step of length `time`. The clock is not read until `least_effort` has been spent.
    /// The limit on effort stays as it is.
    pub fn begin_step(&mut self, time: Duration, least_effort: u64) {
        self.deadline = Instant::now().checked_add(time);
        self.next_clock_check = self.effort + least_effort;
        self.is_out_of_time = false;
    }

    /// Lets the search spend this much more effort.
    pub fn allow(&mut self, effort: u64) {
        self.limit = self.effort.saturating_add(effort);
    }

    /// Counts effort, and fails once either limit is passed.
    #[inline]
    pub fn spend(&mut self, effort: u64) -> SearchResult<()> {
        self.effort += effort;
        if self.effort >= self.next_clock_check {
            self.check_clock()?;
        }
        (self.effort <= self.limit).then_some(()).ok_or(Stopped)
    }

    /// Fails if the time is up. From then on [`Self::spend`] fails too, until the next step.
    pub fn check_clock(&mut self) -> SearchResult<()> {
        self.is_out_of_time = self.deadline.is_some_and(|end| Instant::now() >= end);
        self.next_clock_check = if self.is_out_of_time {
            0
        } else {
            self.effort + CLOCK_INTERVAL
        };
        self.unless_out_of_time(())
    }

    /// Returns `result`, unless the time ran out while it was worked out. A search that was stopped
    /// by time is to be resumed in the next step, while one that used up its effort is over.
    pub fn unless_out_of_time<T>(&self, result: T) -> SearchResult<T> {
        (!self.is_out_of_time).then_some(result).ok_or(Stopped)
    }
}
