//! The speaker on a desktop. It uses Bevy's audio if the app has that. The web uses `browser.rs`.

mod on_demand;

use std::{collections::VecDeque, num::NonZero};

use bevy::audio::{AddAudioSource, AudioPlugin, Decodable};
use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;

use on_demand::MAX_VOICES;

use super::playing::{ForwardSounds, HasSpeaker, ReadySound};
use crate::options::Muted;
use crate::platform::SoundDeviceIsFree;

pub(super) fn plugin(app: &mut App) {
    if app.is_plugin_added::<AudioPlugin>() {
        let play = play
            .after(ForwardSounds)
            .before(TransformSystems::Propagate);
        app.insert_resource(HasSpeaker)
            .add_audio_source::<ReadySound>()
            .add_systems(PostUpdate, play);
    } else if app.is_plugin_added::<SoundDeviceIsFree>() {
        app.insert_resource(HasSpeaker)
            .add_plugins(on_demand::plugin);
    }
}

/// Stops the oldest sounds if there are too many, since with no sound device they would never end.
fn play(
    mut commands: Commands,
    mut requests: MessageReader<ReadySound>,
    muted: Res<Muted>,
    mut sounds: ResMut<Assets<ReadySound>>,
    mut voices: Local<VecDeque<Entity>>,
) {
    for sound in requests.read() {
        let player = AudioPlayer(sounds.add(sound.clone()));
        let sound = (Name::new("Sound"), player, PlaybackSettings::DESPAWN);
        voices.push_back(commands.spawn(sound).id());
    }
    let allowed = if muted.get() { 0 } else { MAX_VOICES };
    let too_many = voices.len().saturating_sub(allowed);
    for oldest in voices.drain(..too_many) {
        commands.entity(oldest).try_despawn();
    }
}

impl Decodable for ReadySound {
    type Decoder = SamplesBuffer;

    fn decoder(&self) -> SamplesBuffer {
        let rate = NonZero::new(self.0.rate).expect("a sound's rate is checked as it is made");
        SamplesBuffer::new(NonZero::<u16>::MIN, rate, &*self.0.samples)
    }
}
