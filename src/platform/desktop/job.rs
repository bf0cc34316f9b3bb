//! Work that waits for the disk, done beside the frames.

use std::{panic, thread};

/// It has a thread of its own: in this single-threaded build, Bevy's task pools run within a frame.
pub(in crate::platform) struct Job<T>(thread::JoinHandle<T>);

impl<T: Send + 'static> Job<T> {
    pub(in crate::platform) fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(thread::spawn(work))
    }

    pub(in crate::platform) fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    /// Waits for the result.
    pub(in crate::platform) fn finish(self) -> T {
        let result = self.0.join();
        result.unwrap_or_else(|cause| panic::resume_unwind(cause))
    }
}
