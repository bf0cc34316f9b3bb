//! Plays the computer's turn. Its move is sent as a `MoveEvent`, just as a human's is.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::{Opponent, OpponentStep, SEARCH_LIMIT, SLICE};
use crate::game::{History, Player};
use crate::language::phrase;
use crate::{prelude::*, ui::Panel, view::Advice};

/// The computer waits at least this long. An instant reply would look like a bug, and would
/// distract from the player's own mark while that is being drawn.
const PAUSE: Duration = Duration::from_millis(400);

/// The computer moves after this long, even if an animation that it waits for has not ended.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Board>
        .or_eager(resource_changed::<History>)
        .or_eager(state_changed::<Panel>);
    let start = start_thinking.run_if(has_changed);
    let play = play.run_if(in_state(Panel::CLOSED));
    app.init_resource::<Search>()
        .add_systems(Update, play.in_set(GameSystems::Input))
        .add_systems(Update, start.in_set(OpponentStep::Computer));
}

#[derive(Resource, Default)]
struct Search {
    /// When it began, or `None` if the computer is not thinking.
    since: Option<Duration>,
    is_done: bool,
}

/// Drops any search that is under way, and starts a new one if it is the computer's turn.
fn start_thinking(
    board: Res<Board>,
    turn: Res<Turn>,
    winner: Res<Winner>,
    history: Res<History>,
    panel: Res<State<Panel>>,
    time: Res<Time<Real>>,
    mut opponent: ResMut<Opponent>,
    mut search: ResMut<Search>,
    mut thinking: ResMut<Thinking>,
    mut advice: ResMut<Advice>,
    mut seed: Local<Option<u64>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // A position keeps its seed, so opening a panel does not change the computer's move.
    if board.is_changed() {
        *seed = None;
    }
    if search.since.take().is_some() && !board.is_changed() {
        advice.set_if_neq(Advice::default());
    }
    let must_wait =
        winner.get().is_some() || *panel != Panel::CLOSED || history.move_to_redo().is_some();
    if !must_wait && let Player::Computer(level) = history.players().get(turn.get()) {
        let seed = *seed.get_or_insert_with(|| opponent.rng.u64(..));
        opponent.engine.begin(&board.position(), level, seed);
        search.since = Some(time.elapsed());
        search.is_done = false;
        // On an empty board, the note says who starts.
        if !board.moves().is_empty() {
            *advice = Advice::with_text(phrase("thinking"));
        }
        redraw.write(RequestRedraw);
    }
    thinking.set_if_neq(Thinking(search.since.map(|_| turn.get())));
}

fn play(
    turn: Res<Turn>,
    time: Res<Time<Real>>,
    mut opponent: ResMut<Opponent>,
    mut search: ResMut<Search>,
    animating: Query<&Animating>,
    mut was_delayed: Local<bool>,
    mut moves: MessageWriter<MoveEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(since) = search.since else { return };
    let waited = time.elapsed() - since;
    search.is_done = search.is_done || opponent.engine.think(SLICE) || waited >= SEARCH_LIMIT;
    let is_delayed = animating.iter().any(Animating::delays_computer);
    // The last frame counts too, since a plugin starts its next animation a frame after one ends.
    let is_held_up = (is_delayed || *was_delayed) && waited < LONGEST_WAIT;
    *was_delayed = is_delayed;
    if search.is_done && waited >= PAUSE && !is_held_up {
        let mark = turn.get();
        let best = opponent.engine.analysis().best;
        moves.write_batch(best.map(|cell| MoveEvent { cell, mark }));
    }
    redraw.write(RequestRedraw);
}
