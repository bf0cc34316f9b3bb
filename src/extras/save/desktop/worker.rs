//! Runs work that waits for the disk on a background thread.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::{thread, time::Duration};

use bevy::platform::cell::SyncCell;

/// Has its own thread, because in this single-threaded build Bevy's task pools would block a frame.
pub(crate) struct Worker<T> {
    jobs: Sender<WorkerJob<T>>,
    results: SyncCell<Receiver<T>>,
}

type WorkerJob<T> = Box<dyn FnOnce(&Sender<T>) + Send>;

impl<T: Send + 'static> Default for Worker<T> {
    fn default() -> Self {
        let (jobs, queue) = mpsc::channel::<WorkerJob<T>>();
        let (done, results) = mpsc::channel();
        thread::spawn(move || queue.iter().for_each(|job| job(&done)));
        let results = SyncCell::new(results);
        Self { jobs, results }
    }
}

impl<T: Send + 'static> Worker<T> {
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

    pub(crate) fn poll(&mut self) -> Option<T> {
        self.results.get().try_recv().ok()
    }

    /// Waits for the result. The window is closed by now, so the terminal explains a long wait.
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
