//! A web page. What only JavaScript can do is in `web/bridge/`, which `wasm-bindgen` ships with
//! the game.

mod events;
#[cfg(feature = "lean")]
mod lean;
mod mirror;

use bevy::{app::PluginGroupBuilder, prelude::*};
use wasm_bindgen::prelude::*;

pub(crate) use events::page_sender;
#[cfg(feature = "lean")]
pub(super) use lean::standalone_plugins;

use crate::ui::CLOSE;
use crate::view::{share::ClipboardRequest, words};

#[wasm_bindgen(module = "/web/bridge/page.js")]
extern "C" {
    #[wasm_bindgen(js_name = linkBase)]
    pub(crate) fn link_base() -> Option<String>;
    fn copy(text: &str, notice: &str, title: &str, close: &str);
    #[wasm_bindgen(js_name = askForPaste)]
    fn ask_for_paste(title: &str, close: &str, open: &str);
    #[wasm_bindgen(js_name = reportRenderError)]
    pub(super) fn report_render_error(cause: &str);
}

#[wasm_bindgen(module = "/web/bridge/pointers.js")]
extern "C" {
    #[wasm_bindgen(js_name = connectPointers)]
    fn connect_pointers(canvas: &str);
}

#[wasm_bindgen(module = "/web/bridge/frames.js")]
extern "C" {
    #[wasm_bindgen(js_name = connectFrames)]
    fn connect_frames();
    #[wasm_bindgen(js_name = allowHiddenFrames)]
    pub(super) fn allow_hidden_frames();
}

pub(super) fn set_up(plugins: PluginGroupBuilder, window: &mut Window) -> PluginGroupBuilder {
    let canvas = mirror::prepare_canvas(words::CANVAS);
    connect_pointers(&canvas);
    window.canvas = Some(canvas);
    window.fit_canvas_to_parent = true;
    // The browser's own keyboard shortcuts keep working.
    window.prevent_default_event_handling = false;
    plugins
}

/// Nothing is left out here, since a page's audio already holds no device between sounds.
#[cfg(not(feature = "lean"))]
pub(super) fn standalone_plugins() -> PluginGroupBuilder {
    DefaultPlugins.build()
}

pub(super) fn plugin(app: &mut App) {
    connect_frames();
    app.add_plugins((events::plugin, mirror::plugin))
        .add_systems(Last, share);
}

fn share(mut requests: MessageReader<ClipboardRequest>) {
    for request in requests.read() {
        match request {
            ClipboardRequest::Copy { position, notice } => {
                let base = link_base().unwrap_or_default();
                let link = format!("{base}#{}", position.to_string().replace(' ', ","));
                let notice = notice.unwrap_or(words::LINK_COPIED);
                copy(&link, notice, words::COPY_THIS_LINK, CLOSE);
            }
            ClipboardRequest::CopyLink { link, notice } => {
                copy(link, notice, words::COPY_THIS_LINK, CLOSE);
            }
            ClipboardRequest::Paste => ask_for_paste(words::PASTE_HERE, CLOSE, words::OPEN),
        }
    }
}
