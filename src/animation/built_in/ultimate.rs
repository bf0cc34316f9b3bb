//! In ultimate, a small board that is won gets its large mark.

use bevy::prelude::*;

use super::{DRAW_TIME, GameMotion, dim, draw_by_pen};
use crate::prelude::*;

/// A winning move is drawn first, and then the large mark of the board that it has won.
pub(super) const MOTION: GameMotion = GameMotion {
    arrival: draw_by_pen,
    winning_move: 2.5 * DRAW_TIME,
};

pub(super) fn draw_won_boards(
    mut commands: Commands,
    mut placed: MessageReader<MarkPlaced>,
    boards: Query<(Entity, &WonBoard)>,
    marks: Query<(Entity, &PlacedMark, &Shape)>,
) {
    for placed in placed.read() {
        for (entity, won) in boards.iter().filter(|(_, won)| won.contains(placed.cell)) {
            let draw = Animation::new(1.5 * DRAW_TIME, |pose, t| pose.drawn = t);
            let draw = draw.delay(DRAW_TIME).ease(EaseFunction::SineOut);
            commands.entity(entity).queue(draw);
            for (mark, _, shape) in marks.iter().filter(|(_, mark, _)| won.contains(mark.cell)) {
                commands.entity(mark).queue(dim(shape).delay(DRAW_TIME));
            }
        }
    }
}
