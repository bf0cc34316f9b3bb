//! What outlives a position: the player's games, who plays them, and the score.
//!
//! | file | job |
//! |---|---|
//! | `game.rs` | one game, as a value |
//! | `history.rs` | the game on the board, with its Undo and Redo |
//! | `control.rs` | who controls that game, and what they allow |
//! | `kept.rs`, `score.rs` | all the games, and the count of their results |
//! | `commands.rs`, `links.rs` | everything but a move that changes any of these |
//! | `editor.rs` | the one way in which they are changed |

mod commands;
mod control;
mod editor;
mod game;
mod history;
mod kept;
mod links;
mod players;
mod score;

use std::hash::{DefaultHasher, Hash, Hasher};

use bevy::prelude::*;
use web_time::SystemTime;

pub use commands::GameCommand;
pub(crate) use commands::{HeldRequest, Request, Restore};
pub(crate) use control::{Allowed, Control, SetControl};
pub(crate) use game::{Game, GameId, Matchup, Origin, Stop, Timestamp};
pub use history::History;
pub(crate) use kept::{Change, FINISHED_GAMES_KEPT, KeptGames};
pub use players::{Player, PlayerError, Players};
pub use score::Score;
pub(crate) use score::{Tallies, Tally};

use super::{GameSystems, MarkPlaced, outcome, placement};

pub(super) fn plugin(app: &mut App) {
    let obey = commands::run_commands.before(placement::refuse_stale_moves);
    let record = editor::record_move.run_if(on_message::<MarkPlaced>);
    let record = record.after(outcome::decide_outcome);
    app.insert_resource(History::new())
        .insert_resource(Score(default()))
        .init_resource::<KeptGames>()
        .register_type::<History>()
        .register_type::<Score>()
        .add_message::<GameCommand>()
        .add_message::<Request>()
        .add_message::<HeldRequest>()
        .add_message::<Restore>()
        .add_message::<SetControl>()
        .add_message::<Change>()
        .add_systems(Update, obey.in_set(GameSystems::Place))
        .add_systems(Update, record.in_set(GameSystems::Outcome));
}

/// A number that differs from one instant to the next and, within an instant, with the `salt`.
pub(crate) fn from_clock(salt: u32) -> u64 {
    let mut hasher = DefaultHasher::new();
    (SystemTime::now(), salt).hash(&mut hasher);
    hasher.finish()
}
