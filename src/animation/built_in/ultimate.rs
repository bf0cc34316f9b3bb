//! In ultimate, a small board dims once it is won or tied, and a won one gets its large mark.

use bevy::prelude::*;

use super::{DRAW_TIME, Effect, GameMotion, dim, draw_by_pen};
use crate::prelude::*;

/// A winning move is drawn first, and then the large mark of the board that it has won.
pub(super) const MOTION: GameMotion = GameMotion {
    arrival: draw_by_pen,
    winning_move: 2.5 * DRAW_TIME,
};

fn small_board_of(cell: Cell) -> (u8, u8) {
    (cell.column() / 3, cell.row() / 3)
}

/// Whether this cell is in a small board that is won or full.
pub(super) fn is_closed(board: &Board, won: &[WonBoard], cell: Cell) -> bool {
    let is_beside = |other: &Cell| small_board_of(*other) == small_board_of(cell);
    let is_full =
        || (board.rules().cells().filter(is_beside)).all(|other| board.get(other).is_some());
    let is_won = won.iter().any(|won| won.contains(cell));
    board.rules().variant() == Variant::Ultimate && (is_won || is_full())
}

pub(super) fn close_small_boards(
    mut commands: Commands,
    mut placed: MessageReader<MarkPlaced>,
    board: Res<Board>,
    boards: Query<(Entity, &WonBoard)>,
    marks: Query<(Entity, &PlacedMark, &Shape)>,
) {
    for placed in placed.read() {
        let won = Vec::from_iter(boards.iter().map(|(_, &won)| won));
        if !is_closed(&board, &won, placed.cell) {
            continue;
        }
        for (entity, _) in boards.iter().filter(|(_, won)| won.contains(placed.cell)) {
            let draw = Animation::new(1.5 * DRAW_TIME, |pose, t| pose.drawn = t);
            let draw = draw.delay(DRAW_TIME).ease(EaseFunction::SineOut);
            Effect::WonBoard.start(&mut commands, entity, draw);
        }
        for (entity, mark, shape) in &marks {
            if small_board_of(mark.cell) == small_board_of(placed.cell) {
                Effect::WonBoard.start(&mut commands, entity, dim(shape).delay(DRAW_TIME));
            }
        }
    }
}
