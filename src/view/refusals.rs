//! Why a move was refused, where a look at the board may not tell.

use bevy::prelude::*;

use super::{Notice, words};
use crate::game::{Board, GameSystems, MoveRefused};
use crate::rules::Variant;

pub(super) fn plugin(app: &mut App) {
    // Before notices are dismissed, or this one would still count as new in the next frame.
    let explain = explain_refusals.after(GameSystems::Place);
    app.add_systems(Update, explain.before(GameSystems::Outcome));
}

/// In the classic game, the shake of the mark that is in the way says enough.
fn explain_refusals(
    mut refused: MessageReader<MoveRefused>,
    board: Res<Board>,
    mut notice: ResMut<Notice>,
) {
    for it in refused.read().filter(|it| it.reason.is_about_the_cell()) {
        if board.rules().variant() != Variant::Classic {
            notice.show(words::refusal(board.as_position(), it.cell, it.reason));
        }
    }
}
