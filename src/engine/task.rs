//! Work that pauses when its slice of time is up, and later continues from the same place.
//!
//! A browser gives the game one thread, so a search has to pause for every frame. An `async fn`
//! is Rust's way to write a function that can pause, and that is all it is used for here: there is
//! no runtime and no I/O. How the time is sliced has no effect on what a search finds.

use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll, Waker};
use std::{future::poll_fn, pin::Pin, time::Duration};

use web_time::Instant;

pub(super) type BoxedFuture<'a, T> = Pin<Box<dyn Future<Output = T> + Send + Sync + 'a>>;

/// A value that both a task and its owner can reach. A clone refers to the same value.
#[derive(Clone, Default)]
pub(super) struct Shared<T>(Arc<Mutex<T>>);

impl<T> Shared<T> {
    pub(super) fn with<R>(&self, action: impl FnOnce(&mut T) -> R) -> R {
        action(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// The time at which the current slice ends, or `None` if the slice has no end.
pub(super) type Clock = Shared<Option<Instant>>;

impl Clock {
    /// Pauses the task if its slice is used up.
    pub(super) async fn pause_if_due(&self) {
        let mut is_due = self.with(|end| end.is_some_and(|end| Instant::now() >= end));
        // Pausing only once means that even the shortest slice gets some work done.
        poll_fn(|_| match std::mem::take(&mut is_due) {
            true => Poll::Pending,
            false => Poll::Ready(()),
        })
        .await;
    }
}

/// A piece of work, and the latest report (an `R`) that the work has made.
pub(super) struct Task<R> {
    work: Option<BoxedFuture<'static, ()>>,
    clock: Clock,
    report: Shared<R>,
    /// The task is abandoned once its slices have used up this time.
    pub(super) time_left: Duration,
}

impl<R: Clone> Task<R> {
    pub(super) fn new<F>(first_report: R, work: impl FnOnce(Clock, Shared<R>) -> F) -> Self
    where
        F: Future<Output = ()> + Send + Sync + 'static,
    {
        let clock = Clock::default();
        let report = Shared(Arc::new(Mutex::new(first_report)));
        Self {
            work: Some(Box::pin(work(clock.clone(), report.clone()))),
            clock,
            report,
            time_left: Duration::MAX,
        }
    }

    /// Works for one slice. Returns true once there is no more to do.
    pub(super) fn run(&mut self, slice: Duration) -> bool {
        if let Some(work) = &mut self.work {
            let start = Instant::now();
            let slice = slice.min(self.time_left);
            self.clock.with(|end| *end = start.checked_add(slice));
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

    pub(super) fn report(&self) -> R {
        self.report.with(|report| report.clone())
    }
}
