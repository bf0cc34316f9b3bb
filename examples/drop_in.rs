//! Replaces how marks appear: they drop into their cells and bounce.

use bevy::prelude::*;
use tictactoe::prelude::*;

fn main() -> AppExit {
    let built_in = BuiltInAnimations::default().without(Effect::Mark);
    App::new()
        .add_plugins((bevy_plugins(), TicTacToePlugins.set(built_in)))
        .add_systems(Update, drop_marks.in_set(AnimateSystems))
        .run()
}

fn drop_marks(mut commands: Commands, mut placed: MessageReader<MarkPlaced>, view: BoardView) {
    for mark in placed.read().filter_map(|placed| view.mark(placed.cell)) {
        let fall = Animation::new(0.6, |pose, t| {
            pose.offset.y += 0.8 * (1.0 - t);
            pose.opacity *= (0.2 + 2.0 * t).min(1.0);
        });
        commands
            .entity(mark)
            .queue(fall.ease(EaseFunction::BounceOut));
    }
}
