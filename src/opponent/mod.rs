//! The engine at the table: the computer's moves, hints, and the review of a finished game.
//!
//! It thinks for a slice of each frame, on the frame's own thread, so that one piece of code serves
//! the desktop and the browser and the game never stops drawing.

mod computer;
mod hint;
mod offers;
mod review;
mod shared;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use fastrand::Rng;

pub(crate) use review::{Reviewer, step_review};
pub(crate) use shared::Opponent;

use crate::game::Winner;
use crate::game::session::from_clock;
use crate::view::{Review, screen};

/// Plays the computer's moves, and gives hints and reviews. Their buttons come with it.
#[derive(Default)]
pub struct OpponentPlugin {
    seed: Option<u64>,
}

impl OpponentPlugin {
    /// The computer's choices follow from `seed`, wherever the clock does not cut its search.
    /// By default they differ from run to run.
    pub fn seeded(seed: u64) -> Self {
        Self { seed: Some(seed) }
    }
}

impl Plugin for OpponentPlugin {
    fn build(&self, app: &mut App) {
        screen::require(app);
        let rng = Rng::with_seed(self.seed.unwrap_or_else(|| from_clock(0)));
        let engine = default();
        app.insert_resource(Opponent { engine, rng })
            .add_plugins((shared::plugin, computer::plugin))
            .add_plugins((hint::plugin, review::plugin, offers::plugin));
    }
}

/// Gives a hint or, after the end, opens the review.
pub(crate) fn advise(mut commands: Commands, winner: Res<Winner>, review: Option<Res<Reviewer>>) {
    match (winner.get(), review) {
        (None, _) => commands.run_system_cached(hint::ask_for_hint),
        (Some(_), None) => commands.set_state(Review::Open),
        (Some(_), Some(_)) => {}
    }
}
