//! A web page. What only JavaScript can do is in `web/bridge/`, which `wasm-bindgen` ships with
//! the game.

mod events;
mod language;
#[cfg(feature = "lean")]
mod lean;
mod mirror;

use std::time::Duration;

use bevy::{app::PluginGroupBuilder, prelude::*};
use wasm_bindgen::prelude::*;

pub(crate) use events::page_sender;
#[cfg(feature = "lean")]
pub(super) use lean::standalone_plugins;

use crate::language::{Phrase, Words, phrase};
use crate::view::share::{ClipboardRequest, PageAddress};

#[wasm_bindgen(module = "/web/bridge/page.js")]
extern "C" {
    #[wasm_bindgen(js_name = linkBase)]
    pub(crate) fn link_base() -> Option<String>;
    fn copy(text: &str, notice: &str, title: &str, close: &str);
    #[wasm_bindgen(js_name = askForPaste)]
    fn ask_for_paste(title: &str, close: &str, open: &str);
    #[wasm_bindgen(js_name = reportRenderError)]
    fn show_render_error(cause: &str, message: &str);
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

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(action: JsValue, milliseconds: u32);
}

pub(super) fn call_after(delay: Duration, action: impl FnOnce() + 'static) {
    set_timeout(Closure::once_into_js(action), delay.as_millis() as u32);
}

pub(super) fn set_up(plugins: PluginGroupBuilder, window: &mut Window) -> PluginGroupBuilder {
    let canvas = mirror::prepare_canvas();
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
    super::default_plugins()
}

pub(super) fn plugin(app: &mut App) {
    connect_frames();
    app.insert_resource(PageAddress(link_base().unwrap_or_default()));
    app.add_plugins((events::plugin, language::plugin, mirror::plugin))
        .add_systems(Last, share);
}

/// The page's script gets the cause in English, and the player a sentence in their language.
pub(super) fn report_render_error(cause: Phrase, world: &World) {
    let message = phrase("render-error").with("cause", cause.clone());
    let translated = world
        .get_resource()
        .map(|words: &Words| words.say(&message));
    show_render_error(
        &cause.to_string(),
        &translated.unwrap_or_else(|| message.to_string()),
    );
}

fn share(mut requests: MessageReader<ClipboardRequest>, words: Res<Words>) {
    let say = |phrase| words.say(&phrase);
    let copy = |link: &str, notice| {
        copy(
            link,
            &say(notice),
            &say(phrase("copy-this-link")),
            &say(phrase("close")),
        );
    };
    for request in requests.read().cloned() {
        match request {
            ClipboardRequest::Copy { position, notice } => {
                let base = link_base().unwrap_or_default();
                let link = format!("{base}#{}", position.to_string().replace(' ', ","));
                copy(&link, notice.unwrap_or(phrase("link-copied")));
            }
            ClipboardRequest::CopyLink { link, notice } => copy(&link, notice),
            ClipboardRequest::Paste => {
                let [title, close, open] =
                    [phrase("paste-here"), phrase("close"), phrase("open")].map(say);
                ask_for_paste(&title, &close, &open);
            }
        }
    }
}
