//! A press on a cell becomes a `MoveEvent` message. Next, `game/placement.rs` reads that message.
//!
//! Each cell is an entity with a `BoardCell` component, which says which cell it is. Bevy's picking
//! finds the entity under the mouse or a finger, and triggers `Pointer` events on it.

use bevy::prelude::*;

use super::gestures::{Gesture, PressFilter};
use super::taps::Tap;
use crate::game::MoveEvent;
use crate::view::{BoardCell, Mover};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(observe_cell);
}

/// An observer is a function that Bevy runs when an event happens. This one runs when a cell's
/// entity is spawned, and gives that entity two observers of its own.
///
/// The mouse plays on `Press`, since a `Click` is lost if the mouse moves and clicks in one frame.
/// A finger, or a mouse that could be dragging the board, plays on release: our own `Tap` event.
fn observe_cell(cell: On<Add, BoardCell>, mut commands: Commands) {
    commands
        .entity(cell.entity)
        .observe(play_cell::<Press>)
        .observe(play_cell::<Tap>);
}

/// `G` is `Press` or `Tap`. Bevy supplies the arguments: a `Query` looks up entities' components,
/// and a `MessageWriter` queues messages for other systems to read. `Mover` and `PressFilter` are
/// our own bundles of such arguments.
fn play_cell<G: Gesture>(
    press: On<Pointer<G>>,
    cells: Query<&BoardCell>,
    mut mover: Mover,
    mut filter: PressFilter,
    mut moves: MessageWriter<MoveEvent>,
) {
    // The filter drops right clicks, and the accidental second half of a double click.
    if filter.accepts(&press)
        // `aim` gives the pressed cell itself, unless the game makes marks fall down a column.
        && let Ok(cell) = cells.get(press.entity).map(|hit| mover.position().aim(hit.cell))
        // There is a mark to play only if it is the turn of a person at this screen.
        && let Some(mark) = mover.mark()
        // A finger must tap a very small cell twice.
        && filter.confirms(&press, cell)
        // In a review the move is only tried out, and the game stays as it is.
        && !mover.sends_to_review(cell)
    {
        // This only asks for the move. Placement checks whether it is legal.
        moves.write(MoveEvent { cell, mark });
    }
}
