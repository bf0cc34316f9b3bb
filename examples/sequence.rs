//! Chains, loops and stops animations: marks grow, shrink and spin, and the winning ones pulse.

use std::f32::consts::TAU;

use bevy::prelude::*;
use tictactoe::prelude::*;

fn main() -> AppExit {
    let built_in = BuiltInAnimations::default().without(Effect::Mark);
    let systems = (bring_in, calm_down, pulse).chain();
    App::new()
        .add_plugins((bevy_plugins(), TicTacToePlugins.set(built_in)))
        .add_systems(Update, systems.in_set(AnimateSystems))
        .run()
}

fn bring_in(mut commands: Commands, mut placed: MessageReader<MarkPlaced>, view: BoardView) {
    for mark in placed.read().filter_map(|placed| view.mark(placed.cell)) {
        let grow = Animation::new(0.18, |pose, t| pose.scale *= 0.2.lerp(1.35, t));
        let shrink = Animation::new(0.15, |pose, t| pose.scale *= 1.35.lerp(1.0, t));
        let spin_like_a_coin = Animation::new(0.5, |pose, t| pose.scale.x *= (TAU * t).cos());
        let all = grow.then(shrink).then(spin_like_a_coin);
        commands.entity(mark).queue(all.ease(EaseFunction::SineOut));
    }
}

fn pulse(mut commands: Commands, mut ended: MessageReader<GameEnded>, view: BoardView) {
    let lines = ended.read().flat_map(|ended| &ended.lines);
    let cells = lines.flat_map(|line| line.cells());
    for mark in cells.filter_map(|&cell| view.mark(cell)) {
        let swell = Animation::new(0.45, |pose, t| pose.scale *= 1.0 + 0.18 * t);
        let pulse = swell.ease(EaseFunction::SineInOut).ping_pong().repeat();
        // A mark may lie on two lines. Stopping first keeps it to one pulse.
        commands
            .entity(mark)
            .queue(StopAnimation::named("pulse"))
            .queue(pulse.delay(0.9).named("pulse"));
    }
}

/// A loop goes with its mark, but Undo leaves most of the line on the board.
fn calm_down(
    mut commands: Commands,
    mut set: MessageReader<PositionSet>,
    marks: Query<Entity, With<PlacedMark>>,
) {
    for mark in set.read().flat_map(|_| &marks) {
        commands.entity(mark).queue(StopAnimation::named("pulse"));
    }
}
