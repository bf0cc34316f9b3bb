//! Everything but a move that changes the game: new game, load, undo, redo, and the list's requests.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Change, Game, GameId, Origin, Players, SetControl, editor::Editor, links::open_link};
use crate::game::{
    Board, Cause, FilledCount, MarkRemoved, MoveEvent, PositionSet, ShownInstead, Turn,
};
use crate::rules::{Position, Rules};

/// Asks for a change other than a move. It is carried out within one frame, before placement.
///
/// When another game replaces the one on the board, the old one stays among the player's games.
///
/// Against a friend at another screen, `Undo` and `Rematch` ask the friend instead. A command that
/// starts another game asks the player whether to leave, and the rest do nothing.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameCommand {
    /// Starts another game on the same board.
    NewGame,
    /// Starts another game on the same board, with the players' sides swapped.
    Rematch,
    /// Opens a game, on its own board, for the present players.
    Load(Position),
    /// Opens a game for these players. If they have a game with these very moves, that one goes on.
    Start(Position, Players),
    /// Hands the game to other players. If it is over, they start a new one. The game is left out
    /// of the score as long as the board has a move by a player who has since been replaced.
    SetPlayers(Players),
    /// Goes back to a human's last turn in the present game or, between two computers, one move.
    Undo,
    /// Brings back what Undo took. Moves go through placement again, one a frame.
    Redo,
    /// Clears the score of the present board and players.
    ResetScore,
    /// Starts another game for the same players, with this many of the present game's moves.
    /// It is left out of the score.
    TryAgain(usize),
}

/// A `GameCommand`, or one of the things that only the game's own screens ask for.
#[derive(Message, Clone)]
pub(crate) enum Request {
    Command(GameCommand),
    /// Opens a link or a record: in the kept game that it continues, or else as a new game.
    OpenLink(Position),
    /// Does what `GameCommand::Start` does, for a launch's flags. If it replaces a game that the
    /// player has set up but not begun, that game is kept.
    Launch(Position, Players),
    /// Starts a game whose moves the two players will send each other as links.
    StartByLink(Rules),
    Open(GameId),
    Delete(GameId),
    /// Adds a game that was played under an extra's control to the list.
    Keep(Game),
    /// Asks the extra that controls the board to put its game aside, and hand the board back.
    HandBack,
}

/// A request that came while an extra controlled the board. It is for that extra to answer.
#[derive(Message)]
pub(crate) struct HeldRequest(pub Request);

/// The save has been read into `KeptGames`, and its last game is to be put on the board.
#[derive(Message)]
pub(crate) struct Restore;

/// A command edits the game on the board. `Board`, `Turn` and `FilledCount` are then set from that
/// game, and the outcome system sets `Winner` later in the same frame.
pub(super) fn run_commands(
    mut restores: MessageReader<Restore>,
    mut controls: MessageReader<SetControl>,
    mut commands: MessageReader<GameCommand>,
    mut requests: MessageReader<Request>,
    mut held: MessageWriter<HeldRequest>,
    mut editor: Editor,
    mut board: ResMut<Board>,
    mut turn: ResMut<Turn>,
    mut filled: ResMut<FilledCount>,
    mut shown_instead: ResMut<ShownInstead>,
    mut set: MessageWriter<PositionSet>,
    mut removed: MessageWriter<MarkRemoved>,
    mut moves: MessageWriter<MoveEvent>,
) {
    let mut causes = Vec::new();
    if restores.read().count() > 0 {
        let last = Game::clone(editor.kept.last());
        editor.history.set_own(last);
        causes.push(Cause::Restore);
    }
    // Another window's changes may have come in through the save.
    if editor.kept.is_changed() {
        editor.adopt_spare_id_if_forked();
        causes.extend(replace_deleted_game(&mut editor));
    }
    for SetControl(control) in controls.read() {
        causes.extend(editor.history.set_control(control.clone()));
    }
    let commands = commands.read().cloned().map(Request::Command);
    for request in commands.chain(requests.read().cloned()) {
        let needs_the_board = !matches!(request, Request::Delete(_) | Request::Keep(_));
        if needs_the_board && editor.history.control.is_some() {
            held.write(HeldRequest(request));
        } else {
            causes.extend(run_request(request, &mut editor));
        }
    }

    if !causes.is_empty() {
        let old = std::mem::replace(&mut board.0, editor.history.game().position());
        let old = shown_instead.0.take().unwrap_or(old);
        removed.write_batch(MarkRemoved::between(&old, &board.0));
        turn.0 = board.0.turn();
        filled.0 = board.0.filled();
        set.write_batch(causes.into_iter().map(|cause| PositionSet { cause }));
    } else if let Some(cell) = editor.history.move_to_redo() {
        moves.write(MoveEvent { cell, mark: turn.0 });
    }
}

