//! The outcome system, `decide_outcome`. It runs after a mark is placed, and is the only system
//! that writes the `Winner` resource.
//!
//! The status text, the game-over state and the score all read `Winner`. So if you change
//! `decide_outcome`, all three change with it.

use bevy::prelude::*;

use super::{Board, FilledCount, GameEnded, GameState, GameSystems, MarkPlaced, Winner};
use crate::rules::Outcome;

pub(super) fn plugin(app: &mut App) {
    // `chain` runs the two systems in order. Bevy records each write to a resource, so `run_if`
    // can skip them in every frame in which the board has not changed.
    let systems = (decide_outcome, announce_outcome).chain();
    let systems = systems.run_if(resource_changed::<Board>);
    app.add_systems(Update, systems.in_set(GameSystems::Outcome));
}

/// Reads the board and the number of marks on it (`Res`), and writes the winner (`ResMut`).
pub(super) fn decide_outcome(
    board: Res<Board>,
    filled: Res<FilledCount>,
    mut winner: ResMut<Winner>,
) {
    // A win is checked before a tie, since the move that fills the board may also complete a line.
    let outcome = if let Some(line) = board.lines().first() {
        // 1. There is a complete line. Its maker wins, or loses if the game is played as misère.
        Some(Outcome::Win(board.rules().winner_by_line_of(line.mark())))
    } else if !board.0.has_room(filled.0) {
        // 2. There is no line, and no room for another mark.
        Some(Outcome::Tie)
    } else {
        // 3. The game goes on.
        None
    };
    // `set_if_neq` writes only a different value, so that other systems see no false change.
    winner.set_if_neq(Winner(outcome));
}

/// Sets the game's state from `Winner`, and sends `GameEnded` for the animations and the sound.
pub(super) fn announce_outcome(
    winner: Res<Winner>,
    board: Res<Board>,
    mut next_state: ResMut<NextState<GameState>>,
    mut placed: MessageReader<MarkPlaced>,
    mut ended: MessageWriter<GameEnded>,
) {
    // A state is an app-wide mode, which Bevy changes in the next frame. See `view/result.rs`.
    let state = winner.0.map_or(GameState::Playing, |_| GameState::GameOver);
    NextState::set_if_neq(&mut next_state, state);

    // The board also changes when a finished game is opened, but then no mark was placed.
    let was_just_played = placed.read().count() > 0;
    if was_just_played && let Some(outcome) = winner.0 {
        let lines = board.lines();
        ended.write(GameEnded { outcome, lines });
    }
}
