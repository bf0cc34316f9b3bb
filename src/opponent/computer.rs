//! The computer's turn. Its move enters as a `MoveEvent`, like anyone's.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::shared::{Opponent, OpponentStep, PATIENCE, SLICE};
use crate::engine::Level;
use crate::game::{Board, GameSystems, History, MoveEvent, Player, Turn, Winner};
use crate::view::{Advice, Panel, PlayerChoices, words};

/// An instant answer feels like a fault, and hides the player's own mark being drawn.
const PAUSE: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    let levels = Level::ALL.iter().copied().map(Player::Computer);
    let mut players = app.world_mut().resource_mut::<PlayerChoices>();
    players.0.extend(levels);
    let has_changed = resource_changed::<Board>
        .or_eager(resource_changed::<History>)
        .or_eager(state_changed::<Panel>);
    let start = start_thinking.run_if(has_changed);
    let play = play.run_if(in_state(Panel::Closed));
    app.init_resource::<Thinking>()
        .add_systems(Update, play.in_set(GameSystems::Input))
        .add_systems(Update, start.in_set(OpponentStep::Computer));
}

#[derive(Resource, Default)]
struct Thinking {
    since: Option<Duration>,
    is_settled: bool,
}

/// Runs whenever the position, the players or the panel change, which drops any move in the making.
fn start_thinking(
    board: Res<Board>,
    turn: Res<Turn>,
    winner: Res<Winner>,
    history: Res<History>,
    panel: Res<State<Panel>>,
    time: Res<Time<Real>>,
    mut opponent: ResMut<Opponent>,
    mut thinking: ResMut<Thinking>,
    mut advice: ResMut<Advice>,
    mut seed: Local<Option<u64>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // One seed for each position, however often a panel interrupts the thought.
    if board.is_changed() {
        *seed = None;
    }
    if thinking.since.take().is_some() && !board.is_changed() {
        advice.set_if_neq(Advice::default());
    }
    let waits =
        winner.get().is_some() || *panel != Panel::Closed || history.move_to_redo().is_some();
    if let (Player::Computer(level), false) = (history.players().get(turn.get()), waits) {
        let seed = *seed.get_or_insert_with(|| opponent.rng.u64(..));
        opponent.engine.begin(&board.position(), level, seed);
        (thinking.since, thinking.is_settled) = (Some(time.elapsed()), false);
        // On an empty board, the note says who starts.
        if !board.moves().is_empty() {
            *advice = Advice::saying(words::THINKING);
        }
        redraw.write(RequestRedraw);
    }
}

fn play(
    turn: Res<Turn>,
    time: Res<Time<Real>>,
    mut opponent: ResMut<Opponent>,
    mut thinking: ResMut<Thinking>,
    mut moves: MessageWriter<MoveEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(since) = thinking.since else { return };
    thinking.is_settled = thinking.is_settled || opponent.engine.think(SLICE);
    let needed = if thinking.is_settled { PAUSE } else { PATIENCE };
    if time.elapsed() - since >= needed {
        let (best, mark) = (opponent.engine.analysis().best, turn.get());
        moves.write_batch(best.map(|cell| MoveEvent { cell, mark }));
    }
    redraw.write(RequestRedraw);
}