/// This and the functions below return a `Cause` if they changed the game on the board.
fn run_request(request: Request, editor: &mut Editor) -> Option<Cause> {
    match request {
        Request::Command(command) => run_command(command, editor),
        Request::OpenLink(position) => {
            let before = editor.history.own.clone();
            keep_empty_setup(&position, Players::default(), editor);
            open_link(&position, editor);
            (editor.history.own != before).then_some(Cause::Load)
        }
        Request::Launch(position, players) => {
            keep_empty_setup(&position, players.local(), editor);
            start(&position, players.local(), editor)
        }
        Request::StartByLink(rules) => {
            editor.start(Game::by_correspondence(rules));
            Some(Cause::Load)
        }
        Request::Open(id) => {
            let game = editor.kept.get(id).filter(|game| game.is_valid())?;
            editor.open(game.clone());
            Some(Cause::Load)
        }
        Request::Delete(id) => {
            editor.commit(Change::Delete(id));
            replace_deleted_game(editor)
        }
        Request::Keep(game) => {
            editor.commit(Change::Add(Arc::new(game)));
            None
        }
        Request::HandBack => None,
    }
}

fn run_command(command: GameCommand, editor: &mut Editor) -> Option<Cause> {
    let own = &editor.history.own;
    let players = own.players.local();
    let empty = Position::new(own.rules);
    let (game, cause) = match command {
        GameCommand::NewGame => (Game::new(&empty, players), Cause::NewGame),
        GameCommand::Rematch if own.is_correspondence => {
            (Game::by_correspondence(own.rules), Cause::NewGame)
        }
        GameCommand::Rematch => (Game::new(&empty, players.swap()), Cause::NewGame),
        GameCommand::Load(position) => (Game::new(&position, players), Cause::Load),
        GameCommand::Start(position, others) => return start(&position, others.local(), editor),
        GameCommand::SetPlayers(others) if others.local().has_same_kinds(own.players) => {
            return None;
        }
        GameCommand::SetPlayers(others) if own.is_finished() => {
            (Game::new(&empty, others.local()), Cause::NewGame)
        }
        GameCommand::SetPlayers(others) => {
            editor.edit(|game| game.hand_over(others.local()));
            return Some(Cause::Players);
        }
        GameCommand::Undo => {
            let moves = editor.history.moves_after_undo();
            let moves = moves.filter(|_| editor.history.can_undo())?;
            editor.history.is_redoing = false;
            editor.edit(|game| game.rewind_to(moves));
            return Some(Cause::Undo);
        }
        GameCommand::Redo => {
            editor.history.is_redoing = editor.history.can_redo();
            return None;
        }
        GameCommand::TryAgain(moves) => {
            let mut game = Game::new(&own.position().rewound_to(moves), players);
            game.origin = Origin::Branch;
            (game, Cause::Load)
        }
        GameCommand::ResetScore => {
            editor.commit(Change::ResetScore(own.matchup()));
            return None;
        }
    };
    // A game in which only the computer has moved is not worth keeping, so its move is erased.
    if editor.history.own.is_unanswered_opening() {
        editor.edit(|game| {
            game.rewind_to(0);
            game.moves.clear();
        });
    }
    editor.start(game);
    Some(cause)
}

/// Starts a game at `position`, or resumes a kept game that has these very moves and players.
fn start(position: &Position, mut players: Players, editor: &mut Editor) -> Option<Cause> {
    let is_wanted = |game: &Game| {
        let is_at_position = game.leads_to(position) && game.played == position.moves().len();
        is_at_position && game.players.has_same_kinds(players)
    };
    let own = &editor.history.own;
    let awaits_first_link = own.is_correspondence && own.played == 0;
    if is_wanted(own) && !awaits_first_link {
        return None;
    }
    let can_resume = |game: &&Arc<Game>| game.played > 0 && is_wanted(game) && game.is_valid();
    let kept = editor.kept.iter().rfind(can_resume).cloned();
    if let Some(game) = kept {
        editor.open(game);
    } else {
        // Two humans, or two equal computers, stay on the sides that a rematch gave them.
        if players.has_same_kinds(editor.history.own.players) {
            players = editor.history.own.players;
        }
        editor.start(Game::new(position, players));
    }
    Some(Cause::Load)
}

/// Keeps a game that has no moves, if the player chose its board or its players and a link or a
/// flag is about to replace them. No other empty game is kept.
fn keep_empty_setup(position: &Position, players: Players, editor: &mut Editor) {
    let own = &editor.history.own;
    let is_set_up_as = |rules, players| own.rules == rules && own.players.has_same_kinds(players);
    let was_chosen = !is_set_up_as(default(), default());
    let is_replaced = !is_set_up_as(position.rules(), players);
    let is_copy =
        |game: &Arc<Game>| game.moves.is_empty() && is_set_up_as(game.rules, game.players);
    if own.moves.is_empty() && was_chosen && is_replaced && !editor.kept.iter().any(is_copy) {
        editor.commit(Change::Add(Arc::new(own.clone())));
    }
}

/// When the player's game is deleted, here or in another window, an empty board takes its place.
fn replace_deleted_game(editor: &mut Editor) -> Option<Cause> {
    let own = &editor.history.own;
    if own.moves.is_empty() || editor.kept.get(own.id).is_some() {
        return None;
    }
    let empty = Game::new(&Position::new(own.rules), own.players.local());
    editor.history.set_own(empty);
    editor.history.control.is_none().then_some(Cause::NewGame)
}
