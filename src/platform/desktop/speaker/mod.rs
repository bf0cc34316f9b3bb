//! Plays sounds through Bevy's audio, in an app that has it.

mod on_demand;

use std::{collections::VecDeque, num::NonZero};

use bevy::audio::{AddAudioSource, AudioPlugin, Decodable};
use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;

pub(super) use on_demand::OnDemandAudio;
use on_demand::VOICES;

use crate::options::{Device, Muted};
use crate::sound::{Audible, PassOnSounds};

pub(super) fn plugin(app: &mut App) {
    if app.is_plugin_added::<AudioPlugin>() {
        app.world_mut().resource_mut::<Device>().has_sound = true;
        let play = play.after(PassOnSounds).before(TransformSystems::Propagate);
        app.add_audio_source::<Audible>()
            .add_systems(PostUpdate, play);
    }
}

/// With no sound device a sound never ends, so the oldest gives way to the newest.
fn play(
    mut commands: Commands,
    mut requests: MessageReader<Audible>,
    muted: Res<Muted>,
    mut sounds: ResMut<Assets<Audible>>,
    mut voices: Local<VecDeque<Entity>>,
) {
    for sound in requests.read() {
        let player = AudioPlayer(sounds.add(sound.clone()));
        let sound = (Name::new("Sound"), player, PlaybackSettings::DESPAWN);
        voices.push_back(commands.spawn(sound).id());
    }
    let too_many = voices
        .len()
        .saturating_sub(if muted.get() { 0 } else { VOICES });
    for oldest in voices.drain(..too_many) {
        commands.entity(oldest).try_despawn();
    }
}

impl Decodable for Audible {
    type Decoder = SamplesBuffer;

    fn decoder(&self) -> SamplesBuffer {
        let rate = NonZero::new(self.0.rate).expect("a sound's rate is checked as it is made");
        SamplesBuffer::new(NonZero::<u16>::MIN, rate, &*self.0.samples)
    }
}
