//! Sound: facts become `PlaySound` messages, and those that are not muted go to the platform.

mod asset;
mod game_sounds;
pub(crate) mod mute;
mod playing;

use bevy::prelude::*;

pub use asset::Sound;
pub use game_sounds::GameSounds;
pub use playing::PlaySound;
#[allow(unused_imports, reason = "only a desktop with sound needs the set")]
pub(crate) use playing::{Audible, PassOnSounds};

use crate::view::screen;

/// Plays a short sound for each mark, refusal, win and tie, and each [`PlaySound`] of yours, in
/// builds that have sound. The mute button comes with it.
pub struct SoundPlugin;

impl Plugin for SoundPlugin {
    fn build(&self, app: &mut App) {
        screen::require(app);
        app.add_message::<PlaySound>();
        // An app without assets has no platform either, and so no speaker.
        if app.is_plugin_added::<AssetPlugin>() {
            app.add_plugins((asset::plugin, playing::plugin))
                .add_plugins((game_sounds::plugin, mute::plugin));
        }
    }
}
