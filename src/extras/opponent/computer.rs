//! Plays the turn of a level or a bot. Either is asked, and answers later. Its move is then sent as
//! a `MoveEvent`, just as a human's is.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};
use fastrand::Rng;

use super::bots::{BotFailure, Bots, Reply};
use super::thinker::{ReceiveReports, Thinker};
use super::{OpponentStep, expert_time::ExpertTime, pace::Pace, words};
use crate::game::{History, Player};
use crate::ui::{Notice, Panel, phrase};
use crate::{engine::Wanted, platform::Alarm, prelude::*, view::Advice, view::Review};

/// The computer waits at least this long. An instant reply would look like a bug, and would
/// distract from the player's own mark while that is being drawn.
const SHORTEST_TURN: Duration = Duration::from_millis(400);

/// How early an alarm may seem to ring, where a browser makes its clock coarse on purpose.
const ALARM_ERROR: Duration = Duration::from_millis(100);

/// The computer moves after this long, even if an animation that it waits for has not ended.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// The player is told when a bot has not answered for this long. The game still waits for it.
const LONG_SILENCE: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Board>
        .or_eager(resource_changed::<History>)
        .or_eager(resource_changed::<Pace>)
        .or_eager(state_changed::<Review>)
        .or_eager(state_changed::<Panel>);
    let start = (withdraw_question, ask, show_thinking).chain();
    let start = start.run_if(has_changed).in_set(OpponentStep::Computer);
    let receive = (receive_answer, report_silence).chain().run_if(may_move);
    app.init_resource::<ComputerTurn>()
        .add_systems(PreUpdate, receive.after(ReceiveReports))
        .add_systems(Update, play.run_if(may_move).in_set(GameSystems::Input))
        .add_systems(Update, start);
}

/// The source of the levels' seeds.
#[derive(Resource)]
pub(super) struct Seeds(pub Rng);

#[derive(Resource, Default)]
struct ComputerTurn {
    /// A position keeps its seed, so opening a panel does not change a level's move.
    seed: Option<u64>,
    asked: Option<Asked>,
}

struct Asked {
    player: Player,
    since: Duration,
    reply: Box<dyn Reply>,
    /// The move, once the reply has given it.
    cell: Option<Cell>,
    silence: Silence,
}

#[derive(PartialEq)]
enum Silence {
    NoAlarmYet,
    /// The window will wake when the silence has become long.
    AlarmSet,
    Reported,
}

/// What can keep the computer from moving when it is its turn.
#[derive(SystemParam)]
struct Circumstances<'w> {
    history: Res<'w, History>,
    panel: Res<'w, State<Panel>>,
    review: Res<'w, State<Review>>,
    pace: Res<'w, Pace>,
}

impl Circumstances<'_> {
    /// Whether a review, or an extra that controls the board, has the screen.
    fn is_taken_over(&self) -> bool {
        *self.review == Review::Open || self.history.control().is_some()
    }

    fn allows_a_move(&self) -> bool {
        let is_redoing = self.history.move_to_redo().is_some();
        let is_in_front = *self.panel == Panel::CLOSED && !self.is_taken_over();
        is_in_front && self.pace.allows_a_move() && !is_redoing
    }
}

fn may_move(circumstances: Circumstances) -> bool {
    circumstances.allows_a_move()
}

/// Drops a question whose position is gone. A level also stops for a panel, a review or a pause. A bot keeps
/// its question meanwhile, so that it is asked only once for each turn.
fn withdraw_question(
    board: Res<Board>,
    circumstances: Circumstances,
    mut computer: ResMut<ComputerTurn>,
) {
    if board.is_changed() {
        *computer = default();
    } else if !circumstances.allows_a_move() {
        let is_level = |asked: &mut Asked| matches!(asked.player, Player::Computer(_));
        computer.asked.take_if(is_level);
    }
}

fn ask(
    board: Res<Board>,
    turn: Res<Turn>,
    winner: Res<Winner>,
    circumstances: Circumstances,
    time: Res<Time<Real>>,
    expert_time: ExpertTime,
    bots: Bots,
    alarm: Alarm,
    mut seeds: ResMut<Seeds>,
    mut thinker: ResMut<Thinker>,
    mut computer: ResMut<ComputerTurn>,
) {
    let player = circumstances.history.players().get(turn.get());
    if computer.asked.is_some() || winner.get().is_some() || !circumstances.allows_a_move() {
        return;
    }
    let reply: Box<dyn Reply> = match player {
        Player::Computer(level) => {
            let seed = *computer.seed.get_or_insert_with(|| seeds.0.u64(..));
            let wanted = Wanted::Move { level, seed };
            let time = expert_time.under(board.rules());
            Box::new(thinker.ask(board.position(), wanted, time))
        }
        Player::Bot(name) if let Some(reply) = bots.ask(name, board.position(), &alarm) => reply,
        _ => return,
    };
    alarm.wake_after(SHORTEST_TURN);
    computer.asked = Some(Asked {
        player,
        since: time.elapsed(),
        reply,
        cell: None,
        silence: Silence::NoAlarmYet,
    });
}

