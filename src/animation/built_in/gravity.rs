//! In gravity, a mark falls into its cell.

use std::f32::consts::PI;

use super::{Effect, GameMotion};
use crate::prelude::*;

/// How many seconds a mark takes to fall through a whole column.
const FALL_TIME: f32 = 0.3;

pub(super) const MOTION: GameMotion = GameMotion {
    arrival: fall,
    winning_move: FALL_TIME,
};

/// The mark accelerates from the board's top edge, and then makes one small bounce.
fn fall(rules: Rules, cell: Cell) -> Animation {
    let height = f32::from(rules.height());
    let drop = height - f32::from(cell.row()) - 0.8;
    let fall = Animation::new(FALL_TIME * (drop / height).sqrt(), move |pose, t| {
        pose.offset.y += drop * (1.0 - t * t);
    });
    let bounce = Animation::new(0.14, move |pose, t| {
        pose.offset.y += 0.16 * (drop / height) * (PI * t).sin();
    });
    fall.named(Effect::FALL).then(bounce)
}
