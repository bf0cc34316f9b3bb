//! Work that waits for the disk, done beside the frames.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::{thread, time::Duration};

use bevy::platform::cell::SyncCell;

/// It has a thread of its own: in this single-threaded build, Bevy's task pools run within a frame.
pub(crate) struct Worker<T> {
    jobs: Sender<Job<T>>,
    results: SyncCell<Receiver<T>>,
}

type Job<T> = Box<dyn FnOnce(&Sender<T>) + Send>;

impl<T: Send + 'static> Worker<T> {
    pub(crate) fn new() -> Self {
        let ((jobs, to_do), (done, results)) = (mpsc::channel::<Job<T>>(), mpsc::channel());
        thread::spawn(move || to_do.iter().for_each(|job| job(&done)));
        let results = SyncCell::new(results);
        Self { jobs, results }
    }

    pub(crate) fn start(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        when_done: impl FnOnce() + Send + 'static,
    ) {
        _ = self.jobs.send(Box::new(move |done| {
            _ = done.send(work());
            when_done();
        }));
    }

    /// The result, if it has come.
    pub(crate) fn poll(&mut self) -> Option<T> {
        self.results.get().try_recv().ok()
    }

    /// Waits for the result. The window has closed by then, so a long wait is explained in the
    /// terminal.
    pub(crate) fn finish(&mut self) -> Option<T> {
        match self.results.get().recv_timeout(Duration::from_secs(2)) {
            Err(RecvTimeoutError::Timeout) => {
                eprintln!("Waiting to save: the disk or another window is busy.");
                self.results.get().recv().ok()
            }
            result => result.ok(),
        }
    }
}
