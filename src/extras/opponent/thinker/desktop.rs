//! Runs the engine on a thread of its own. The thread ends when its `Background` is dropped.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::{panic, thread};

use bevy::platform::cell::SyncCell;

use super::News;
use crate::engine::{Request, Worker};

pub(super) struct Background {
    requests: Sender<Request>,
    news: SyncCell<Receiver<News>>,
}

impl Background {
    /// Calls `wake` whenever there is news.
    pub(super) fn start(wake: impl Fn() + Send + 'static) -> Option<Self> {
        let (requests, inbox) = channel();
        let (outbox, news) = channel();
        // The thread need not have started, since requests wait for it in the channel.
        _ = outbox.send(News::Ready);
        let run = move || {
            let tell = |news| {
                _ = outbox.send(news);
                wake();
            };
            if panic::catch_unwind(panic::AssertUnwindSafe(|| serve(&inbox, tell))).is_err() {
                tell(News::Failed);
            }
        };
        _ = thread::Builder::new().name("engine".into()).spawn(run);
        let news = SyncCell::new(news);
        Some(Self { requests, news })
    }

    pub(super) fn send(&self, request: Request) {
        _ = self.requests.send(request);
    }

    pub(super) fn news(&mut self) -> Option<News> {
        match self.news.get().try_recv() {
            Ok(news) => Some(news),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(News::Failed),
        }
    }
}

/// Takes all waiting requests before each step, and sleeps while there is nothing to search.
fn serve(inbox: &Receiver<Request>, tell: impl Fn(News)) {
    let mut worker = Worker::default();
    loop {
        let request = match worker.is_busy() {
            true => inbox.try_recv(),
            false => inbox.recv().map_err(TryRecvError::from),
        };
        match request {
            Ok(request) => worker.handle(request),
            Err(TryRecvError::Disconnected) => return,
            Err(TryRecvError::Empty) => {
                if let Some(report) = worker.step(Worker::STEP, None) {
                    tell(News::Report(report));
                }
            }
        }
    }
}
