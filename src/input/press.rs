//! A press on a cell becomes a `MoveEvent`. Next, `game/placement.rs` reads it.

use bevy::prelude::*;

use super::gestures::Gestures;
use crate::game::MoveEvent;
use crate::view::{BoardCell, HumanTurn};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(observe_cell);
}

/// An observer is a system that runs when its event happens: here, when the view spawns a cell.
fn observe_cell(cell: On<Add, BoardCell>, mut commands: Commands) {
    commands.entity(cell.entity).observe(play_cell);
}

/// Bevy's picking finds the entity under the mouse or a finger, and triggers `Pointer` events on
/// it. This one is `Press`, since `Click` is lost when the pointer moves and clicks in one frame.
fn play_cell(
    press: On<Pointer<Press>>,
    cells: Query<&BoardCell>,
    human: HumanTurn,
    mut gestures: Gestures,
    mut moves: MessageWriter<MoveEvent>,
) {
    // A second finger is not meant as a move, and a very small cell waits for a second tap.
    if gestures.is_meant(&press)
        && let Ok(&BoardCell { cell }) = cells.get(press.entity)
        && let Some(mark) = human.mark()
        && gestures.confirms(&press, cell)
    {
        // It only asks. Whether the move is legal is for placement to find out.
        moves.write(MoveEvent { cell, mark });
    }
}
