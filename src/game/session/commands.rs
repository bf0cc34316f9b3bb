//! Everything but a move that changes the game: new game, load, undo and redo.

use bevy::prelude::*;

use super::{Game, History, LiveGame, Players, Score, Tallies};
use crate::game::{Board, Cause, FilledCount, MarkRemoved, MoveEvent, PositionSet, Turn, Winner};
use crate::rules::Position;

/// Asks for a change other than a move. It is carried out within one frame, before placement.
///
/// In a live game, `Undo` and `Rematch` ask the friend instead. A command that starts another game
/// asks the player whether to leave, and the rest do nothing.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameCommand {
    /// Empties the board.
    NewGame,
    /// Empties the board, and swaps the players' sides.
    Rematch,
    /// Opens a game, on its own board, for the present players.
    Load(Position),
    /// Opens a game for these players, unless it is the very game that they are playing.
    Start(Position, Players),
    /// Hands the game to other players. If it is over, they start a new one. The game is left out
    /// of the score while its board has a move that a side's earlier player made.
    SetPlayers(Players),
    /// Goes back to a human's last turn or, failing that, to the game before this one.
    Undo,
    /// Brings back what Undo took. Moves go through placement again, one a frame.
    Redo,
    /// Clears the score of the present board and players.
    ResetScore,
    /// Goes on from this many of the present game's moves, as another game for the same players.
    /// It is left out of the score, and Undo goes back from it to the present game.
    TryAgain(usize),
}

/// Replaces the history and the score with saved ones. `current` must be one of `games`.
#[derive(Message, Clone, PartialEq)]
pub(crate) struct Restore {
    pub games: Vec<Game>,
    pub current: usize,
    pub score: Tallies,
}

impl Restore {
    pub(crate) fn of(history: &History, score: &Score) -> Self {
        let (games, current) = history.games();
        Self {
            games: games.to_vec(),
            current,
            score: score.0.clone(),
        }
    }
}

impl Default for Restore {
    fn default() -> Self {
        Self::of(&History::new(), &Score(default()))
    }
}

/// Puts a live game on the board or, with `None`, brings back the game that lies under it.
#[derive(Message)]
pub(crate) struct ShowLive(pub Option<LiveGame>);

/// A command that came during a live game. It is for `live/` to answer.
#[derive(Message)]
pub(crate) struct HeldCommand(pub GameCommand);

/// A command edits the history. The resources are then set from it, all at once.
pub(super) fn run_commands(
    mut restores: MessageReader<Restore>,
    mut live_games: MessageReader<ShowLive>,
    mut commands: MessageReader<GameCommand>,
    mut held: MessageWriter<HeldCommand>,
    mut history: ResMut<History>,
    mut score: ResMut<Score>,
    mut board: ResMut<Board>,
    mut turn: ResMut<Turn>,
    mut filled: ResMut<FilledCount>,
    mut winner: ResMut<Winner>,
    mut set: MessageWriter<PositionSet>,
    mut removed: MessageWriter<MarkRemoved>,
    mut moves: MessageWriter<MoveEvent>,
) {
    let mut causes = Vec::new();
    for saved in restores.read().cloned() {
        *history = History::restored(saved.games, saved.current);
        score.0 = saved.score;
        causes.push(Cause::Restore);
    }
    for ShowLive(live) in live_games.read() {
        causes.extend(history.set_live(live.clone()));
    }
    for command in commands.read().cloned() {
        match history.is_live() {
            true => _ = held.write(HeldCommand(command)),
            false => causes.extend(run(at_home(command), &mut history, &mut score)),
        }
    }

    if !causes.is_empty() {
        let old = std::mem::replace(&mut board.0, history.game().position());
        removed.write_batch(marks_removed(&old, &board.0));
        turn.0 = board.0.turn();
        filled.0 = board.0.filled();
        // The outcome system decides it afresh, in this same frame.
        winner.0 = None;
        set.write_batch(causes.into_iter().map(|cause| PositionSet { cause }));
    } else if let Some(cell) = history.move_to_redo() {
        moves.write(MoveEvent { cell, mark: turn.0 });
    }
}

fn marks_removed(old: &Position, new: &Position) -> impl Iterator<Item = MarkRemoved> {
    old.marks().rev().filter_map(|(cell, mark)| {
        let stays = new.rules() == old.rules() && new.get(cell) == Some(mark);
        (!stays).then_some(MarkRemoved { cell, mark })
    })
}

/// A command may have been made from the players of a live game.
fn at_home(mut command: GameCommand) -> GameCommand {
    if let GameCommand::Start(_, players) | GameCommand::SetPlayers(players) = &mut command {
        *players = players.at_home();
    }
    command
}

/// Returns a cause if the position is to be set.
fn run(command: GameCommand, history: &mut History, score: &mut Score) -> Option<Cause> {
    let players = history.players();
    let empty = Position::new(history.game().line.rules());
    let from_outside = matches!(command, GameCommand::Start(..));
    let (position, players, cause) = match command {
        GameCommand::NewGame => (empty, players, Cause::NewGame),
        GameCommand::Rematch => (empty, players.swap(), Cause::NewGame),
        GameCommand::Load(position) => (position, players, Cause::Load),
        GameCommand::Start(position, others) if !others.are_like(players) => {
            (position, others, Cause::Load)
        }
        GameCommand::Start(position, _) if position == history.game().position() => return None,
        GameCommand::Start(position, _) => (position, players, Cause::Load),
        GameCommand::SetPlayers(others) if others.are_like(players) => return None,
        GameCommand::SetPlayers(others) if history.game().position().outcome().is_some() => {
            (empty, others, Cause::NewGame)
        }
        GameCommand::SetPlayers(others) => {
            history.hand_over(others);
            return Some(Cause::Players);
        }
        GameCommand::Undo if !history.can_undo() => return None,
        GameCommand::Undo => {
            if history.can_undo_a_move() {
                score.take_back(history.game_mut());
            }
            history.undo();
            return Some(Cause::Undo);
        }
        GameCommand::Redo => return history.redo().then_some(Cause::Redo),
        GameCommand::TryAgain(moves) => {
            history.start(history.game().position().rewound_to(moves), players, false);
            history.game_mut().is_second_try = true;
            return Some(Cause::Load);
        }
        GameCommand::ResetScore => {
            score.reset(history);
            return None;
        }
    };
    history.start(position, players, from_outside);
    Some(cause)
}
