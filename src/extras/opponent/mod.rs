//! Plays the moves of the computer and of bots, and gives hints.
//!
//! No frame waits for any of that. `thinker/` asks the engine and `bots/` asks a bot, and each
//! answers later.

mod bots;
mod computer;
mod expert_time;
pub(super) mod hint;
mod levels;
mod offers;
mod pace;
pub(super) mod thinker;
pub(super) mod words;

use std::time::Duration;

use bevy::prelude::*;
use fastrand::Rng;

pub use bots::{AddBot, Bot};

use crate::view::Advice;
use crate::{game::session::seed_from_clock, prelude::*};

/// How much of each frame goes to a search or a bot that has no thread of its own.
const SLICE: Duration = Duration::from_millis(5);

/// A search is cut off after this long, so that the answer comes within a second. The player can
/// give Expert more time for its own moves.
pub(super) const SEARCH_LIMIT: Duration = Duration::from_millis(800);

/// Plays the moves of the computer and of [bots](Bot), and gives hints. It adds their buttons
/// too. Reviews and puzzles use its engine, so they go if it is disabled.
#[derive(Default)]
pub struct OpponentPlugin {
    seed: Option<u64>,
    expert_time: Option<Duration>,
    thinks_in_frame: bool,
}

impl OpponentPlugin {
    /// The most time that Expert can be given for a move.
    pub const LONGEST_EXPERT_TIME: Duration = Duration::from_secs(5);

    /// Makes the choices of the levels below Expert depend only on `seed`. By default they differ
    /// from run to run. Expert's also depend on how far its searches get in their time.
    pub fn seeded(seed: u64) -> Self {
        Self {
            seed: Some(seed),
            ..default()
        }
    }

    /// Lets Expert think this long about a move, up to [`Self::LONGEST_EXPERT_TIME`]. It holds until
    /// the player chooses a time in the options, and is not saved.
    #[must_use]
    pub fn with_expert_time(mut self, time: Duration) -> Self {
        self.expert_time = Some(time);
        self
    }

    /// For a test that steps Bevy's clock by hand: the engine and plugins' bots think for 5 ms of
    /// each frame, instead of on other threads, and the engine's time is counted by that clock.
    #[must_use]
    pub fn thinking_in_frame(mut self) -> Self {
        self.thinks_in_frame = true;
        self
    }
}

impl Plugin for OpponentPlugin {
    fn build(&self, app: &mut App) {
        use OpponentStep::*;

        crate::view::require(app);
        if self.thinks_in_frame {
            app.insert_resource(ThinksInFrame);
        }
        let rng = Rng::with_seed(self.seed.unwrap_or_else(|| seed_from_clock(0)));
        let steps = (
            ClearAdvice,
            Bots,
            Pace,
            Computer,
            Hint,
            Offer,
            Review,
            Puzzle,
        )
            .chain();
        let steps = steps.in_set(GameSystems::Present).before(ViewSystems);
        let clear = clear_advice.run_if(resource_changed::<Board>);
        app.insert_resource(computer::Seeds(rng))
            .insert_resource(expert_time::LaunchTime(self.expert_time))
            .configure_sets(Update, steps)
            .add_systems(Update, clear.in_set(ClearAdvice))
            .add_plugins((thinker::plugin, bots::plugin, computer::plugin))
            .add_plugins((levels::plugin, expert_time::plugin, hint::plugin))
            .add_plugins((pace::plugin, offers::plugin));
    }
}

/// The order of this plugin's systems, most of which write the `Advice`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum OpponentStep {
    ClearAdvice,
    Bots,
    Pace,
    Computer,
    Hint,
    Offer,
    /// The last two are for the extras that build on this one.
    Review,
    Puzzle,
}

/// This exists if the plugin was made with [`OpponentPlugin::thinking_in_frame`].
#[derive(Resource)]
struct ThinksInFrame;

fn clear_advice(mut advice: ResMut<Advice>) {
    advice.set_if_neq(Advice::default());
}
