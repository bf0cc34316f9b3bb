//! The engine at the table: the computer's moves, hints, and the review of a finished game.
//!
//! It thinks for a slice of each frame, on the frame's own thread, so that one piece of code serves
//! the desktop and the browser and the game never stops drawing.

mod computer;
mod hint;
mod review;

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    engine::Engine,
    game::{Board, GameSystems, History, from_clock},
    interface::{self, Advice, InputSystems, Panel},
    view::ViewSystems,
};

/// The engine's share of a frame.
const SLICE: Duration = Duration::from_millis(5);

/// When a search is cut off, to answer within a second.
const PATIENCE: Duration = Duration::from_millis(800);

/// Plays the computer's moves, and gives hints and reviews.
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

/// The computer's turn, a human's turn and the end of the game never overlap, so the three jobs
/// can share one engine.
#[derive(Resource, Deref, DerefMut)]
struct Brain(Engine);

#[derive(Resource)]
struct Dice(fastrand::Rng);

impl Plugin for OpponentPlugin {
    fn build(&self, app: &mut App) {
        interface::require(app);
        let seed = self.seed.unwrap_or_else(|| from_clock(0));
        let advise = (
            drop_advice.run_if(resource_changed::<Board>),
            computer::start_thinking.run_if(
                resource_changed::<Board>
                    .or_eager(resource_changed::<History>)
                    .or_eager(resource_changed::<Panel>),
            ),
            hint::give_hint,
            review::review_game,
        );
        app.insert_resource(Brain(Engine::new()))
            .insert_resource(Dice(fastrand::Rng::with_seed(seed)))
            .init_resource::<computer::Thinking>()
            .add_systems(
                Update,
                computer::play
                    .after(InputSystems::Act)
                    .in_set(GameSystems::Input),
            )
            .add_systems(
                Update,
                advise
                    .chain()
                    .in_set(GameSystems::Present)
                    .before(ViewSystems),
            );
    }
}

fn drop_advice(mut advice: ResMut<Advice>) {
    advice.set_if_neq(Advice::default());
}
