//! The sounds. Each is a few soft notes, computed here when it is first needed.

use std::{f32::consts::TAU, sync::Arc};

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{
    game::{GameEnded, GameSystems, MarkPlaced, MoveRefused, Refusal},
    interface::{self, Device, Options},
    platform::{Clip, SAMPLE_RATE},
    rules::{Mark, Outcome},
};

/// Plays a short sound for each mark, refusal, win and tie, in builds that have sound.
pub struct SoundPlugin;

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
        interface::require(app);
        app.add_message::<Clip>()
            .add_systems(Update, play_sounds.in_set(GameSystems::Present));
    }
}

impl Sound {
    /// Each note's start and length in seconds, and its pitch in hertz.
    fn notes(self) -> &'static [(f32, f32, f32)] {
        match self {
            // Two strokes, two notes.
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
        let end = self
            .notes()
            .iter()
            .map(|(start, length, _)| start + length)
            .fold(0.0, f32::max);
        let mut samples = vec![0.0; (end * rate) as usize];
        for &(start, length, pitch) in self.notes() {
            let note = samples
                .iter_mut()
                .skip((start * rate) as usize)
                .take((length * rate) as usize);
            for (index, sample) in note.enumerate() {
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
    (options, device): (Res<Options>, Res<Device>),
    mut made: Local<HashMap<Sound, Arc<[f32]>>>,
    mut clips: MessageWriter<Clip>,
) {
    let marks = placed.read().map(|placed| Sound::Mark(placed.mark));
    let refusals = refused
        .read()
        .filter(|it| it.reason == Refusal::Taken)
        .map(|_| Sound::Refusal);
    let ends = ended.read().map(|it| {
        if it.outcome == Outcome::Tie {
            Sound::Tie
        } else {
            Sound::Win
        }
    });
    for sound in marks
        .chain(refusals)
        .chain(ends)
        .filter(|_| options.sound && device.has_sound)
    {
        clips.write(Clip(
            made.entry(sound).or_insert_with(|| sound.samples()).clone(),
        ));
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
            let peak = samples
                .iter()
                .map(|sample| sample.abs())
                .fold(0.0, f32::max);
            assert!((0.1..0.3).contains(&peak), "peak {peak}");
            assert!(samples.len() <= SAMPLE_RATE as usize);
            assert!(samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3);
            assert!(
                samples
                    .windows(2)
                    .all(|pair| (pair[1] - pair[0]).abs() < 0.06)
            );
        }
    }
}
