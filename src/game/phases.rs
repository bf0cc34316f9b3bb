//! The phases of a frame, which are system sets, and of a game, which are states.

use bevy::{prelude::*, state::app::StatesPlugin};

/// The phases of a frame, chained in this order in [`Update`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameSystems {
    /// Players and plugins write [`MoveEvent`](super::MoveEvent)s and
    /// [`GameCommand`](super::GameCommand)s.
    Input,
    /// Commands are carried out, and at most one mark is placed.
    Place,
    /// The [`Winner`](super::Winner) is decided.
    Outcome,
    /// The view, the animations and the sounds are updated to show what has happened.
    Present,
}

/// Whether the game goes on. It follows [`Winner`](super::Winner) one frame later, as Bevy's states do.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Reflect)]
pub enum GameState {
    /// Nobody has won, and another move is possible.
    #[default]
    Playing,
    /// The game is won or tied.
    GameOver,
}

use crate::inspectors::ShowToInspectors;

pub(super) fn plugin(app: &mut App) {
    use GameSystems::{Input, Outcome, Place, Present};

    if !app.is_plugin_added::<StatesPlugin>() {
        app.add_plugins(StatesPlugin);
    }
    app.configure_sets(Update, (Input, Place, Outcome, Present).chain())
        .init_state::<GameState>()
        .show_to_inspectors::<State<GameState>>();
}