/// Says who is thinking, or why nobody is.
fn show_thinking(
    board: Res<Board>,
    turn: Res<Turn>,
    winner: Res<Winner>,
    circumstances: Circumstances,
    computer: Res<ComputerTurn>,
    bots: Bots,
    mut thinking: ResMut<Thinking>,
    mut advice: ResMut<Advice>,
) {
    let player = circumstances.history.players().get(turn.get());
    let is_thinking = computer.asked.is_some() && circumstances.allows_a_move();
    thinking.set_if_neq(Thinking(is_thinking.then(|| turn.get())));
    if winner.get().is_some() || !player.is_automatic() || circumstances.is_taken_over() {
        return;
    }
    let text = match &*circumstances.pace {
        _ if bots.lacks(player) => Some(words::absent_bot(player)),
        Pace::Failed { why, .. } => Some(why.clone()),
        Pace::Paused => Some(phrase("paused")),
        // On an empty board, the note says who starts.
        _ => (is_thinking && !board.moves().is_empty()).then(|| phrase("thinking")),
    };
    advice.set_if_neq(Advice { text, ..default() });
}

/// A bot that fails, or chooses an illegal move, stops the game until the player has it asked again.
fn receive_answer(
    board: Res<Board>,
    mut computer: ResMut<ComputerTurn>,
    mut pace: ResMut<Pace>,
    mut notice: ResMut<Notice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(asked) = computer.asked.as_mut().filter(|asked| asked.cell.is_none()) else {
        return;
    };
    let Some(answer) = asked.reply.poll() else {
        if asked.reply.needs_frames() {
            redraw.write(RequestRedraw);
        }
        return;
    };
    let check = |cell| match board.legal_moves().any(|legal| legal == cell) {
        true => Ok(cell),
        false => Err(BotFailure::Illegal(cell)),
    };
    match answer.and_then(check) {
        Ok(cell) => asked.cell = Some(cell),
        Err(failure) => {
            let why = words::bot_failure(asked.player, &failure);
            notice.show(why.clone());
            computer.asked = None;
            let was_stepping = *pace == Pace::OneMove;
            *pace = Pace::Failed { why, was_stepping };
        }
    }
}

fn report_silence(
    time: Res<Time<Real>>,
    alarm: Alarm,
    mut computer: ResMut<ComputerTurn>,
    mut notice: ResMut<Notice>,
) {
    // A bot that thinks in the frames stands still under a panel, so its silence cannot be timed.
    let is_timed =
        |asked: &&mut Asked| matches!(asked.player, Player::Bot(_)) && !asked.reply.needs_frames();
    let Some(asked) = computer.asked.as_mut().filter(is_timed) else {
        return;
    };
    let waited = time.elapsed() - asked.since;
    let message = || words::silent_bot(asked.player, LONG_SILENCE);
    if asked.cell.is_some() {
        if asked.silence == Silence::Reported && notice.text == Some(message()) {
            *notice = default();
        }
    } else if waited >= LONG_SILENCE && asked.silence != Silence::Reported {
        notice.show(message());
        asked.silence = Silence::Reported;
    } else if waited >= SHORTEST_TURN && asked.silence == Silence::NoAlarmYet {
        alarm.wake_after(LONG_SILENCE - waited);
        asked.silence = Silence::AlarmSet;
    }
}

fn play(
    turn: Res<Turn>,
    time: Res<Time<Real>>,
    pace: Res<Pace>,
    computer: Res<ComputerTurn>,
    animating: Query<&Animating>,
    mut was_delayed: Local<bool>,
    mut moves: MessageWriter<MoveEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(asked) = &computer.asked else { return };
    let waited = time.elapsed() - asked.since;
    let is_delayed = animating.iter().any(Animating::delays_computer);
    // The last frame counts too, since a plugin starts its next animation a frame after one ends.
    let is_held_up = (is_delayed || *was_delayed) && waited < LONGEST_WAIT;
    *was_delayed = is_delayed;
    let is_due = waited >= SHORTEST_TURN || *pace == Pace::OneMove;
    let is_nearly_due = asked.cell.is_some() && !is_due && waited + ALARM_ERROR >= SHORTEST_TURN;
    if is_held_up || is_nearly_due {
        redraw.write(RequestRedraw);
    } else if is_due && let Some(cell) = asked.cell {
        let mark = turn.get();
        moves.write(MoveEvent { cell, mark });
    }
}
