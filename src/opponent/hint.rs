//! The best move for a human who asks, and why.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::shared::{Opponent, OpponentStep, PATIENCE, SLICE};
use crate::engine::{Level, reason};
use crate::game::{Board, GameState, History, Turn};
use crate::view::ui::{Area, Slot, button, width};
use crate::view::{Advice, HumanTurn, words};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AskedAt>()
        .add_systems(OnEnter(GameState::Playing), spawn_hint_button)
        .add_systems(Update, give_hint.in_set(OpponentStep::Hint));
}

/// Set while a hint is being worked out.
#[derive(Resource, Default)]
pub(super) struct AskedAt(Option<Duration>);

fn spawn_hint_button(mut commands: Commands) {
    let is_human = |history: Res<History>, turn: Res<Turn>| history.players().is_human(turn.get());
    commands.spawn((
        button(words::HINT, ask_for_hint).enabled_if(is_human),
        (Slot(Area::Controls, 30), width(44, 25)),
        DespawnOnExit(GameState::Playing),
    ));
}

pub(super) fn ask_for_hint(
    board: Res<Board>,
    human: HumanTurn,
    time: Res<Time<Real>>,
    mut opponent: ResMut<Opponent>,
    mut asked_at: ResMut<AskedAt>,
    mut advice: ResMut<Advice>,
) {
    if asked_at.0.is_none() && human.mark().is_some() {
        // A fixed seed: asking twice gives the same hint.
        opponent.engine.begin(&board.position(), Level::Expert, 0);
        asked_at.0 = Some(time.elapsed());
        *advice = Advice::saying(words::THINKING);
    }
}

fn give_hint(
    board: Res<Board>,
    time: Res<Time<Real>>,
    mut opponent: ResMut<Opponent>,
    mut asked_at: ResMut<AskedAt>,
    mut advice: ResMut<Advice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    asked_at.0.take_if(|_| board.is_changed());
    let Some(since) = asked_at.0 else { return };
    redraw.write(RequestRedraw);
    if !opponent.engine.think(SLICE) && time.elapsed() - since < PATIENCE {
        return;
    }

    asked_at.0 = None;
    let (position, analysis) = (board.position(), opponent.engine.analysis());
    let Some(cell) = analysis.best else { return };
    *advice = Advice::saying(words::hint(cell, reason(&position, &analysis)));
    advice.suggestion = Some((cell, position.turn()));
}
