//! A web page. What only JavaScript can do is in `web/bridge/`, which `wasm-bindgen` ships with
//! the game.

mod events;
mod job;
mod mirror;
mod storage;

use bevy::{app::PluginGroupBuilder, prelude::*};
use wasm_bindgen::prelude::*;

pub(super) use job::Job;
pub use storage::Store;

use super::{Clip, SAMPLE_RATE};
use crate::{
    game::Board,
    interface::{Action, Reviewing},
};

#[wasm_bindgen(module = "/web/bridge/page.js")]
extern "C" {
    #[wasm_bindgen(js_name = linkBase)]
    fn link_base() -> String;
    fn copy(text: &str);
    #[wasm_bindgen(js_name = askForPaste)]
    fn ask_for_paste();
    #[wasm_bindgen(js_name = reportRenderError)]
    pub(super) fn report_render_error(cause: &str);
}

#[wasm_bindgen(module = "/web/bridge/sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = connectSound)]
    fn connect_sound();
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(samples: &[f32], rate: u32);
}

pub(super) fn bevy_plugins(window: Window) -> PluginGroupBuilder {
    let window = Window {
        canvas: Some(mirror::prepare_canvas()),
        fit_canvas_to_parent: true,
        resize_constraints: default(),
        // The browser keeps its own keys.
        prevent_default_event_handling: false,
        ..window
    };
    DefaultPlugins.set(WindowPlugin {
        primary_window: Some(window),
        ..default()
    })
}

/// The page's own audio rests between sounds as it is.
pub(super) fn with_audio_on_demand(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins
}

pub(super) fn plugin(app: &mut App) {
    connect_sound();
    app.add_plugins((events::plugin, mirror::plugin))
        .add_systems(Last, (share, play));
}

fn share(mut actions: MessageReader<Action>, board: Res<Board>, reviewing: Res<Reviewing>) {
    for action in actions.read() {
        match action {
            Action::Share => {
                copy(&format!(
                    "{}#{}",
                    link_base(),
                    reviewing.position(&board).to_string().replace(' ', ",")
                ));
            }
            Action::Paste => ask_for_paste(),
            _ => {}
        }
    }
}

/// Web Audio plays on a thread of its own, so a slow frame cannot make a sound stutter.
fn play(mut clips: MessageReader<Clip>) {
    for clip in clips.read() {
        play_sound(&clip.0, SAMPLE_RATE);
    }
}
