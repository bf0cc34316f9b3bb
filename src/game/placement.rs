//! Placement: a `MoveEvent` becomes a mark on the board, or is refused.

use bevy::{ecs::message::MessageCursor, prelude::*};

use super::{Board, FilledCount, GameSystems, Turn};
use super::{MarkPlaced, MarkRemoved, MoveRefused, PositionSet, Refusal};
use crate::rules::{Cell, Mark};

pub(super) fn plugin(app: &mut App) {
    // `run_if` skips a system unless its condition holds, and `chain` runs systems in order.
    let refuse = || refuse_stale_moves.run_if(on_message::<PositionSet>);
    let place = (refuse(), place_mark).chain();
    app.add_message::<MoveEvent>()
        .init_resource::<UnreadMoves>()
        .add_systems(Update, place.in_set(GameSystems::Place))
        .add_systems(Last, refuse());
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

/// A message waits in a queue, in which each reader keeps its own place. Both systems below read
/// through this one cursor instead, so that each move gets one answer.
#[derive(Resource, Default)]
pub(super) struct UnreadMoves(MessageCursor<MoveEvent>);

/// A system is a function whose parameters name what it reads (`Res`) and writes (`ResMut`).
fn place_mark(
    moves: Res<Messages<MoveEvent>>,
    mut unread: ResMut<UnreadMoves>,
    mut board: ResMut<Board>,
    mut filled: ResMut<FilledCount>,
    mut turn: ResMut<Turn>,
    mut placed: MessageWriter<MarkPlaced>,
    mut removed: MessageWriter<MarkRemoved>,
    mut refused: MessageWriter<MoveRefused>,
) {
    // One mark a frame, so that the outcome system sees every position.
    let mut has_placed = false;
    for &MoveEvent { cell, mark } in unread.0.read(&moves) {
        // In some games a move also takes one of the mover's marks off the board.
        let leaving = board.0.leaving();
        // The rules are asked first, since Bevy takes any write to `board` for a change.
        let answer = match board.0.check(cell) {
            Err(illegal) => Err(Refusal::of(illegal)),
            Ok(()) if mark != turn.0 => Err(Refusal::OutOfTurn),
            Ok(()) if has_placed => Err(Refusal::TooSoon),
            Ok(()) => board.0.play(cell).map_err(Refusal::of),
        };
        if let Err(reason) = answer {
            refused.write(MoveRefused { cell, mark, reason });
            continue;
        }
        filled.0 = board.0.filled();
        turn.0 = board.0.turn();
        has_placed = true;
        debug!("{mark} plays {cell}");
        removed.write_batch(leaving.map(|cell| MarkRemoved { cell, mark }));
        placed.write(MarkPlaced { cell, mark });
    }
}

/// Undo, New game and links send `PositionSet`. A move of that frame may be meant for the old
/// position, so this runs before placement and again at the frame's end, and none gets through.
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
