//! The one way to play a sound, for the game and for plugins.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::Sound;
use crate::options::{Device, Muted};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Audible>()
        .add_systems(PostUpdate, pass_on_sounds.in_set(PassOnSounds));
}

/// Asks to play a sound once. Nothing is heard while the game is [`Muted`].
///
/// A sound that is still loading plays when it comes, unless that takes over two seconds.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub struct PlaySound(pub Handle<Sound>);

/// A sound for the platform to play now.
#[derive(Message, Asset, TypePath, Clone)]
#[allow(dead_code, reason = "a silent build never reads it")]
pub(crate) struct Audible(pub Sound);

/// In [`PostUpdate`], where requests become [`Audible`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PassOnSounds;

const PATIENCE: Duration = Duration::from_secs(2);

fn pass_on_sounds(
    mut requests: MessageReader<PlaySound>,
    mut waiting: Local<Vec<(Handle<Sound>, Duration)>>,
    muted: Res<Muted>,
    device: Res<Device>,
    time: Res<Time<Real>>,
    sounds: Res<Assets<Sound>>,
    server: Res<AssetServer>,
    mut audible: MessageWriter<Audible>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    waiting.extend(requests.read().map(|it| (it.0.clone(), time.elapsed())));
    if !waiting.is_empty() && !device.has_sound {
        warn_once!("This build is silent. On Linux, turn on the game's `sound` feature.");
    }
    waiting.retain(|(handle, since)| {
        let is_wanted = device.has_sound && !muted.get() && time.elapsed() - *since < PATIENCE;
        let sound = sounds.get(handle).filter(|_| is_wanted);
        audible.write_batch(sound.cloned().map(Audible));
        is_wanted && sound.is_none() && server.load_state(handle).is_loading()
    });
    if !waiting.is_empty() {
        redraw.write(RequestRedraw);
    }
}
