//! Does the game's searches, in short steps. Whoever runs it passes on new requests between steps.
//!
//! A Web Worker hears nothing while it is busy, so steps are the only way to stop a search there.
//! All searches share one table, which is kept for as long as the rules stay the same.

use std::{ops::RangeInclusive, time::Duration};

use web_time::Instant;

use super::budget::{Budget, SearchResult};
use super::forced_win::ForcedWinSearch;
use super::messages::{Question, Report, Request, SearchId, Wanted};
use super::{Level, best_move::MoveSearch, cell_values::CellValueSearch};
use super::{survey::SurveySearch, table::TranspositionTable};
use crate::rules::{Mark, Rules};

/// A step first finds its way back to where the last one stopped, so a very short one gets nowhere.
/// It has at least this much effort, and twice as much after each step that has learnt nothing.
const LEAST_EFFORT: RangeInclusive<u64> = 1000..=64_000;

/// How often a search for many values reports what it has so far. Each report costs a frame.
const REPORT_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(crate) struct Worker {
    /// The searches that have not ended. The newest is last, and the others wait for it.
    jobs: Vec<Job>,
    is_held: bool,
    table: TranspositionTable,
    /// The rules under which the table was filled.
    rules: Option<Rules>,
}

struct Job {
    id: SearchId,
    search: Search,
    rules: Rules,
    budget: Budget,
    has_begun: bool,
    least_effort: u64,
    time_limit: Duration,
    time_used: Duration,
    next_report: Duration,
}

enum Search {
    Move(MoveSearch),
    MoveAndValue(MoveSearch),
    CellValues(CellValueSearch),
    Survey(SurveySearch),
    ForcedWin(ForcedWinSearch),
}

impl Worker {
    /// The length of a step in the background, which is about the longest that a request waits.
    #[cfg_attr(
        target_arch = "wasm32",
        allow(dead_code, reason = "only the worker's wasm uses it")
    )]
    pub(crate) const STEP: Duration = Duration::from_millis(25);

    pub(crate) fn handle(&mut self, request: Request) {
        match request {
            Request::Start(id, question) => self.jobs.push(Job::new(id, question)),
            Request::Stop(id) => self.jobs.retain(|job| job.id != id),
            Request::Hold(is_held) => self.is_held = is_held,
        }
    }

    /// Whether there is a step to take.
    pub(crate) fn is_busy(&self) -> bool {
        !self.jobs.is_empty() && !self.is_held
    }

    /// Searches for about `length`, and returns a report if one is due.
    ///
    /// The search is charged the time that the step takes. A caller that takes one step in each frame
    /// gives that `frame`'s length instead, and gets a report on a survey or on values every time.
    pub(crate) fn step(&mut self, length: Duration, frame: Option<Duration>) -> Option<Report> {
        let start = Instant::now();
        let job = self.jobs.last_mut().filter(|_| !self.is_held)?;
        if self.rules.replace(job.rules) != Some(job.rules) {
            self.table.clear();
        }
        if !std::mem::replace(&mut job.has_begun, true) {
            self.table.age();
        }
        let time_left = job.time_limit - job.time_used;
        let stored_before = self.table.positions_stored();
        job.budget
            .begin_step(length.min(time_left), job.least_effort);
        let result = job.search.resume(&mut self.table, &mut job.budget);
        job.least_effort = match self.table.positions_stored() == stored_before {
            true => (2 * job.least_effort).min(*LEAST_EFFORT.end()),
            false => *LEAST_EFFORT.start(),
        };
        job.time_used += frame.unwrap_or_else(|| start.elapsed());

        if result.is_ok() || job.time_used >= job.time_limit {
            return self.jobs.pop().map(|job| job.report(true));
        }
        let shows_progress = matches!(job.search, Search::CellValues(_) | Search::Survey(_));
        let is_due = frame.is_some() || job.time_used >= job.next_report;
        (shows_progress && is_due).then(|| {
            job.next_report = job.time_used + REPORT_INTERVAL;
            job.report(false)
        })
    }
}

impl Job {
    fn new(id: SearchId, question: Question) -> Self {
        let position = question.position;
        let rules = position.rules();
        // A lower level chooses its move here, with no limit, so that a seed repeats its games.
        let mut budget = Budget::new(Duration::MAX);
        let search = match question.wanted {
            Wanted::Move { level, seed } => {
                Search::Move(MoveSearch::new(position, level, seed, &mut budget))
            }
            Wanted::MoveAndValue => {
                Search::MoveAndValue(MoveSearch::new(position, Level::Expert, 0, &mut budget))
            }
            Wanted::CellValues => Search::CellValues(CellValueSearch::new(position, &mut budget)),
            Wanted::Survey => Search::Survey(SurveySearch::new(position)),
            Wanted::WinOfX(moves) => {
                Search::ForcedWin(ForcedWinSearch::new(position, Mark::X, moves, &mut budget))
            }
        };
        Self {
            id,
            search,
            rules,
            budget,
            has_begun: false,
            least_effort: *LEAST_EFFORT.start(),
            time_limit: question.time,
            time_used: Duration::ZERO,
            next_report: Duration::ZERO,
        }
    }

    fn report(&self, is_final: bool) -> Report {
        let mut report = Report {
            id: self.id,
            time_used: self.time_used,
            is_final,
            ..Report::default()
        };
        match &self.search {
            Search::Move(search) | Search::MoveAndValue(search) => {
                report.best_move = search.finding();
            }
            Search::CellValues(search) => report.cell_values = search.proofs.clone(),
            Search::Survey(search) => report.survey = search.survey.findings.clone(),
            Search::ForcedWin(search) => report.forced_win = search.answer,
        }
        report
    }
}

impl Search {
    fn resume(&mut self, table: &mut TranspositionTable, budget: &mut Budget) -> SearchResult<()> {
        match self {
            Self::Move(search) if search.is_move_final() => Ok(()),
            Self::Move(search) | Self::MoveAndValue(search) => search.resume(table, budget),
            Self::CellValues(search) => search.resume(table, budget),
            Self::Survey(search) => search.resume(table, budget),
            Self::ForcedWin(search) => search.resume(table, budget),
        }
    }
}
