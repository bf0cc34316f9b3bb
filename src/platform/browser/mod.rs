//! A web page. What only JavaScript can do is in `web/bridge/`, which `wasm-bindgen` ships with
//! the game.

mod events;
#[cfg(feature = "lean")]
mod lean;
mod mirror;
pub(crate) mod page;
mod storage;
mod wire;
mod worker;

use bevy::{app::PluginGroupBuilder, prelude::*};
use wasm_bindgen::prelude::*;

#[cfg(feature = "lean")]
pub(super) use lean::standalone_plugins;
pub use storage::Store;
pub(crate) use wire::Wire;
pub(crate) use worker::Worker;

use crate::options::Muted;
use crate::sound::Audible;
use crate::view::ui::share::ClipboardRequest;
use crate::view::words;

#[wasm_bindgen(module = "/web/bridge/page.js")]
extern "C" {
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

#[wasm_bindgen(module = "/web/bridge/sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = connectSound)]
    fn connect_sound();
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = stopSounds)]
    fn stop_sounds();
}

pub(super) fn set_up(plugins: PluginGroupBuilder, window: Window) -> PluginGroupBuilder {
    let canvas = mirror::prepare_canvas(words::CANVAS);
    connect_pointers(&canvas);
    let window = Window {
        canvas: Some(canvas),
        fit_canvas_to_parent: true,
        resize_constraints: default(),
        // The browser keeps its own keys.
        prevent_default_event_handling: false,
        ..window
    };
    plugins.set(WindowPlugin {
        primary_window: Some(window),
        ..default()
    })
}

/// The page's own audio rests between sounds as it is.
#[cfg(not(feature = "lean"))]
pub(super) fn standalone_plugins() -> PluginGroupBuilder {
    DefaultPlugins.build()
}

pub(super) fn plugin(app: &mut App) {
    connect_sound();
    page::connect_frames();
    app.add_plugins((events::plugin, mirror::plugin))
        .add_systems(Last, (share, play));
}

fn share(mut requests: MessageReader<ClipboardRequest>) {
    for request in requests.read() {
        match request {
            ClipboardRequest::Copy { position, notice } => {
                let base = page::link_base().unwrap_or_default();
                let link = format!("{base}#{}", position.to_string().replace(' ', ","));
                let notice = notice.unwrap_or(words::LINK_COPIED);
                copy(&link, notice, words::COPY_THIS_LINK, words::CLOSE);
            }
            ClipboardRequest::CopyLink { link, notice } => {
                copy(link, notice, words::COPY_THIS_LINK, words::CLOSE);
            }
            ClipboardRequest::Paste => ask_for_paste(words::PASTE_HERE, words::CLOSE, words::OPEN),
        }
    }
}

/// Web Audio plays on a thread of its own, so a slow frame cannot make a sound stutter.
fn play(mut sounds: MessageReader<Audible>, muted: Res<Muted>) {
    for Audible(sound) in sounds.read() {
        play_sound(&sound.samples, sound.rate);
    }
    if muted.is_changed() && muted.get() {
        stop_sounds();
    }
}
