//! Work that pauses when its slice of time is up, and later goes on from the same place.
//!
//! A browser gives the game one thread, so a search has to make way for every frame. An `async fn`
//! is Rust's way to write a function that can pause, and that is all it is used for here: there is
//! no runtime and no I/O. How the time is sliced has no effect on what a search finds.

use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll, Waker};
use std::{future::poll_fn, pin::Pin, time::Duration};

use web_time::Instant;

/// A value that both a task and its owner can reach.
#[derive(Default)]
pub(super) struct Shared<T>(Arc<Mutex<T>>);

impl<T> Shared<T> {
    fn new(value: T) -> Self {
        Self(Arc::new(Mutex::new(value)))
    }

    pub(super) fn with<R>(&self, use_it: impl FnOnce(&mut T) -> R) -> R {
        use_it(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub(super) fn set(&self, value: T) {
        self.with(|old| *old = value);
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

/// When the present slice began, and how long it is.
#[derive(Clone)]
pub(super) struct Clock(Shared<(Instant, Duration)>);

impl Clock {
    /// Pauses the task if its slice is used up.
    pub(super) async fn make_way(&self) {
        let mut is_due = self.0.with(|(start, slice)| start.elapsed() >= *slice);
        // Pausing only once means that even the shortest slice gets some work done.
        poll_fn(|_| match std::mem::take(&mut is_due) {
            true => Poll::Pending,
            false => Poll::Ready(()),
        })
        .await;
    }
}

/// A piece of work, and the latest `Report` that it has made.
pub(super) struct Task<Report> {
    work: Option<Pin<Box<dyn Future<Output = ()> + Send + Sync>>>,
    clock: Clock,
    report: Shared<Report>,
    time_left: Duration,
}

impl<Report: Clone> Task<Report> {
    pub(super) fn new<Work>(first: Report, work: impl FnOnce(Clock, Shared<Report>) -> Work) -> Self
    where
        Work: Future<Output = ()> + Send + Sync + 'static,
    {
        let clock = Clock(Shared::new((Instant::now(), Duration::ZERO)));
        let report = Shared::new(first);
        Self {
            work: Some(Box::pin(work(clock.clone(), report.clone()))),
            clock,
            report,
            time_left: Duration::MAX,
        }
    }

    /// The same task, given up once its slices add up to `time`. Unit tests must not depend on
    /// the machine's speed, so there it has no limit.
    pub(super) fn limited_to(mut self, time: Duration) -> Self {
        self.time_left = if cfg!(test) { Duration::MAX } else { time };
        self
    }

    /// Works for one slice. True once there is no more to do.
    pub(super) fn run(&mut self, slice: Duration) -> bool {
        if let Some(work) = &mut self.work {
            let start = Instant::now();
            self.clock.0.set((start, slice.min(self.time_left)));
            let state = work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
            self.time_left = self.time_left.saturating_sub(start.elapsed());
            if state.is_ready() || self.time_left.is_zero() {
                self.work = None;
            }
        }
        self.is_done()
    }

    pub(super) fn is_done(&self) -> bool {
        self.work.is_none()
    }

    pub(super) fn report(&self) -> Report {
        self.report.with(|report| report.clone())
    }
}
