//! Each mark swoops in slowly, and the computer waits for it before it replies.

use bevy::prelude::*;
use tictactoe::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, swoop.in_set(AnimateSystems));
}

fn swoop(mut commands: Commands, mut placed: MessageReader<MarkPlaced>, view: BoardView) {
    for mark in placed.read().filter_map(|placed| view.mark(placed.cell)) {
        let swoop = Animation::new(1.5, |pose, t| {
            pose.scale *= 2.5.lerp(1.0, t);
            pose.rotation += 6.0 * (1.0 - t);
        });
        let swoop = swoop.ease(EaseFunction::CubicInOut).delay_computer();
        commands.entity(mark).queue(swoop);
    }
}
