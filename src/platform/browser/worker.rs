//! Work that a desktop does in a thread. A page has one thread, and does it between two frames.

use std::sync::{Arc, Mutex};

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/web/bridge/storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = afterFrame)]
    fn after_frame(work: JsValue);
}

pub(crate) struct Worker<T>(Arc<Mutex<Job<T>>>);

struct Job<T> {
    work: Option<Box<dyn FnOnce() -> T + Send>>,
    result: Option<T>,
}

impl<T: 'static> Worker<T> {
    pub(crate) fn new() -> Self {
        Self(Arc::new(Mutex::new(Job {
            work: None,
            result: None,
        })))
    }

    pub(crate) fn start(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        when_done: impl FnOnce() + 'static,
    ) {
        if let Ok(mut job) = self.0.lock() {
            job.work = Some(Box::new(work));
        }
        let job = self.0.clone();
        after_frame(Closure::once_into_js(move || {
            if let Ok(mut job) = job.lock() {
                job.run();
            }
            when_done();
        }));
    }

    /// The result. If the browser has left no time for the work since the last frame, it is done
    /// now, since a tab can be hidden after any frame and its timers are then slow.
    pub(crate) fn poll(&mut self) -> Option<T> {
        let mut job = self.0.lock().ok()?;
        job.run();
        job.result.take()
    }

    pub(crate) fn finish(&mut self) -> Option<T> {
        self.poll()
    }
}

impl<T> Job<T> {
    fn run(&mut self) {
        if let Some(work) = self.work.take() {
            self.result = Some(work());
        }
    }
}
