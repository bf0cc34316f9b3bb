//! Undo plays a sound. On Linux it needs `--features sound`.

use bevy::prelude::*;
use tictactoe::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, blip_at_undo);
}

fn blip_at_undo(
    mut commands: Commands,
    mut set: MessageReader<PositionSet>,
    mut sounds: ResMut<Assets<Sound>>,
) {
    if set.read().any(|set| set.cause == Cause::Undo) {
        // Each note's start and length in seconds, and its pitch in hertz.
        let blip = Sound::notes(&[(0.0, 0.1, 440.0), (0.08, 0.15, 330.0)]);
        commands.write_message(PlaySound(sounds.add(blip)));
    }
}
