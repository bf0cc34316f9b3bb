//! A sound as an asset: computed from notes, or read from a WAV file.

use std::{f32::consts::TAU, ops::RangeInclusive, sync::Arc};

use bevy::asset::{AssetLoader, LoadContext, io::Reader};
use bevy::prelude::*;
use hound::{SampleFormat, WavReader};

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Sound>().register_asset_loader(WavLoader);
}

/// A short sound, in mono. Make one from [notes](Self::notes), or load a WAV file with Bevy's
/// `AssetServer`.
#[derive(Asset, TypePath, Clone, Debug)]
pub struct Sound {
    pub(crate) samples: Arc<[f32]>,
    /// Samples per second.
    pub(crate) rate: u32,
}

const MAX_SECONDS: u32 = 60;

/// The sample rates that every browser supports.
const RATES: RangeInclusive<u32> = 8_000..=96_000;

const LOUDNESS: f32 = 0.16;

/// The seconds that a note takes to reach full volume. A slower start is dull; a faster one clicks.
const ATTACK: f32 = 0.004;

impl Sound {
    /// Makes soft notes like the game's own. Each is given as its start and length in seconds, and
    /// its pitch in hertz. The sound is cut off after a minute.
    pub fn notes(notes: &[(f32, f32, f32)]) -> Self {
        const RATE: f32 = 44_100.0;
        let ends = notes.iter().map(|(start, length, _)| start + length);
        let seconds = ends.fold(0.0, f32::max).min(MAX_SECONDS as f32);
        let mut samples = vec![0.0; (seconds * RATE) as usize];
        for &(start, length, pitch) in notes.iter().filter(|(.., pitch)| pitch.is_finite()) {
            let note = samples.iter_mut().skip((start * RATE) as usize);
            // A note is a sine wave plus a little of its octave. It starts quickly and fades out.
            for (index, sample) in note.take((length * RATE) as usize).enumerate() {
                let time = index as f32 / RATE;
                let remaining = 1.0 - time / length;
                let phase = TAU * pitch * time;
                let tone = phase.sin() + 0.25 * remaining * (2.0 * phase).sin();
                *sample += LOUDNESS * (time / ATTACK).min(1.0) * remaining.powi(3) * tone;
            }
        }
        Self {
            samples: samples.into(),
            rate: RATE as u32,
        }
    }

    /// Returns how long the sound lasts.
    pub fn seconds(&self) -> f32 {
        self.samples.len() as f32 / self.rate as f32
    }
}

#[derive(TypePath)]
struct WavLoader;

impl AssetLoader for WavLoader {
    type Asset = Sound;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, file: &mut dyn Reader, (): &(), _: &mut LoadContext<'_>) -> Result<Sound> {
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).await?;
        let wav = WavReader::new(&*bytes)?;
        let spec = wav.spec();
        let rate = spec.sample_rate;
        if !RATES.contains(&rate) {
            return Err(format!("its sample rate of {rate} Hz is outside 8 to 96 kHz").into());
        }
        if wav.duration() > MAX_SECONDS * rate {
            return Err("it is longer than a minute".into());
        }
        let full_scale = 2_f32.powi(i32::from(spec.bits_per_sample) - 1);
        let samples: Result<Vec<f32>, _> = match spec.sample_format {
            SampleFormat::Float => wav.into_samples().collect(),
            SampleFormat::Int => (wav.into_samples::<i32>())
                .map(|sample| Ok(sample? as f32 / full_scale))
                .collect(),
        };
        let samples = samples.map_err(|error| match error {
            hound::Error::IoError(_) => "it is cut short".into(),
            other => BevyError::from(other),
        });
        let to_mono = |channels: &[f32]| channels.iter().sum::<f32>() / channels.len() as f32;
        let samples = samples?.chunks(spec.channels.into()).map(to_mono).collect();
        Ok(Sound { samples, rate })
    }
}
