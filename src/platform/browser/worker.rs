//! Work that a desktop does beside the frames. A page has one thread, and does it at once.

pub(crate) struct Worker<T>(Option<T>);

impl<T> Worker<T> {
    pub(crate) fn new() -> Self {
        Self(None)
    }

    pub(crate) fn start(&mut self, work: impl FnOnce() -> T, _when_done: impl FnOnce()) {
        self.0 = Some(work());
    }

    pub(crate) fn poll(&mut self) -> Option<T> {
        self.0.take()
    }

    pub(crate) fn finish(&mut self) -> Option<T> {
        self.poll()
    }
}
