//! The game as ECS: four resources, one message that plays a move, and two systems.
//!
//! ```text
//! MoveEvent ─▶ place_mark ─▶ decide_outcome ─▶ status text, GameState, GameEnded
//!              Board         Winner
//!              FilledCount
//!              Turn
//! ```
//!
//! Read `placement.rs`, then `outcome.rs`. `session/` has the players, their games and the score.

mod facts;
mod outcome;
mod phases;
mod placement;
mod resources;
pub(crate) mod session;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub(crate) use facts::ShownInstead;
pub use facts::{Cause, GameEnded, MarkPlaced, MarkRemoved, MoveRefused, PositionSet, Refusal};
pub use phases::{GameState, GameSystems};
pub use placement::MoveEvent;
pub use resources::{Board, FilledCount, Turn, Winner};
pub use session::{GameCommand, History, Player, PlayerError, Players, Score};

/// The rules as systems. It needs no window: add it to any [`App`] and write [`MoveEvent`]s.
pub struct GamePlugin;

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        // A function that takes `&mut App` is a plugin too. Each file has one for what it adds.
        app.add_plugins((phases::plugin, resources::plugin, facts::plugin))
            .add_plugins((placement::plugin, outcome::plugin, session::plugin));
    }
}
