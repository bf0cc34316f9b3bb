//! The speaker in a web page.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::playing::{HasSpeaker, ReadySound};
use crate::options::Muted;

#[wasm_bindgen(module = "/web/bridge/sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = connectSound)]
    fn connect_sound();
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = stopSounds)]
    fn stop_sounds();
}

pub(super) fn plugin(app: &mut App) {
    connect_sound();
    app.insert_resource(HasSpeaker).add_systems(Last, play);
}

/// Web Audio plays on a thread of its own, so a slow frame cannot make a sound stutter.
fn play(mut sounds: MessageReader<ReadySound>, muted: Res<Muted>) {
    for ReadySound(sound) in sounds.read() {
        play_sound(&sound.samples, sound.rate);
    }
    if muted.is_changed() && muted.get() {
        stop_sounds();
    }
}
