//! What the opponent's jobs share: one engine, its time, and the advice on the screen.

use std::time::Duration;

use bevy::prelude::*;
use fastrand::Rng;

use crate::engine::Engine;
use crate::game::{Board, GameSystems};
use crate::view::{Advice, ViewSystems};

/// The engine's share of a frame.
pub(super) const SLICE: Duration = Duration::from_millis(5);

/// When a search is cut off, to answer within a second.
pub(super) const PATIENCE: Duration = Duration::from_millis(800);

pub(super) fn plugin(app: &mut App) {
    use OpponentStep::*;

    let steps = (Forget, Computer, Hint, Review, Offer).chain();
    let steps = steps.before(ViewSystems);
    let forget = reset_advice.run_if(resource_changed::<Board>);
    app.configure_sets(Update, steps.in_set(GameSystems::Present))
        .add_systems(Update, forget.in_set(Forget));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum OpponentStep {
    /// What was about the last position is dropped.
    Forget,
    Computer,
    Hint,
    Review,
    Offer,
}

/// The computer's turn, a human's turn and the end of the game never overlap, so one engine serves.
#[derive(Resource)]
pub(crate) struct Opponent {
    pub(super) engine: Engine,
    pub(super) rng: Rng,
}

fn reset_advice(mut advice: ResMut<Advice>) {
    advice.set_if_neq(Advice::default());
}
