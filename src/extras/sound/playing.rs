//! Receives `PlaySound` messages from the game and from plugins, and forwards them to the speaker.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::Sound;
use crate::options::Muted;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ReadySound>()
        .add_systems(PostUpdate, forward_sounds.in_set(ForwardSounds));
}

/// Asks to play a sound once. Nothing is heard while the game is [`Muted`].
///
/// A sound that is still loading plays once it has loaded, unless that takes over two seconds.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub struct PlaySound(pub Handle<Sound>);

/// This resource exists if the app can play sounds.
#[derive(Resource)]
#[allow(dead_code, reason = "a silent build never inserts it")]
pub(super) struct HasSpeaker;

/// A sound for the speaker to play now.
#[derive(Message, Asset, TypePath, Clone)]
#[allow(dead_code, reason = "a silent build never reads it")]
pub(super) struct ReadySound(pub Sound);

/// The system set, in [`PostUpdate`], that turns a [`PlaySound`] into a [`ReadySound`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ForwardSounds;

/// A sound that takes longer than this to load is not played.
const LOAD_LIMIT: Duration = Duration::from_secs(2);

fn forward_sounds(
    mut requests: MessageReader<PlaySound>,
    mut waiting: Local<Vec<(Handle<Sound>, Duration)>>,
    muted: Res<Muted>,
    speaker: Option<Res<HasSpeaker>>,
    time: Res<Time<Real>>,
    sounds: Res<Assets<Sound>>,
    server: Res<AssetServer>,
    mut ready: MessageWriter<ReadySound>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let now = time.elapsed();
    waiting.extend(requests.read().map(|request| (request.0.clone(), now)));
    if !waiting.is_empty() && speaker.is_none() {
        warn_once!("This build is silent. On Linux, turn on the game's `sound` feature.");
    }
    waiting.retain(|(handle, since)| {
        let is_wanted = speaker.is_some() && !muted.get() && now - *since < LOAD_LIMIT;
        let sound = sounds.get(handle).filter(|_| is_wanted);
        ready.write_batch(sound.cloned().map(ReadySound));
        is_wanted && sound.is_none() && server.load_state(handle).is_loading()
    });
    if !waiting.is_empty() {
        redraw.write(RequestRedraw);
    }
}
