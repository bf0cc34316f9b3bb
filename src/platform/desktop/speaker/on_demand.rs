//! Plays clips without Bevy's audio, which holds the sound device from launch to exit. That keeps
//! the device awake, and can take a headset away from a phone.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use bevy::{audio::Decodable, prelude::*};
use rodio::DeviceSinkBuilder;

use crate::game::GameSystems;
use crate::options::{Device, Options};
use crate::sound::Clip;

/// How many sounds may wait or play at once.
pub(super) const VOICES: usize = 8;

/// The device is kept for this long after a sound starts, so that quick moves share one opening.
/// No sound is longer than a second.
const HOLD: Duration = Duration::from_secs(3);

/// A sound that had to wait longer for the device is past its moment.
const STALE: Duration = Duration::from_secs(1);

/// Stands in for `AudioPlugin`.
pub(in crate::platform) struct OnDemandAudio;

enum Request {
    Play(Clip, Instant),
    LetGo,
}

/// Opening a device can be slow, so a thread does it.
#[derive(Resource)]
struct Speaker(SyncSender<Request>);

impl Plugin for OnDemandAudio {
    fn build(&self, _app: &mut App) {}

    /// The game's own plugins come after this one.
    fn finish(&self, app: &mut App) {
        let Some(mut device) = app.world_mut().get_resource_mut::<Device>() else {
            return;
        };
        device.has_sound = true;
        let (sender, requests) = mpsc::sync_channel(VOICES);
        thread::spawn(move || serve(&requests));
        app.insert_resource(Speaker(sender))
            .add_message::<Clip>()
            .add_systems(Update, play.after(GameSystems::Present));
    }
}

fn play(mut clips: MessageReader<Clip>, options: Res<Options>, speaker: Res<Speaker>) {
    for clip in clips.read() {
        let request = Request::Play(clip.clone(), Instant::now());
        _ = speaker.0.try_send(request);
    }
    if options.is_changed() && !options.sound {
        _ = speaker.0.try_send(Request::LetGo);
    }
}

fn serve(requests: &Receiver<Request>) {
    while let Ok(first) = requests.recv() {
        if matches!(first, Request::LetGo) {
            continue;
        }
        // With no device the game plays in silence, and tries again at the next sound.
        let Ok(mut device) = DeviceSinkBuilder::open_default_sink() else {
            continue;
        };
        device.log_on_drop(false);
        let mut next = Some(first);
        while let Some(Request::Play(clip, asked)) = next {
            if asked.elapsed() < STALE {
                device.mixer().add(clip.decoder());
            }
            next = requests.recv_timeout(HOLD).ok();
        }
    }
}
