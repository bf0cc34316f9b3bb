//! Work that a desktop does beside the frames. A page has one thread, and does it at once.

pub(in crate::platform) struct Job<T>(Option<T>);

impl<T> Job<T> {
    pub(in crate::platform) fn start(work: impl FnOnce() -> T, _when_done: impl FnOnce()) -> Self {
        Self(Some(work()))
    }

    pub(in crate::platform) fn poll(&mut self) -> Option<T> {
        self.0.take()
    }

    pub(in crate::platform) fn finish(self) -> Option<T> {
        self.0
    }
}
