//! The game-over screen. `OnEnter` runs once as a state begins, and an entity with `DespawnOnExit`
//! leaves when it ends, whether by Undo, New game or a link.
//!
//! New game and the opponent's Hint and Review follow the same state, each where it is declared.

use bevy::prelude::*;

use super::{Area, Slot, button, width};
use crate::game::{GameCommand, GameState, Winner};
use crate::view::words;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::GameOver), spawn_result);
}

fn spawn_result(mut commands: Commands) {
    commands.spawn((
        button(words::REMATCH, rematch),
        (Slot(Area::Controls, 80), width(64, 40)),
        DespawnOnExit(GameState::GameOver),
    ));
}

pub(crate) fn rematch(mut commands: Commands, winner: Res<Winner>) {
    if winner.get().is_some() {
        commands.write_message(GameCommand::Rematch);
    }
}
