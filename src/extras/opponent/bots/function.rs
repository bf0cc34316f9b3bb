//! A bot that is an `async` function. It runs on a thread, or else for a little of each frame.

use std::sync::{Arc, OnceLock};
use std::task::{Context, Poll, Waker};
use std::{future::poll_fn, pin::Pin};

use bevy::platform::{cell::SyncCell, time::Instant};
use bevy::tasks::futures_lite::future::{FutureExt, block_on};

use super::{BotFailure, Mind, Reply};
use crate::extras::opponent::SLICE;
use crate::{platform::Alarm, rules::Cell, rules::Position};

type Choosing = Pin<Box<dyn Future<Output = Option<Cell>> + Send>>;

pub(super) struct Function(Arc<dyn Fn(Position) -> Choosing + Send + Sync>);

impl Function {
    pub(super) fn new<F>(choose: impl Fn(Position) -> F + Send + Sync + 'static) -> Self
    where
        F: Future<Output = Option<Cell>> + Send + 'static,
    {
        Self(Arc::new(move |position| Box::pin(choose(position))))
    }
}

impl Mind for Function {
    fn ask(&self, position: Position, alarm: &Alarm, in_frame: bool) -> Box<dyn Reply> {
        // Even the call is put off, since a function may do its work before it returns a future.
        let choose = self.0.clone();
        let choosing = Box::pin(async move { choose(position).await });
        match in_frame || cfg!(target_arch = "wasm32") {
            true => Box::new(InFrame(SyncCell::new(choosing))),
            false => Box::new(OnThread::start(choosing, alarm.waker())),
        }
    }
}

struct InFrame(SyncCell<Choosing>);

impl Reply for InFrame {
    fn poll(&mut self) -> Option<Result<Cell, BotFailure>> {
        let start = Instant::now();
        let mut context = Context::from_waker(Waker::noop());
        while start.elapsed() < SLICE {
            if let Poll::Ready(cell) = self.0.get().as_mut().poll(&mut context) {
                return Some(cell.ok_or(BotFailure::NoMove));
            }
        }
        None
    }

    fn needs_frames(&self) -> bool {
        true
    }
}

/// The place in which the thread leaves its answer.
struct OnThread(Arc<OnceLock<Option<Cell>>>);

impl OnThread {
    fn start(choosing: Choosing, wake: impl Fn() + Send + 'static) -> Self {
        let answer = Arc::new(OnceLock::new());
        let place = Arc::downgrade(&answer);
        std::thread::spawn(move || {
            let withdrawn = poll_fn(|_| match place.strong_count() {
                0 => Poll::Ready(None),
                _ => Poll::Pending,
            });
            let work = std::panic::AssertUnwindSafe(choosing.or(withdrawn));
            let cell = block_on(work.catch_unwind()).unwrap_or(None);
            if let Some(place) = place.upgrade() {
                _ = place.set(cell);
                wake();
            }
        });
        Self(answer)
    }
}

impl Reply for OnThread {
    fn poll(&mut self) -> Option<Result<Cell, BotFailure>> {
        self.0.get().map(|cell| cell.ok_or(BotFailure::NoMove))
    }
}
