//! Makes a relay's requests through the page's JavaScript. They end when the `Wire` is dropped.

use std::time::Duration;

use wasm_bindgen::prelude::*;

use super::{WireReport, WireRequest};

#[wasm_bindgen(module = "/web/bridge/wire.js")]
extern "C" {
    #[wasm_bindgen(js_name = Wire)]
    type PageWire;
    #[wasm_bindgen(constructor, js_class = Wire)]
    fn new(wake: &JsValue) -> PageWire;
    #[wasm_bindgen(method)]
    fn listen(this: &PageWire, address: &str);
    #[wasm_bindgen(method)]
    fn post(this: &PageWire, address: &str, text: &str);
    #[wasm_bindgen(method, js_name = wakeAfter)]
    fn wake_after(this: &PageWire, milliseconds: Option<f64>);
    #[wasm_bindgen(method, js_name = nextReport)]
    fn next_report(this: &PageWire) -> Option<String>;
    #[wasm_bindgen(method)]
    fn close(this: &PageWire);
}

pub(crate) struct Wire(PageWire);

impl Wire {
    pub(crate) fn new(wake: impl Fn() + 'static) -> Self {
        let wake = Closure::<dyn Fn()>::new(wake);
        Self(PageWire::new(&wake.into_js_value()))
    }

    pub(crate) fn send(&self, request: WireRequest) {
        match request {
            WireRequest::Listen(address) => self.0.listen(&address),
            WireRequest::Post(address, text) => self.0.post(&address, &text),
        }
    }

    /// Wakes the window after `pause`. Each call cancels the one before.
    pub(crate) fn wake_after(&self, pause: Option<Duration>) {
        let milliseconds = pause.map(|pause| pause.as_secs_f64() * 1000.0);
        self.0.wake_after(milliseconds);
    }

    /// Skips any report that does not parse, such as a message with half a surrogate pair in it.
    pub(crate) fn next_report(&mut self) -> Option<WireReport> {
        let mut reports = std::iter::from_fn(|| self.0.next_report());
        reports.find_map(|json| serde_json::from_str(&json).ok())
    }
}

impl Drop for Wire {
    fn drop(&mut self) {
        self.0.close();
    }
}
