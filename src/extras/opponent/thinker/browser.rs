//! Talks to the engine's Web Worker through the page's JavaScript.

use wasm_bindgen::prelude::*;

use super::News;
use crate::engine::Request;

#[wasm_bindgen(module = "/web/bridge/engine.js")]
extern "C" {
    #[wasm_bindgen(js_name = connectEngine)]
    fn connect_engine(wake: &JsValue) -> bool;
    #[wasm_bindgen(js_name = sendRequest)]
    fn send_request(json: &str);
    #[wasm_bindgen(js_name = nextNews)]
    fn next_news() -> Option<String>;
}

pub(super) struct Background;

impl Background {
    /// Calls `wake` whenever there is news. Returns `None` if the site was built with no worker.
    pub(super) fn start(wake: impl Fn() + 'static) -> Option<Self> {
        let wake = Closure::<dyn Fn()>::new(wake);
        connect_engine(&wake.into_js_value()).then_some(Self)
    }

    pub(super) fn send(&self, request: Request) {
        send_request(&serde_json::to_string(&request).expect("a request always serialises"));
    }

    /// Whatever is neither `ready` nor a report means that the worker has failed.
    pub(super) fn news(&mut self) -> Option<News> {
        Some(match next_news()?.as_str() {
            "ready" => News::Ready,
            json => serde_json::from_str(json).map_or(News::Failed, News::Report),
        })
    }
}
