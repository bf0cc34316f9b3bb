//! Work that a desktop does beside the frames. A page has one thread, and does it at once.

pub(crate) struct Job<T>(Option<T>);

impl<T> Job<T> {
    pub(crate) fn start(work: impl FnOnce() -> T, _when_done: impl FnOnce()) -> Self {
        Self(Some(work()))
    }

    pub(crate) fn poll(&mut self) -> Option<T> {
        self.0.take()
    }

    pub(crate) fn finish(self) -> Option<T> {
        self.0
    }
}
