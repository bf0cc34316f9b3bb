//! The state beyond the present position: the player's games, who plays them, and the score.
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

pub(crate) use commands::{HeldRequest, Request, Restore};
pub(crate) use control::{Allowed, Control, SetControl};
pub(crate) use game::{EarlyEnd, Game, GameId, Matchup, Origin, Timestamp};
pub(crate) use kept::{Change, FINISHED_GAMES_KEPT, KeptGames};
pub use players::{Player, PlayerError, Players};
pub(crate) use score::{Tallies, Tally};
pub use {commands::GameCommand, history::History, score::Score};

use super::{GameSystems, MarkPlaced, PositionSet, outcome, placement};
use crate::inspectors::ShowToInspectors;

pub(super) fn plugin(app: &mut App) {
    let run_commands = commands::run_commands.before(placement::refuse_stale_moves);
    let record = editor::record_move.run_if(on_message::<MarkPlaced>);
    let correct = editor::correct_result.run_if(on_message::<PositionSet>);
    let record = (record, correct).chain().after(outcome::announce_outcome);
    app.insert_resource(History::new())
        .insert_resource(Score(default()))
        .init_resource::<KeptGames>()
        .add_message::<GameCommand>()
        .add_message::<Request>()
        .add_message::<HeldRequest>()
        .add_message::<Restore>()
        .add_message::<SetControl>()
        .add_message::<Change>()
        .add_systems(Update, run_commands.in_set(GameSystems::Place))
        .add_systems(Update, record.in_set(GameSystems::Outcome));
    app.show_to_inspectors::<History>()
        .show_to_inspectors::<Score>();
}

/// Returns a hash of the present time and `salt`, for use as a random seed.
pub(crate) fn seed_from_clock(salt: u32) -> u64 {
    let mut hasher = DefaultHasher::new();
    (SystemTime::now(), salt).hash(&mut hasher);
    hasher.finish()
}
