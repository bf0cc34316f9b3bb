//! Placement: a `MoveEvent` becomes a mark on the board, or is refused.

use bevy::{ecs::message::MessageCursor, prelude::*};

use super::{Board, FilledCount, MarkPlaced, MoveRefused, Refusal, Turn, Winner};
use crate::rules::{Cell, Mark};

/// Asks to play `mark` in `cell`. It is the one way to make a move, for pointers, keys, the
/// computer and other plugins alike.
///
/// Write it in [`GameSystems::Input`](super::GameSystems::Input). The answer is a [`MarkPlaced`]
/// or a [`MoveRefused`]; a refused move changes nothing and is not kept for later.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveEvent {
    /// Where to play.
    pub cell: Cell,
    /// Who plays.
    pub mark: Mark,
}

/// Both systems below read through this one cursor, so that each move gets one answer.
#[derive(Resource, Default)]
pub(super) struct UnreadMoves(MessageCursor<MoveEvent>);

pub(super) fn place_mark(
    moves: Res<Messages<MoveEvent>>,
    mut unread: ResMut<UnreadMoves>,
    mut board: ResMut<Board>,
    mut filled: ResMut<FilledCount>,
    mut turn: ResMut<Turn>,
    winner: Res<Winner>,
    mut placed: MessageWriter<MarkPlaced>,
    mut refused: MessageWriter<MoveRefused>,
) {
    // One mark a frame, so that the outcome system sees every position.
    let mut has_placed = false;
    for &MoveEvent { cell, mark } in unread.0.read(&moves) {
        let reason = if winner.0.is_some() {
            Refusal::GameOver
        } else if !board.rules().contains(cell) {
            Refusal::OffBoard
        } else if board.get(cell).is_some() {
            Refusal::Taken
        } else if mark != turn.0 {
            Refusal::OutOfTurn
        } else if has_placed {
            Refusal::TooSoon
        } else {
            board.place(cell, mark);
            filled.0 += 1;
            turn.0 = mark.other();
            has_placed = true;
            debug!("{mark} plays {cell}");
            placed.write(MarkPlaced { cell, mark });
            continue;
        };
        refused.write(MoveRefused { cell, mark, reason });
    }
}

/// A move written in the frame in which the position is replaced may be meant for the old one.
/// This runs before placement and again at the end of that frame, so that none gets through.
pub(super) fn refuse_stale_moves(
    moves: Res<Messages<MoveEvent>>,
    mut unread: ResMut<UnreadMoves>,
    mut refused: MessageWriter<MoveRefused>,
) {
    for &MoveEvent { cell, mark } in unread.0.read(&moves) {
        refused.write(MoveRefused {
            cell,
            mark,
            reason: Refusal::Stale,
        });
    }
}
