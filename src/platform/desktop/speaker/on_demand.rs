//! Plays sounds without Bevy's audio, which holds the sound device from launch to exit. That keeps
//! the device awake, and can take a headset away from a phone.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use bevy::{audio::Decodable, prelude::*};
use rodio::DeviceSinkBuilder;

use crate::options::{Device, Muted};
use crate::sound::Audible;

/// How many sounds may wait or play at once.
pub(super) const VOICES: usize = 8;

/// The device is kept for this long after the last sound, so that quick moves share one opening.
const HOLD: Duration = Duration::from_secs(2);

/// A sound that had to wait longer for the device is past its moment.
const STALE: Duration = Duration::from_secs(1);

/// Stands in for `AudioPlugin`.
pub(in crate::platform) struct OnDemandAudio;

enum Request {
    Play(Audible, Instant),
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
            .add_message::<Audible>()
            .add_systems(Last, play);
    }
}

fn play(mut sounds: MessageReader<Audible>, muted: Res<Muted>, speaker: Res<Speaker>) {
    for sound in sounds.read() {
        let request = Request::Play(sound.clone(), Instant::now());
        _ = speaker.0.try_send(request);
    }
    if muted.is_changed() && muted.get() {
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
        let (mut next, mut quiet_at) = (Some(first), Instant::now());
        while let Some(Request::Play(sound, asked)) = next {
            let now = Instant::now();
            if now - asked < STALE {
                device.mixer().add(sound.decoder());
                quiet_at = quiet_at.max(now + Duration::from_secs_f32(sound.0.seconds()));
            }
            next = requests.recv_timeout(quiet_at - now + HOLD).ok();
        }
    }
}
