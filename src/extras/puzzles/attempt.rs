//! A puzzle on the board. The engine judges each of the player's moves, and answers it with the
//! defence that lasts longest, or with the refutation. The player's own game waits meanwhile.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::calendar::{Clock, Day};
use super::{PuzzleStep, collection::Puzzle, progress::Progress};
use crate::engine::{ForcedWin, Level, Wanted};
use crate::extras::opponent::thinker::{Search, Thinker};
use crate::game::session::{Allowed, Control, Game, GameId, HeldRequest, Request, SetControl};
use crate::game::{History, Player, Players};
use crate::prelude::*;

/// No game of the player's has this id, since theirs have only 53 bits.
const GAME_ID: GameId = GameId(u64::MAX);

/// The answer comes no sooner than this, so that the player's own mark is drawn first.
const SHORTEST_TURN: Duration = Duration::from_millis(400);

/// A move must be judged rightly, however slow the device. The searches take far less than this.
const NO_HURRY: Duration = Duration::from_secs(24 * 60 * 60);

pub(super) fn plugin(app: &mut App) {
    let play = (take_board, follow_moves, think).chain();
    let play = play.distributive_run_if(resource_exists::<Attempt>);
    app.add_systems(
        Update,
        (answer_requests, play).chain().in_set(PuzzleStep::Play),
    );
}

/// The puzzle that is open. This resource exists only while there is one.
#[derive(Resource)]
pub(super) struct Attempt {
    pub day: Day,
    /// Whether the day was already past when its puzzle was opened.
    is_late: bool,
    /// The number of an extra puzzle, or `None` for the day's own.
    pub extra: Option<u32>,
    pub puzzle: Puzzle,
    pub stage: Stage,
    /// The position in which the player moves, or last moved.
    pub position: Position,
}

pub(super) enum Stage {
    /// `position` is yet to be put on the board.
    Arriving,
    ToMove,
    FindingHint(Search),
    Hinted(Cell),
    /// The player moved at this time, and the search says whether X still wins.
    Judging(Duration, Search),
    Answering(Duration, ForcedWin),
    Refuted,
    Solved,
}

impl Attempt {
    pub fn new(day: Day, clock: &Clock) -> Self {
        let puzzle = Puzzle::of(day);
        Self {
            day,
            is_late: day < clock.today(),
            extra: None,
            position: puzzle.start.clone(),
            puzzle,
            stage: Stage::Arriving,
        }
    }

    /// Goes on to an extra puzzle. The first is chosen by `seed`.
    pub fn another(&mut self, seed: u32) {
        let number = self.extra.map_or(seed, |number| number.wrapping_add(1));
        self.extra = Some(number);
        self.puzzle = Puzzle::like_that_of(self.day, number);
        self.position = self.puzzle.start.clone();
        self.stage = Stage::Arriving;
    }

    /// How many more moves X may make from `position`.
    pub fn moves_left(&self) -> u8 {
        let played = self.position.moves().len() - self.puzzle.start.moves().len();
        self.puzzle.moves.saturating_sub(played as u8 / 2)
    }

    /// The day whose result this attempt adds to. An extra puzzle adds to none.
    pub fn counted_day(&self) -> Option<Day> {
        self.extra.is_none().then_some(self.day)
    }
}

pub(super) fn is_on_board(history: &History) -> bool {
    history.game().id == GAME_ID
}

/// Closes the puzzle, and gives the board back to the player's own game.
pub(super) fn leave(mut commands: Commands, history: Res<History>) {
    commands.remove_resource::<Attempt>();
    if is_on_board(&history) {
        commands.write_message(SetControl(None));
        commands.write_message(RequestRedraw);
    }
}

pub(super) fn ask_for_hint(
    attempt: Option<ResMut<Attempt>>,
    mut thinker: ResMut<Thinker>,
    mut progress: ResMut<Progress>,
) {
    if let Some(mut attempt) = attempt.filter(|attempt| matches!(attempt.stage, Stage::ToMove)) {
        let wanted = Wanted::WinOfX(attempt.moves_left());
        attempt.stage = Stage::FindingHint(thinker.ask(attempt.position.clone(), wanted, NO_HURRY));
        if let Some(day) = attempt.counted_day() {
            progress.record(day, |result| result.hints = result.hints.saturating_add(1));
        }
    }
}

