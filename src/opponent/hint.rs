//! The best move for a human who asks, and why.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::{Brain, PATIENCE, SLICE};
use crate::{
    engine::{Level, Reason, reason},
    game::Board,
    interface::{Action, Advice, Seat},
};

pub(super) fn give_hint(
    mut actions: MessageReader<Action>,
    (board, seat, time): (Res<Board>, Seat, Res<Time<Real>>),
    mut brain: ResMut<Brain>,
    mut advice: ResMut<Advice>,
    mut asked_at: Local<Option<Duration>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if board.is_changed() {
        *asked_at = None;
    }
    let is_asked = actions
        .read()
        .filter(|&&action| action == Action::Hint)
        .count()
        > 0;
    if is_asked && asked_at.is_none() && seat.mark().is_some() {
        // A fixed seed: asking twice gives the same hint.
        brain.begin(&board.position(), Level::Expert, 0);
        *asked_at = Some(time.elapsed());
        *advice = Advice::saying("Thinking…");
    }
    let Some(since) = *asked_at else { return };
    redraw.write(RequestRedraw);
    if !brain.think(SLICE) && time.elapsed() - since < PATIENCE {
        return;
    }

    *asked_at = None;
    let (position, analysis) = (board.position(), brain.analysis());
    let Some(cell) = analysis.best else { return };
    let why = match reason(&position, &analysis) {
        Reason::Wins => "wins",
        Reason::Blocks => "blocks a line",
        Reason::Forks => "makes a fork: two threats at once",
        Reason::ForcesWin => "forces a win",
        Reason::HoldsDraw => "holds the draw",
        Reason::Resists => "holds out longest, though best play beats it",
        Reason::Promising => "looks best, though that is not proved",
    };
    let suggestion = Some((cell, position.turn()));
    *advice = Advice {
        suggestion,
        ..Advice::saying(format!("Hint: {cell} {why}."))
    };
}
