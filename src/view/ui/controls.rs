//! The buttons that are always under the board. Another goes in `spawn_controls`, or in a plugin
//! of its own, as Hint does in `opponent/hint.rs`.
//!
//! To make a move, an action writes a `MoveEvent` for the mark that `HumanTurn` gives. For chance,
//! seed a `fastrand::Rng` with `game::session::from_clock`.

use bevy::prelude::*;

use super::{Area, Slot, button, width};
use crate::game::{GameCommand, GameState, History};
use crate::view::{Panel, words};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_controls);
}

fn spawn_controls(mut commands: Commands) {
    let can_undo = |history: Res<History>| history.can_undo();
    let can_redo = |history: Res<History>| history.can_redo();
    let is_unfinished = |history: Res<History>| !history.game().is_finished();
    let is_playing_here = in_state(GameState::Playing).and_then(is_players_own);
    // `Slot` gives the order, and `width` the size: pixels under the board, percent beside it.
    commands.spawn((
        button(words::UNDO, undo)
            .enabled_if(can_undo)
            .shown_if(is_players_own.or_else(is_unfinished)),
        (Slot(Area::Controls, 10), width(44, 25)),
    ));
    commands.spawn((
        button(words::REDO, redo)
            .enabled_if(can_redo)
            .shown_if(can_redo.or_else(is_playing_here)),
        (Slot(Area::Controls, 20), width(44, 25)),
    ));
    commands.spawn((
        button(words::NEW_GAME, new_game).shown_if(is_players_own),
        (Slot(Area::Controls, 90), width(76, 55)),
    ));
}

/// An extra that controls the game on the board has buttons of its own for leaving it.
pub(crate) fn is_players_own(history: Res<History>) -> bool {
    history.control().is_none()
}

pub(crate) fn undo(mut commands: Commands) {
    commands.write_message(GameCommand::Undo);
}

pub(crate) fn redo(mut commands: Commands) {
    commands.write_message(GameCommand::Redo);
}

pub(crate) fn new_game(mut commands: Commands) {
    commands.write_message(GameCommand::NewGame);
    commands.set_state_if_neq(Panel::Closed);
}
