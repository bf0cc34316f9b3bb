//! A ring spreads from the cell of a refused move.

use bevy::prelude::*;
use tictactoe::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, ripple.in_set(AnimateSystems));
}

fn ripple(
    mut commands: Commands,
    mut refused: MessageReader<MoveRefused>,
    view: BoardView,
    theme: Res<Theme>,
) {
    for cell in refused.read().filter_map(|refused| view.cell(refused.cell)) {
        let spread = Animation::new(0.4, |pose, t| {
            pose.scale *= 1.0 + t;
            pose.opacity *= 1.0 - t;
        });
        let ring = Shape::mark(Mark::O, theme.muted);
        commands
            .spawn((ring, Transform::from_xyz(0.0, 0.0, 10.0), ChildOf(cell)))
            .queue(spread.then_despawn());
    }
}