fn control_of(position: &Position, allows_moves: bool) -> SetControl {
    let players = Players::new(Player::Human, Player::Computer(Level::Expert));
    SetControl(Some(Control {
        game: Game {
            id: GAME_ID,
            ..Game::new(position, players)
        },
        allowed: Allowed {
            moves: allows_moves,
            ..default()
        },
        earlier: default(),
    }))
}

/// A request for another game closes the puzzle, and is then made again.
fn answer_requests(
    mut commands: Commands,
    mut held: MessageReader<HeldRequest>,
    history: Res<History>,
) {
    use GameCommand::{Redo, Rematch, ResetScore, SetPlayers, TryAgain, Undo};

    for HeldRequest(request) in held.read().filter(|_| is_on_board(&history)) {
        match request {
            Request::Command(Undo | Redo | Rematch | ResetScore | TryAgain(_))
            | Request::HandBack => {}
            // The player was looking at the puzzle's players, so their own game must not change hands.
            Request::Command(SetPlayers(_)) => commands.run_system_cached(leave),
            _ => {
                commands.run_system_cached(leave);
                commands.write_message(request.clone());
            }
        }
    }
}

fn take_board(
    mut commands: Commands,
    board: Res<Board>,
    history: Res<History>,
    mut attempt: ResMut<Attempt>,
) {
    let is_ours = is_on_board(&history);
    if !matches!(attempt.stage, Stage::Arriving) {
        // Another extra has taken the board.
        if !is_ours {
            commands.remove_resource::<Attempt>();
        }
    } else if is_ours && *board.as_position() == attempt.position && history.allows().moves {
        attempt.stage = Stage::ToMove;
    } else {
        match is_ours || history.control().is_none() {
            true => commands.write_message(control_of(&attempt.position, true)),
            false => commands.write_message(Request::HandBack),
        };
        commands.write_message(RequestRedraw);
    }
}

fn follow_moves(
    board: Res<Board>,
    winner: Res<Winner>,
    time: Res<Time<Real>>,
    clock: Res<Clock>,
    mut attempt: ResMut<Attempt>,
    mut thinker: ResMut<Thinker>,
    mut progress: ResMut<Progress>,
) {
    let moves_made = board
        .moves()
        .len()
        .saturating_sub(attempt.position.moves().len());
    attempt.stage = match (&attempt.stage, moves_made, winner.get()) {
        (Stage::ToMove | Stage::FindingHint(_) | Stage::Hinted(_), 1.., outcome) => match outcome {
            Some(Outcome::Win(Mark::X)) => Stage::Solved,
            Some(_) => Stage::Refuted,
            None => {
                let wanted = Wanted::WinOfX(attempt.moves_left().saturating_sub(1));
                Stage::Judging(
                    time.elapsed(),
                    thinker.ask(board.position(), wanted, NO_HURRY),
                )
            }
        },
        (Stage::Answering(_, ForcedWin { moves: None, .. }), 2.., _) => Stage::Refuted,
        (Stage::Answering(..), 2.., _) => {
            attempt.position = board.position();
            Stage::ToMove
        }
        _ => return,
    };

    let Some(day) = attempt.counted_day() else {
        return;
    };
    match attempt.stage {
        Stage::Refuted => progress.record(day, |result| {
            result.misses = result.misses.saturating_add(1)
        }),
        Stage::Solved => progress.record(day, |result| {
            result.solved = true;
            result.late = attempt.is_late;
            result.utc_offset = clock.utc_offset();
        }),
        _ => {}
    }
}

fn think(
    mut commands: Commands,
    board: Res<Board>,
    time: Res<Time<Real>>,
    mut attempt: ResMut<Attempt>,
) {
    let answer_to = |search: &Search| search.take_report()?.forced_win;
    match &attempt.stage {
        Stage::FindingHint(search) if let Some(win) = answer_to(search) => {
            attempt.stage = Stage::Hinted(win.best);
        }
        Stage::Judging(since, search) if let Some(win) = answer_to(search) => {
            // After a refutation, the player must take the move back and cannot play on.
            commands.write_message(control_of(board.as_position(), win.moves.is_some()));
            commands.write_message(RequestRedraw);
            attempt.stage = Stage::Answering(*since, win);
        }
        &Stage::Answering(since, ForcedWin { best: cell, .. }) => {
            if time.elapsed() - since >= SHORTEST_TURN {
                commands.write_message(MoveEvent {
                    cell,
                    mark: Mark::O,
                });
            }
            commands.write_message(RequestRedraw);
        }
        _ => {}
    }
}
