//! Runs background work between two frames, since a web page has only one thread.

use std::sync::{Arc, Mutex};

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/web/bridge/storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = afterFrame)]
    fn after_frame(work: JsValue);
}

#[derive(Default)]
pub(crate) struct Worker<T>(Arc<Mutex<DeferredWork<T>>>);

#[derive(Default)]
struct DeferredWork<T> {
    work: Option<Box<dyn FnOnce() -> T + Send>>,
    result: Option<T>,
}

impl<T: 'static> Worker<T> {
    pub(crate) fn start(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        when_done: impl FnOnce() + 'static,
    ) {
        if let Ok(mut deferred) = self.0.lock() {
            deferred.work = Some(Box::new(work));
        }
        let deferred = self.0.clone();
        after_frame(Closure::once_into_js(move || {
            if let Ok(mut deferred) = deferred.lock() {
                deferred.run();
            }
            when_done();
        }));
    }

    /// Returns the result. If the browser has not run the work since the last frame, it runs now,
    /// because a tab can be hidden after any frame and its timers are then slow.
    pub(crate) fn poll(&mut self) -> Option<T> {
        let mut deferred = self.0.lock().ok()?;
        deferred.run();
        deferred.result.take()
    }

    pub(crate) fn finish(&mut self) -> Option<T> {
        self.poll()
    }
}

impl<T> DeferredWork<T> {
    fn run(&mut self) {
        if let Some(work) = self.work.take() {
            self.result = Some(work());
        }
    }
}
