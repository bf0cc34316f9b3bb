//! Uses the engine for the computer's moves, for hints, and for the review of a finished game.
//!
//! The engine thinks for a few milliseconds of each frame, on the main thread. That way the same
//! code runs on the desktop and in the browser, and the game never stops drawing.

mod computer;
mod hint;
mod levels;
mod offers;
mod review;
#[cfg(test)]
mod tests;
mod words;

use std::time::Duration;

use bevy::prelude::*;
use fastrand::Rng;

use crate::language::{Phrase, phrase};
use crate::ui::{icon_button, icons::Icon};
use crate::view::{Advice, Review};
use crate::{engine::Engine, game::session::seed_from_clock, prelude::*};

/// How long the engine thinks in each frame.
const SLICE: Duration = Duration::from_millis(5);

/// A search is cut off after this long, so that the answer comes within a second.
const SEARCH_LIMIT: Duration = Duration::from_millis(800);

/// Plays the computer's moves, and gives hints and reviews. It adds their buttons too.
#[derive(Default)]
pub struct OpponentPlugin {
    seed: Option<u64>,
}

impl OpponentPlugin {
    /// Makes the computer's choices depend only on `seed`, unless the time limit cuts a search
    /// short. By default they differ from run to run.
    pub fn seeded(seed: u64) -> Self {
        Self { seed: Some(seed) }
    }
}

impl Plugin for OpponentPlugin {
    fn build(&self, app: &mut App) {
        use OpponentStep::*;

        crate::view::require(app);
        let rng = Rng::with_seed(self.seed.unwrap_or_else(|| seed_from_clock(0)));
        let engine = default();
        let steps = (ClearAdvice, Computer, Hint, Review, Offer).chain();
        let steps = steps.in_set(GameSystems::Present).before(ViewSystems);
        let clear = clear_advice.run_if(resource_changed::<Board>);
        app.insert_resource(Opponent { engine, rng })
            .configure_sets(Update, steps)
            .add_systems(Update, clear.in_set(ClearAdvice))
            .add_plugins((computer::plugin, levels::plugin))
            .add_plugins((hint::plugin, review::plugin, offers::plugin));
    }
}

/// The order in which this plugin's systems write the `Advice`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum OpponentStep {
    ClearAdvice,
    Computer,
    Hint,
    Review,
    Offer,
}

/// One engine is enough, since the computer's move, a hint and a review never run at the same time.
#[derive(Resource)]
struct Opponent {
    engine: Engine,
    rng: Rng,
}

fn clear_advice(mut advice: ResMut<Advice>) {
    advice.set_if_neq(Advice::default());
}

/// Gives a hint or, after the end of the game, opens the review.
fn advise(mut commands: Commands, winner: Res<Winner>) {
    match winner.get() {
        None => commands.run_system_cached(hint::ask_for_hint),
        Some(_) => commands.set_state_if_neq(Review::Open),
    }
}

/// Makes the Hint or the Review button. They share the key H and one place under the board.
fn advice_button(icon: Icon, label: Phrase) -> GameButton {
    let button = icon_button(icon, label, advise).key("H", phrase("keys-hint"));
    button.map_key(|key| key.listed_after("Ctrl+Y"))
}
