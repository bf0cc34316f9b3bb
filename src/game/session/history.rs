//! What Undo and Redo walk: the recent games, each with the moves that were taken back.

use std::hash::{DefaultHasher, Hash, Hasher};

use bevy::prelude::*;
use web_time::SystemTime;

use super::{Game, LiveGame, Players};
use crate::game::{Board, Cause, MarkPlaced};
use crate::rules::{Cell, Mark, Outcome, Position};

/// Older games are forgotten, which keeps the save small.
pub(crate) const GAMES_KEPT: usize = 20;

/// The present game's players, and what Undo and Redo can reach.
#[derive(Resource, Debug, Reflect)]
#[reflect(Resource)]
pub struct History {
    /// Oldest first, and never empty.
    games: Vec<Game>,
    current: usize,
    /// Redo has replayed a human's move, and owes the computer's answer to it.
    is_redoing: bool,
    /// While there is one, it is the present game.
    live: Option<LiveGame>,
}

impl History {
    /// Who plays the present game.
    pub fn players(&self) -> Players {
        self.game().players
    }

    /// Whether [`GameCommand::Undo`](super::GameCommand::Undo) would do anything.
    pub fn can_undo(&self) -> bool {
        match &self.live {
            Some(live) => live.may_ask && live.game.line.outcome().is_none(),
            None => self.can_undo_a_move() || self.current > 0,
        }
    }

    /// Whether [`GameCommand::Redo`](super::GameCommand::Redo) would do anything.
    pub fn can_redo(&self) -> bool {
        !self.is_live() && (self.can_redo_a_move() || self.current + 1 < self.games.len())
    }

    /// Whether Undo would take back a move, rather than go to the game before.
    pub(crate) fn can_undo_a_move(&self) -> bool {
        !self.is_live() && self.earlier_human_turn().is_some()
    }

    /// Whether Redo would replay a move, rather than go to the next game.
    pub(crate) fn can_redo_a_move(&self) -> bool {
        self.game().next_move().is_some()
    }

    /// Whether a move on the board was made by someone other than that side's present player. Such
    /// a game is left out of the score.
    pub(crate) fn has_changed_hands(&self) -> bool {
        let game = self.game();
        let mut moves = (0..game.played).zip(&game.played_by);
        moves.any(|(index, &player)| player != game.players.get(Mark::after(index)))
    }

    pub(crate) fn live(&self) -> Option<&LiveGame> {
        self.live.as_ref()
    }

    pub(crate) fn is_live(&self) -> bool {
        self.live.is_some()
    }

    /// Whether this is a live game that one of the two has left.
    pub(crate) fn is_closed(&self) -> bool {
        self.live.as_ref().is_some_and(|it| it.is_closed)
    }

    /// Returns a cause if the position is to be set.
    pub(super) fn set_live(&mut self, live: Option<LiveGame>) -> Option<Cause> {
        match (std::mem::replace(&mut self.live, live), &self.live) {
            (None, None) => None,
            (Some(old), Some(new)) => new.cause(&old),
            _ => {
                self.is_redoing = false;
                Some(Cause::Load)
            }
        }
    }

    pub(crate) fn is_second_try(&self) -> bool {
        self.game().is_second_try
    }

    /// The latest scored games of the present board and players, newest first, each with the sides
    /// that they had. There are none unless the present game is one of them.
    pub(crate) fn results(&self) -> impl Iterator<Item = (Outcome, Players)> {
        let present = self.game();
        let games = self.games[..=self.current].iter().rev();
        games
            .take_while(|it| present.counted && it.matchup() == present.matchup())
            .filter_map(|it| Some((it.line.outcome().filter(|_| it.counted)?, it.players)))
    }

    pub(super) fn new() -> Self {
        Self::restored(vec![Game::default()], 0)
    }

    pub(super) fn restored(games: Vec<Game>, current: usize) -> Self {
        Self {
            games,
            current,
            is_redoing: false,
            live: None,
        }
    }

    pub(super) fn games(&self) -> (&[Game], usize) {
        (&self.games, self.current)
    }

    pub(crate) fn games_mut(&mut self) -> &mut [Game] {
        &mut self.games
    }

    pub(super) fn game(&self) -> &Game {
        let live = self.live.as_ref();
        live.map_or(&self.games[self.current], |it| &it.game)
    }

    pub(super) fn game_mut(&mut self) -> &mut Game {
        &mut self.games[self.current]
    }

