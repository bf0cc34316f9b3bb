//! Work that a desktop does beside the frames. A page has one thread, and does it at once.

pub(in crate::platform) struct Job<T>(T);

impl<T> Job<T> {
    pub(in crate::platform) fn start(work: impl FnOnce() -> T) -> Self {
        Self(work())
    }

    pub(in crate::platform) fn is_finished(&self) -> bool {
        true
    }

    pub(in crate::platform) fn finish(self) -> T {
        self.0
    }
}
