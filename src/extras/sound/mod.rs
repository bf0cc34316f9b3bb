//! Turns the game's events into `PlaySound` messages, and plays those unless the game is muted.

mod asset;
mod game_sounds;
mod mute;
mod playing;
#[cfg(any(
    feature = "sound",
    target_os = "windows",
    target_os = "macos",
    target_arch = "wasm32"
))]
#[cfg_attr(target_arch = "wasm32", path = "speaker/browser.rs")]
mod speaker;

use bevy::prelude::*;

pub use {asset::Sound, game_sounds::GameSounds, playing::PlaySound};

use crate::options::Muted;

/// Plays a short sound for each mark, refusal, win and tie, and each [`PlaySound`] of yours, in
/// builds that have sound. It adds the mute button too.
pub struct SoundPlugin;

impl Plugin for SoundPlugin {
    fn build(&self, app: &mut App) {
        crate::view::require(app);
        app.add_message::<PlaySound>()
            .add_plugins(crate::save_parts::add_save_part::<Muted>);
        if !app.world().contains_resource::<AssetServer>() {
            return;
        }
        app.add_plugins((asset::plugin, playing::plugin, game_sounds::plugin));
        #[cfg(any(
            feature = "sound",
            target_os = "windows",
            target_os = "macos",
            target_arch = "wasm32"
        ))]
        app.add_plugins(speaker::plugin);
        if app.world().contains_resource::<playing::HasSpeaker>() {
            app.add_plugins(mute::plugin);
        }
    }
}
