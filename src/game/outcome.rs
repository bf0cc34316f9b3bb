//! The outcome system: it runs after placement, and alone decides who has won.

use bevy::prelude::*;

use super::{Board, FilledCount, GameEnded, GameState, MarkPlaced, Winner};
use crate::rules::Outcome;

pub(super) fn decide_outcome(
    board: Res<Board>,
    filled: Res<FilledCount>,
    mut winner: ResMut<Winner>,
    mut state: ResMut<NextState<GameState>>,
    mut placed: MessageReader<MarkPlaced>,
    mut ended: MessageWriter<GameEnded>,
) {
    let rules = board.rules();
    let lines = board.lines();

    // The order matters: the move that fills the board may also complete a line.
    let outcome = if let Some(line) = lines.first() {
        Some(Outcome::Win(rules.winner_by_line_of(line.mark())))
    } else if filled.0 == rules.cell_count() {
        Some(Outcome::Tie)
    } else {
        None
    };

    // The status text follows `Winner`, later in this frame.
    winner.set_if_neq(Winner(outcome));
    let next = if outcome.is_some() {
        GameState::GameOver
    } else {
        GameState::Playing
    };
    NextState::set_if_neq(&mut state, next);

    // A finished game that is only being opened gets no fanfare.
    let is_live = placed.read().count() > 0;
    if is_live && let Some(outcome) = outcome {
        ended.write(GameEnded { outcome, lines });
    }
}
