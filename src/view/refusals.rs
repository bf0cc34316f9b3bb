//! Shows a notice that says why a move was refused, when the board may not make that clear.

use bevy::prelude::*;

use crate::game::{Board, GameSystems, MoveRefused};
use crate::ui::Notice;
use crate::view::view_of;

pub(super) fn plugin(app: &mut App) {
    // This runs before `DismissNotice`, or its notice would still count as new in the next frame.
    let explain = explain_refusals.after(GameSystems::Place);
    app.add_systems(Update, explain.before(GameSystems::Outcome));
}

fn explain_refusals(
    mut refused: MessageReader<MoveRefused>,
    board: Res<Board>,
    mut notice: ResMut<Notice>,
) {
    for refused in refused.read() {
        if refused.reason.is_about_the_cell()
            && let Some(why) = view_of(board.rules()).explain_refusal(board.as_position(), refused)
        {
            notice.show(why);
        }
    }
}
