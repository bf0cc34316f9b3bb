//! In ultimate, the small board that must be played in pulses.

use bevy::prelude::*;
use tictactoe::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, pulse.in_set(AnimateSystems));
}

/// The loop needs no stop, since the tint is despawned when the play moves on.
fn pulse(mut commands: Commands, tints: Query<(Entity, &PlayableBoard), Added<PlayableBoard>>) {
    for (tint, _) in tints.iter().filter(|(_, board)| board.is_forced) {
        let glow = Animation::new(0.6, |pose, t| pose.opacity *= 1.0 + t);
        let pulse = glow.ease(EaseFunction::SineInOut).ping_pong().repeat();
        commands.entity(tint).queue(pulse);
    }
}
