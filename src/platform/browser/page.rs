//! What the page's tags say, its address, and the other tabs.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/web/bridge/page.js")]
extern "C" {
    pub(crate) fn relay() -> Option<String>;
    #[wasm_bindgen(js_name = linkBase)]
    pub(crate) fn link_base() -> Option<String>;
    #[wasm_bindgen(js_name = showInAddress)]
    pub(crate) fn show_in_address(fragment: &str);
}

#[wasm_bindgen(module = "/web/bridge/storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = tellOtherTabsToRest)]
    pub(crate) fn tell_other_tabs_to_rest();
}

#[wasm_bindgen(module = "/web/bridge/frames.js")]
extern "C" {
    #[wasm_bindgen(js_name = connectFrames)]
    pub(super) fn connect_frames();
    #[wasm_bindgen(js_name = allowHiddenFrames)]
    pub(crate) fn allow_hidden_frames();
    #[wasm_bindgen(js_name = isHidden)]
    pub(crate) fn is_hidden() -> bool;
}
