//! The game as ECS: four resources, one message that plays a move, and two systems.
//!
//! ```text
//! MoveEvent ─▶ place_mark ─▶ decide_outcome ─▶ status text, GameState, facts
//!              Board         Winner
//!              FilledCount
//!              Turn
//! ```
//!
//! Read `placement.rs`, then `outcome.rs`. Everyone may read the resources; only this module can
//! write them.

mod commands;
mod facts;
mod history;
mod outcome;
mod placement;
mod players;
mod resources;
mod score;

use bevy::{prelude::*, state::app::StatesPlugin};

pub use commands::GameCommand;
pub(crate) use commands::Restore;
pub use facts::{Cause, GameEnded, MarkPlaced, MoveRefused, PositionSet, Refusal};
pub use history::History;
pub(crate) use history::{GAMES_KEPT, Game, from_clock};
pub use placement::MoveEvent;
pub use players::{Player, PlayerError, Players};
pub use resources::{Board, FilledCount, Turn, Winner};
pub use score::Score;
pub(crate) use score::{Pairing, Tallies, Tally};

use crate::rules::Rules;

/// The rules as systems. It needs no window: add it to any [`App`] and write [`MoveEvent`]s.
pub struct GamePlugin;

/// The phases of a frame, chained in this order in [`Update`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameSystems {
    /// Players and plugins write [`MoveEvent`]s and [`GameCommand`]s.
    Input,
    /// Commands are carried out, and at most one mark is placed.
    Place,
    /// The [`Winner`] is decided.
    Outcome,
    /// All that is only for show follows the facts.
    Present,
}

/// Whether the game goes on. It follows [`Winner`] one frame later, as Bevy's states do.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameState {
    /// Nobody has won, and the board has an empty cell.
    #[default]
    Playing,
    /// The game is won or tied.
    GameOver,
}

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        use GameSystems::{Input, Outcome, Place, Present};

        if !app.is_plugin_added::<StatesPlugin>() {
            app.add_plugins(StatesPlugin);
        }
        app.insert_resource(Board::empty(Rules::CLASSIC))
            .insert_resource(Turn(crate::rules::Mark::X))
            .insert_resource(Winner(None))
            .insert_resource(FilledCount(0))
            .insert_resource(History::new())
            .insert_resource(Score(default()))
            .init_resource::<placement::UnreadMoves>()
            .init_state::<GameState>()
            .add_message::<MoveEvent>()
            .add_message::<GameCommand>()
            .add_message::<Restore>()
            .add_message::<MarkPlaced>()
            .add_message::<MoveRefused>()
            .add_message::<GameEnded>()
            .add_message::<PositionSet>();

        let refuse_stale_moves = || placement::refuse_stale_moves.run_if(on_message::<PositionSet>);
        let place = (
            commands::run_commands,
            refuse_stale_moves(),
            placement::place_mark,
        );
        let outcome = (
            outcome::decide_outcome,
            history::record_move,
            score::count_game,
        );
        app.configure_sets(Update, (Input, Place, Outcome, Present).chain())
            .add_systems(Update, place.chain().in_set(Place))
            .add_systems(
                Update,
                outcome
                    .chain()
                    .in_set(Outcome)
                    .run_if(resource_changed::<Board>),
            )
            .add_systems(Last, refuse_stale_moves());
    }
}
