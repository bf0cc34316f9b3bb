//! The computer's turn. Its move enters as a `MoveEvent`, like anyone's.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::{Brain, Dice, PATIENCE, SLICE};
use crate::{
    game::{Board, History, MoveEvent, Player, Turn, Winner},
    interface::{Advice, Panel},
};

/// An instant answer feels like a fault, and hides the player's own mark being drawn.
const PAUSE: Duration = Duration::from_millis(400);

#[derive(Resource, Default)]
pub(super) struct Thinking(Option<Search>);

struct Search {
    since: Duration,
    is_settled: bool,
}

/// Runs whenever the position, the players or the panel change, which drops any move in the making.
pub(super) fn start_thinking(
    (board, turn, winner): (Res<Board>, Res<Turn>, Res<Winner>),
    (history, panel, time): (Res<History>, Res<Panel>, Res<Time<Real>>),
    (mut brain, mut dice): (ResMut<Brain>, ResMut<Dice>),
    mut thinking: ResMut<Thinking>,
    mut advice: ResMut<Advice>,
    mut seed: Local<Option<u64>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // One throw for each position, however often a panel interrupts the thought.
    if board.is_changed() {
        *seed = None;
    }
    if thinking.0.take().is_some() {
        advice.set_if_neq(Advice::default());
    }
    let waits = winner.get().is_some() || *panel != Panel::None || history.move_to_redo().is_some();
    if let (Player::Computer(level), false) = (history.players().get(turn.get()), waits) {
        brain.begin(
            &board.position(),
            level,
            *seed.get_or_insert_with(|| dice.0.u64(..)),
        );
        thinking.0 = Some(Search {
            since: time.elapsed(),
            is_settled: false,
        });
        *advice = Advice::saying("Thinking…");
        redraw.write(RequestRedraw);
    }
}

pub(super) fn play(
    (turn, panel, time): (Res<Turn>, Res<Panel>, Res<Time<Real>>),
    mut brain: ResMut<Brain>,
    mut thinking: ResMut<Thinking>,
    mut moves: MessageWriter<MoveEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(search) = thinking.0.as_mut().filter(|_| *panel == Panel::None) else {
        return;
    };
    search.is_settled = search.is_settled || brain.think(SLICE);
    let needed = if search.is_settled { PAUSE } else { PATIENCE };
    if time.elapsed() - search.since >= needed {
        moves.write_batch(brain.analysis().best.map(|cell| MoveEvent {
            cell,
            mark: turn.get(),
        }));
    }
    redraw.write(RequestRedraw);
}