    /// A game without a move is not worth coming back to, unless it was set up with care and is
    /// replaced `from_outside`, by flags or a link.
    pub(super) fn start(&mut self, position: Position, players: Players, from_outside: bool) {
        let old = self.game();
        let id = from_clock(old.id) as u32;
        let setup = (old.line.rules(), old.players);
        let is_special = setup != default() && setup != (position.rules(), players);
        let is_kept = !old.line.moves().is_empty() || from_outside && is_special;
        self.games.truncate(self.current + usize::from(is_kept));
        let played = position.moves().len();
        let opened_with = if self.games.is_empty() { 0 } else { played };
        self.games.push(Game {
            id,
            line: position,
            played,
            opened_with,
            players,
            ..default()
        });
        let excess = self.games.len().saturating_sub(GAMES_KEPT);
        self.games.drain(..excess);
        self.current = self.games.len() - 1;
        self.is_redoing = false;
    }

    /// Takes out another window's copy of the present game, if that ends like it.
    pub(super) fn take_copy(&mut self) -> Option<Game> {
        let is_copy =
            |&index: &usize| index != self.current && self.games[index].ends_like(self.game());
        let index = (0..self.games.len()).find(is_copy)?;
        self.current -= usize::from(index < self.current);
        Some(self.games.remove(index))
    }

    /// How many moves were on the board when a human was last to move.
    fn earlier_human_turn(&self) -> Option<usize> {
        let game = self.game();
        (game.opened_with..game.played).rfind(|&moves| game.players.is_human(Mark::after(moves)))
    }

    pub(super) fn undo(&mut self) {
        self.is_redoing = false;
        if !self.can_undo_a_move() {
            self.current = self.current.saturating_sub(1);
            // The game comes back as it was left, unless the computer was thinking.
            let left = self.game().position();
            if left.outcome().is_some() || self.players().is_human(left.turn()) {
                return;
            }
        }
        if let Some(moves) = self.earlier_human_turn() {
            self.game_mut().played = moves;
        }
    }

    /// Moves that were taken back were the old players' own, so they cannot be redone.
    pub(super) fn hand_over(&mut self, players: Players) {
        let game = self.game_mut();
        game.played_by.truncate(game.played);
        let moves = game.played_by.len()..game.played;
        game.played_by
            .extend(moves.map(|index| game.players.get(Mark::after(index))));
        (game.line, game.players) = (game.position(), players);
    }

    /// Steps to the next game and returns true, unless this one has moves to replay first.
    pub(super) fn redo(&mut self) -> bool {
        self.is_redoing = self.can_redo_a_move();
        let steps = !self.is_redoing && self.can_redo();
        self.current += usize::from(steps);
        steps
    }

    /// The move that Redo wants placed now.
    pub(crate) fn move_to_redo(&self) -> Option<Cell> {
        self.game().next_move().filter(|_| self.is_redoing)
    }
}

/// A number that differs from one instant to the next and, within an instant, with the `salt`.
pub(crate) fn from_clock(salt: u32) -> u64 {
    let mut hasher = DefaultHasher::new();
    (SystemTime::now(), salt).hash(&mut hasher);
    hasher.finish()
}

/// A move that was to be redone keeps what lies beyond it. Any other starts a new line.
pub(super) fn record_move(
    mut placed: MessageReader<MarkPlaced>,
    board: Res<Board>,
    mut history: ResMut<History>,
) {
    for placed in placed.read() {
        if let Some(LiveGame { game, .. }) = &mut history.live {
            (game.line, game.played) = (board.position(), board.moves().len());
            continue;
        }
        if history.game().next_move() != Some(placed.cell) {
            // Later games are the player's to give up, not the computer's.
            if history.players().is_human(placed.mark) {
                let kept = history.current + 1;
                history.games.truncate(kept);
            }
            let game = history.game_mut();
            if game.line.moves().is_empty() {
                game.id = from_clock(game.id) as u32;
            }
            game.line = board.position();
            game.played_by.truncate(game.played);
        }
        let is_new = !history.is_redoing;
        let game = history.game_mut();
        if is_new && let Some(player) = game.played_by.get_mut(game.played) {
            *player = game.players.get(placed.mark);
        }
        game.played += 1;
        let computer_answers = !history.players().is_human(placed.mark.other());
        history.is_redoing = computer_answers && history.move_to_redo().is_some();
    }
}
