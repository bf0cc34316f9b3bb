//! Work that waits for the disk, done beside the frames.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::{thread, time::Duration};

use bevy::platform::cell::SyncCell;

/// It has a thread of its own: in this single-threaded build, Bevy's task pools run within a frame.
pub(crate) struct Job<T>(SyncCell<Receiver<T>>);

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(
        work: impl FnOnce() -> T + Send + 'static,
        when_done: impl FnOnce() + Send + 'static,
    ) -> Self {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            _ = sender.send(work());
            when_done();
        });
        Self(SyncCell::new(receiver))
    }

    /// The result, if it has come.
    pub(crate) fn poll(&mut self) -> Option<T> {
        self.0.get().try_recv().ok()
    }

    /// Waits for the result. The window has closed by then, so a long wait is explained in the
    /// terminal.
    pub(crate) fn finish(mut self) -> Option<T> {
        match self.0.get().recv_timeout(Duration::from_secs(2)) {
            Err(RecvTimeoutError::Timeout) => {
                eprintln!("Waiting to save: the disk or another window is busy.");
                self.0.get().recv().ok()
            }
            result => result.ok(),
        }
    }
}
