//! Plays clips through Bevy's audio, in an app that has it.

mod on_demand;

use std::{collections::VecDeque, num::NonZero, time::Duration};

use bevy::{
    audio::{AddAudioSource, AudioPlugin, ChannelCount, Decodable, SampleRate, Source},
    prelude::*,
};

pub(super) use on_demand::OnDemandAudio;

use crate::{
    game::GameSystems,
    options::Device,
    sound::{Clip, SAMPLE_RATE},
};

/// With no sound device a clip never ends, so the oldest gives way to the newest.
const VOICES: usize = 8;

pub(super) fn plugin(app: &mut App) {
    if app.is_plugin_added::<AudioPlugin>() {
        app.world_mut().resource_mut::<Device>().has_sound = true;
        app.add_audio_source::<Clip>()
            .add_systems(Update, play.after(GameSystems::Present));
    }
}

fn play(
    mut commands: Commands,
    mut requests: MessageReader<Clip>,
    mut clips: ResMut<Assets<Clip>>,
    mut voices: Local<VecDeque<Entity>>,
) {
    for clip in requests.read() {
        let player = (
            Name::new("Sound"),
            AudioPlayer(clips.add(clip.clone())),
            PlaybackSettings::DESPAWN,
        );
        voices.push_back(commands.spawn(player).id());
        if voices.len() > VOICES
            && let Some(oldest) = voices.pop_front()
        {
            commands.entity(oldest).try_despawn();
        }
    }
}

pub(crate) struct Playback(std::vec::IntoIter<f32>);

impl Decodable for Clip {
    type Decoder = Playback;

    fn decoder(&self) -> Playback {
        Playback(Vec::from(&*self.0).into_iter())
    }
}

impl Iterator for Playback {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl Source for Playback {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
