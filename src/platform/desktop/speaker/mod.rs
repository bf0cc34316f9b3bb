//! Plays clips through Bevy's audio, in an app that has it.

mod on_demand;

use std::{collections::VecDeque, num::NonZero};

use bevy::audio::{AddAudioSource, AudioPlugin, Decodable};
use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;

pub(super) use on_demand::OnDemandAudio;
use on_demand::VOICES;

use crate::game::GameSystems;
use crate::options::Device;
use crate::sound::{Clip, SAMPLE_RATE};

pub(super) fn plugin(app: &mut App) {
    if app.is_plugin_added::<AudioPlugin>() {
        app.world_mut().resource_mut::<Device>().has_sound = true;
        app.add_audio_source::<Clip>()
            .add_systems(Update, play.after(GameSystems::Present));
    }
}

/// With no sound device a clip never ends, so the oldest gives way to the newest.
fn play(
    mut commands: Commands,
    mut requests: MessageReader<Clip>,
    mut clips: ResMut<Assets<Clip>>,
    mut voices: Local<VecDeque<Entity>>,
) {
    for clip in requests.read() {
        let player = AudioPlayer(clips.add(clip.clone()));
        let sound = (Name::new("Sound"), player, PlaybackSettings::DESPAWN);
        voices.push_back(commands.spawn(sound).id());
        if voices.len() > VOICES
            && let Some(oldest) = voices.pop_front()
        {
            commands.entity(oldest).try_despawn();
        }
    }
}

impl Decodable for Clip {
    type Decoder = SamplesBuffer;

    fn decoder(&self) -> SamplesBuffer {
        let (mono, rate) = const { (NonZero::<u16>::MIN, NonZero::new(SAMPLE_RATE).unwrap()) };
        SamplesBuffer::new(mono, rate, &*self.0)
    }
}
