//! Opens the sound device only while there is something to play. Bevy's audio holds it from launch
//! to exit, which keeps the device awake and can take a shared headset away from a phone.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use bevy::{audio::Decodable, prelude::*};
use rodio::DeviceSinkBuilder;

use super::ReadySound;
use crate::options::Muted;

/// How many sounds may wait or play at once.
pub(super) const MAX_VOICES: usize = 8;

/// The device stays open this long after the last sound, so that quick moves need not reopen it.
const KEEP_OPEN: Duration = Duration::from_secs(2);

/// A sound that has waited longer than this for the device is not played.
const MAX_DELAY: Duration = Duration::from_secs(1);

enum SpeakerCommand {
    Play(ReadySound, Instant),
    CloseDevice,
}

/// Opening a device can be slow, so a thread does it.
#[derive(Resource)]
struct SpeakerThread(SyncSender<SpeakerCommand>);

pub(super) fn plugin(app: &mut App) {
    let (sender, commands) = mpsc::sync_channel(MAX_VOICES);
    thread::spawn(move || serve(&commands));
    app.insert_resource(SpeakerThread(sender))
        .add_systems(Last, play);
}

fn play(mut sounds: MessageReader<ReadySound>, muted: Res<Muted>, speaker: Res<SpeakerThread>) {
    for sound in sounds.read() {
        let command = SpeakerCommand::Play(sound.clone(), Instant::now());
        _ = speaker.0.try_send(command);
    }
    if muted.is_changed() && muted.get() {
        _ = speaker.0.try_send(SpeakerCommand::CloseDevice);
    }
}

fn serve(commands: &Receiver<SpeakerCommand>) {
    while let Ok(first) = commands.recv() {
        if matches!(first, SpeakerCommand::CloseDevice) {
            continue;
        }
        // With no device the game plays in silence, and tries again at the next sound.
        let Ok(mut device) = DeviceSinkBuilder::open_default_sink() else {
            continue;
        };
        device.log_on_drop(false);
        let mut next = Some(first);
        let mut quiet_at = Instant::now();
        while let Some(SpeakerCommand::Play(sound, asked_at)) = next {
            let now = Instant::now();
            if now - asked_at < MAX_DELAY {
                device.mixer().add(sound.decoder());
                quiet_at = quiet_at.max(now + Duration::from_secs_f32(sound.0.seconds()));
            }
            next = commands.recv_timeout(quiet_at - now + KEEP_OPEN).ok();
        }
    }
}
