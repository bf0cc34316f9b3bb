//! The sounds. Each is a few soft notes, computed here when it is first needed.

use std::{f32::consts::TAU, sync::Arc};

use bevy::{platform::collections::HashMap, prelude::*};

use crate::game::{GameEnded, GameSystems, MarkPlaced, MoveRefused, Refusal};
use crate::options::{Device, Options};
use crate::rules::{Mark, Outcome};
use crate::view::ui::{Area, Caption, Slot, button, choices, heading, icon_width, icons};
use crate::view::{Panel, ViewSystems, screen, words};

/// Plays a short sound for each mark, refusal, win and tie, in builds that have sound. The mute
/// button comes with it.
pub struct SoundPlugin;

pub(crate) const SAMPLE_RATE: u32 = 44_100;

/// Mono samples, for the platform to play now.
#[derive(Message, Asset, TypePath, Clone)]
#[allow(dead_code, reason = "a silent build never reads them")]
pub(crate) struct Clip(pub Arc<[f32]>);

/// Those that have been computed.
#[derive(Resource, Default)]
pub(crate) struct Clips(HashMap<Sound, Clip>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sound {
    Mark(Mark),
    Refusal,
    Win,
    Tie,
}

const LOUDNESS: f32 = 0.16;

/// A slower start is dull, and a faster one clicks.
const ATTACK: f32 = 0.004;

impl Plugin for SoundPlugin {
    fn build(&self, app: &mut App) {
        screen::require(app);
        let play = play_sounds.run_if(is_available).after(ViewSystems);
        let in_options = spawn_in_options.run_if(is_available);
        app.init_resource::<Clips>()
            .add_message::<Clip>()
            .add_systems(Startup, spawn_in_top_bar.run_if(is_available))
            .add_systems(OnEnter(Panel::LookPage), in_options)
            .add_systems(Update, play.in_set(GameSystems::Present));
    }
}

pub(crate) fn is_available(clips: Option<Res<Clips>>, device: Res<Device>) -> bool {
    clips.is_some() && device.has_sound
}

pub(crate) fn toggle(mut options: ResMut<Options>) {
    options.sound = !options.sound;
}

fn mute_button() -> impl Bundle {
    let caption = |options: Res<Options>| match options.sound {
        true => Caption::icon(icons::SOUND_ON, words::SOUND),
        false => Caption::icon(icons::SOUND_OFF, words::SOUND),
    };
    button(words::SOUND, toggle)
        .caption_from(caption)
        .checked_if(|options: Res<Options>| options.sound)
}

fn spawn_in_top_bar(mut commands: Commands) {
    commands.spawn((mute_button(), Slot(Area::TopBar, 60), icon_width()));
}

fn spawn_in_options(mut commands: Commands) {
    commands.spawn((heading(words::SOUND), Slot(Area::Panel, 0)));
    commands.spawn((choices([mute_button()]), Slot(Area::Panel, 1)));
}

impl Sound {
    /// Each note's start and length in seconds, and its pitch in hertz.
    fn notes(self) -> &'static [(f32, f32, f32)] {
        match self {
            // Two lines, two notes.
            Self::Mark(Mark::X) => &[(0.0, 0.09, 659.3), (0.07, 0.12, 784.0)],
            Self::Mark(Mark::O) => &[(0.0, 0.22, 523.3)],
            Self::Refusal => &[(0.0, 0.08, 196.0), (0.09, 0.1, 185.0)],
            // The end of a game waits for the last mark's own sound.
            Self::Win => &[
                (0.2, 0.2, 523.3),
                (0.3, 0.2, 659.3),
                (0.4, 0.2, 784.0),
                (0.5, 0.5, 1046.5),
            ],
            Self::Tie => &[(0.25, 0.3, 440.0), (0.45, 0.45, 392.0)],
        }
    }

    /// A sine with a little of its octave, struck and left to die away, like a marimba's bar.
    fn samples(self) -> Arc<[f32]> {
        let rate = SAMPLE_RATE as f32;
        let ends = self.notes().iter().map(|(start, length, _)| start + length);
        let mut samples = vec![0.0; (ends.fold(0.0, f32::max) * rate) as usize];
        for &(start, length, pitch) in self.notes() {
            let note = samples.iter_mut().skip((start * rate) as usize);
            for (index, sample) in note.take((length * rate) as usize).enumerate() {
                let time = index as f32 / rate;
                let left = 1.0 - time / length;
                let tone =
                    (TAU * pitch * time).sin() + 0.25 * left * (2.0 * TAU * pitch * time).sin();
                *sample += LOUDNESS * (time / ATTACK).min(1.0) * left.powi(3) * tone;
            }
        }
        samples.into()
    }
}

fn play_sounds(
    mut placed: MessageReader<MarkPlaced>,
    mut refused: MessageReader<MoveRefused>,
    mut ended: MessageReader<GameEnded>,
    options: Res<Options>,
    mut made: ResMut<Clips>,
    mut clips: MessageWriter<Clip>,
) {
    let marks = placed.read().map(|placed| Sound::Mark(placed.mark));
    let refusals = refused.read().filter(|it| it.reason == Refusal::Taken);
    let ends = ended.read().map(|it| match it.outcome {
        Outcome::Win(_) => Sound::Win,
        Outcome::Tie => Sound::Tie,
    });
    let sounds = marks.chain(refusals.map(|_| Sound::Refusal)).chain(ends);
    for sound in sounds.filter(|_| options.sound) {
        let clip = made.0.entry(sound).or_insert_with(|| Clip(sound.samples()));
        clips.write(clip.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_short_soft_and_free_of_clicks() {
        let (x, o) = (Sound::Mark(Mark::X), Sound::Mark(Mark::O));
        for sound in [x, o, Sound::Refusal, Sound::Win, Sound::Tie] {
            let samples = sound.samples();
            let peak = samples.iter().map(|it| it.abs()).fold(0.0, f32::max);
            assert!((0.1..0.3).contains(&peak), "peak {peak}");
            assert!(samples.len() <= SAMPLE_RATE as usize);
            assert!(samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3);
            assert!(samples.windows(2).all(|it| (it[1] - it[0]).abs() < 0.06));
        }
    }
}
