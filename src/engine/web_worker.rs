//! The [`Worker`] as JavaScript sees it. `web/worker/` builds it into a wasm file of its own.

use wasm_bindgen::prelude::*;

use super::Worker;

#[wasm_bindgen]
#[derive(Default)]
pub struct Searches(Worker);

#[wasm_bindgen]
impl Searches {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a `Request`, as JSON.
    pub fn handle(&mut self, request: &str) -> Result<(), JsError> {
        self.0.handle(serde_json::from_str(request)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    /// Searches for one step. Returns a `Report`, as JSON, if one is due.
    pub fn step(&mut self) -> Result<Option<String>, JsError> {
        let report = self.0.step(Worker::STEP, None);
        Ok(report.as_ref().map(serde_json::to_string).transpose()?)
    }
}
