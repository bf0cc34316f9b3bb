//! Adds an effect: confetti bursts from the winning line.

use std::f32::consts::TAU;

use bevy::prelude::*;
use tictactoe::prelude::*;

const PIECES: u8 = 14;

fn main() -> AppExit {
    App::new()
        .add_plugins((bevy_plugins(), TicTacToePlugins))
        .add_systems(Update, throw_confetti.in_set(AnimateSystems))
        .run()
}

fn throw_confetti(
    mut commands: Commands,
    mut ended: MessageReader<GameEnded>,
    view: BoardView,
    theme: Res<Theme>,
) {
    let lines = ended.read().flat_map(|ended| &ended.lines);
    let cells = lines.flat_map(|line| line.cells());
    for cell in cells.filter_map(|&cell| view.cell(cell)) {
        for piece in 0..PIECES {
            let speed = 0.7 + 0.25 * f32::from(piece % 3);
            let way = speed * Vec2::from_angle(TAU * f32::from(piece) / f32::from(PIECES));
            let flight = Animation::new(1.2, move |pose, t| {
                pose.offset = way * t - 0.5 * t.powi(4) * Vec2::Y;
                pose.rotation = way.to_angle() + 6.0 * t;
                pose.opacity = (8.0 * t).min(4.0 * (1.0 - t)).min(1.0);
            });
            let color = [theme.x, theme.o][usize::from(piece % 2)];
            let above_the_marks = Transform::from_xyz(0.0, 0.0, 10.0);
            commands
                .spawn((
                    Shape::bar(0.14, 0.05, color),
                    above_the_marks,
                    ChildOf(cell),
                ))
                .queue(
                    flight
                        .delay(0.2)
                        .ease(EaseFunction::QuadraticOut)
                        .then_despawn(),
                );
        }
    }
}
