//! What the page's tags say, and its address.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/web/bridge/page.js")]
extern "C" {
    pub(crate) fn relay() -> Option<String>;
    #[wasm_bindgen(js_name = linkBase)]
    pub(crate) fn link_base() -> Option<String>;
    #[wasm_bindgen(js_name = showInAddress)]
    pub(crate) fn show_in_address(fragment: &str);
}
