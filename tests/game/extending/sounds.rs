//! Sounds of a plugin's own.

use std::{io::Cursor, time::Duration};

use bevy::asset::LoadState;
use hound::{SampleFormat, WavSpec, WavWriter};

use super::*;

fn wav(channels: u16, sample_rate: u32, bits_per_sample: u16, seconds: f32) -> Vec<u8> {
    let is_float = bits_per_sample == 32;
    let spec = WavSpec {
        channels,
        sample_rate,
        bits_per_sample,
        sample_format: [SampleFormat::Int, SampleFormat::Float][usize::from(is_float)],
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut bytes, spec).unwrap();
    for _ in 0..(seconds * sample_rate as f32) as u32 * u32::from(channels) {
        match is_float {
            true => writer.write_sample(0.1_f32).unwrap(),
            false => writer.write_sample(10).unwrap(),
        }
    }
    writer.finalize().unwrap();
    bytes.into_inner()
}

/// The sound's length, or the fault that Bevy would log.
fn load(bytes: Vec<u8>) -> Result<f32, String> {
    let folder = Folder::holding("a.wav", bytes);
    let mut game = TestGame::windowed_on(folder.as_assets(false), TestGame::plugins());
    let handle: Handle<Sound> = game.get::<AssetServer>().load("a.wav");
    loop {
        game.frame_of(Duration::ZERO);
        if let Some(sound) = game.get::<Assets<Sound>>().get(&handle) {
            return Ok(sound.seconds());
        }
        if let LoadState::Failed(error) = game.get::<AssetServer>().load_state(&handle) {
            return Err(error.to_string());
        }
    }
}

#[test]
fn each_usual_kind_of_wav_loads() {
    for (channels, rate, bits) in [
        (1, 8_000, 8),
        (2, 44_100, 16),
        (2, 48_000, 24),
        (1, 96_000, 32),
    ] {
        assert_eq!(load(wav(channels, rate, bits, 0.25)), Ok(0.25));
    }
}

#[test]
fn a_bad_wav_names_its_fault() {
    for (bytes, fault) in [
        (b"ID3 and so an MP3".to_vec(), "no RIFF tag"),
        (wav(1, 8_000, 16, 1.0)[..1000].to_vec(), "cut short"),
        (wav(1, 4_000, 16, 1.0), "4000 Hz"),
        (wav(1, 8_000, 8, 61.0), "longer than a minute"),
    ] {
        let error = load(bytes).unwrap_err();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn notes_that_make_no_sense_are_left_out() {
    let odd = [f32::NAN, f32::INFINITY, -1.0, 0.0];
    for notes in odd.map(|it| [(it, 0.0, 440.0), (0.0, 0.5, it), (0.0, it.min(0.1), 440.0)]) {
        assert!((0.5..=60.0).contains(&Sound::notes(&notes).seconds()));
    }
}

#[test]
#[cfg(feature = "sound")]
fn a_plugins_sound_plays_unless_muted_and_can_take_the_place_of_the_games() {
    let mut game = at_rest();
    let sound = game.run(
        |mut assets: ResMut<Assets<Sound>>, mut own: ResMut<GameSounds>| {
            let sound = assets.add(Sound::notes(&[(0.0, 1.0, 440.0)]));
            (own.x, own.o, own.win) = (None, None, Some(sound.clone()));
            sound
        },
    );
    let playing = |game: &mut TestGame| game.all::<PlaybackSettings>().len();
    game.keys("m");
    game.write(PlaySound(sound.clone()));
    game.play(WIN);
    assert!(game.get::<Muted>().get() && playing(&mut game) == 0);

    game.keys("m n");
    game.play("c1 a3 b1 b3");
    assert!(!game.get::<Muted>().get() && playing(&mut game) == 0);
    game.play("a1");
    assert_eq!(playing(&mut game), 1);
    game.write(PlaySound(sound));
    game.frame();
    assert_eq!(playing(&mut game), 2);
}
