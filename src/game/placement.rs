//! Placement: a `MoveEvent` becomes a mark on the board, or is refused. `outcome.rs` runs next.
//!
//! `board.0` is a `Position`, a plain Rust value that knows the rules. Its `check` says whether a
//! move is legal, and its `play` makes the move.
//!
//! A message is a value that one system writes and others read later. The view and the sounds read
//! the `MarkPlaced`, `MarkRemoved` and `MoveRefused` messages that are written here.

use bevy::{ecs::message::MessageCursor, prelude::*};

use super::{Board, FilledCount, GameSystems, Turn, Winner};
use super::{Cause, MarkPlaced, MarkRemoved, MoveRefused, PositionSet, Refusal};
use crate::rules::{Cell, Mark};

pub(super) fn plugin(app: &mut App) {
    // `run_if` skips a system unless its condition holds, and `chain` runs systems in order.
    // Bevy runs the `Update` schedule in every frame, and `Last` at the end of the frame.
    let refuse_stale = || refuse_stale_moves.run_if(position_was_replaced);
    let place = (refuse_stale(), place_mark).chain();
    app.add_message::<MoveEvent>()
        .init_resource::<UnreadMoves>()
        .add_systems(Update, place.in_set(GameSystems::Place))
        .add_systems(Last, refuse_stale());
}

/// Asks to play `mark` in `cell`. It is the one way to make a move, for pointers, keys, the
/// computer and other plugins alike.
///
/// Write it in or before [`GameSystems::Input`]. The answer is a [`MarkPlaced`] or a
/// [`MoveRefused`]; a refused move changes nothing and is not kept for later.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveEvent {
    /// Where to play.
    pub cell: Cell,
    /// Who plays.
    pub mark: Mark,
}

/// How far the queue of `MoveEvent`s has been read. Usually each system has its own `MessageReader`
/// and sees every message. The two systems below share this cursor, so only one answers each move.
#[derive(Resource, Default)]
pub(super) struct UnreadMoves(MessageCursor<MoveEvent>);

/// A system is a function whose parameters name what it reads (`Res`) and writes (`ResMut`).
fn place_mark(
    moves: Res<Messages<MoveEvent>>,
    mut unread: ResMut<UnreadMoves>,
    mut board: ResMut<Board>,
    mut filled: ResMut<FilledCount>,
    mut turn: ResMut<Turn>,
    winner: Res<Winner>,
    mut placed: MessageWriter<MarkPlaced>,
    mut removed: MessageWriter<MarkRemoved>,
    mut refused: MessageWriter<MoveRefused>,
) {
    // Only one mark is placed in a frame, so that the outcome system sees every position.
    let mut has_placed = false;
    for &MoveEvent { cell, mark } in unread.0.read(&moves) {
        // In some games a move also takes one of the mover's marks off the board.
        let vanishing_cell = board.0.leaving();
        // `check` first: Bevy counts any `&mut` use of `Board` as a change, even a refused `play`.
        let answer = match board.0.check(cell) {
            _ if winner.0.is_some() => Err(Refusal::GameOver),
            Err(illegal) => Err(Refusal::from_illegal(illegal)),
            Ok(()) if mark != turn.0 => Err(Refusal::OutOfTurn),
            Ok(()) if has_placed => Err(Refusal::TooSoon),
            Ok(()) => board.0.play(cell).map_err(Refusal::from_illegal),
        };
        if let Err(reason) = answer {
            refused.write(MoveRefused { cell, mark, reason });
            continue;
        }
        filled.0 = board.0.filled();
        turn.0 = board.0.turn();
        has_placed = true;
        debug!("{mark} plays {cell}");
        removed.write_batch(vanishing_cell.map(|cell| MarkRemoved { cell, mark }));
        placed.write(MarkPlaced { cell, mark });
    }
}

/// A step of a review sends `PositionSet` too, but changes only the picture.
fn position_was_replaced(mut set: MessageReader<PositionSet>) -> bool {
    set.read().filter(|set| set.cause != Cause::Review).count() > 0
}

/// Undo, New game and links replace the position, and send `PositionSet`. A move that is written in
/// that frame may be meant for the old position, so this system refuses it. It runs before placement,
/// and again at the end of the frame for moves that were written later.
pub(super) fn refuse_stale_moves(
    moves: Res<Messages<MoveEvent>>,
    mut unread: ResMut<UnreadMoves>,
    mut refused: MessageWriter<MoveRefused>,
) {
    let reason = Refusal::Stale;
    for &MoveEvent { cell, mark } in unread.0.read(&moves) {
        refused.write(MoveRefused { cell, mark, reason });
    }
}
