//! One game of the history, and the live game that may lie over them all.

use bevy::prelude::*;

use super::{Player, Players};
use crate::game::Cause;
use crate::rules::{Cell, Mark, Outcome, Position, Rules};

/// A board, and the players in the order of their numbers.
pub(crate) type Matchup = (Rules, [Player; 2]);

#[derive(Clone, Debug, Default, PartialEq, Reflect)]
pub(crate) struct Game {
    /// Tells one game that two windows hold from two games with the same moves. A game gets a new
    /// one with its first move.
    pub id: u32,
    /// Every move, with those that were taken back.
    pub line: Position,
    /// How many of them are on the board.
    pub played: usize,
    /// How many came with a record or a link. Undo takes those back as one, with the game itself.
    pub opened_with: usize,
    pub players: Players,
    /// Who made each move, up to the last change of players.
    pub played_by: Vec<Player>,
    /// Whether the score holds this game's result.
    pub counted: bool,
    /// It goes on from the middle of another game, and so is left out of the score.
    pub is_second_try: bool,
}

impl Game {
    pub(super) fn position(&self) -> Position {
        self.line.rewound_to(self.played)
    }

    /// Two finished copies of one game, from two windows, which differ at most in their last move.
    pub(crate) fn ends_like(&self, other: &Self) -> bool {
        let ending = |it: &Self| {
            let mut moves = it.line.moves().to_vec();
            moves.pop();
            it.position().outcome().map(|_| (it.players, moves))
        };
        self.id == other.id && ending(self).is_some_and(|it| Some(it) == ending(other))
    }

    pub(super) fn matchup(&self) -> Matchup {
        (self.line.rules(), self.players.in_order())
    }

    pub(super) fn next_move(&self) -> Option<Cell> {
        self.line.moves().get(self.played).copied()
    }
}

/// A game against a friend. Only both players can change it, so `live/` says what it is. The games
/// of the history wait untouched until it is left.
#[derive(Clone, Debug, PartialEq, Reflect)]
pub(crate) struct LiveGame {
    pub game: Game,
    /// The series before this game: the wins of whoever now plays X, those of O, and the ties.
    pub earlier: [u32; 3],
    /// The player may ask to take a move back or, after the end, for a rematch.
    pub may_ask: bool,
    /// One of the two has left.
    pub is_closed: bool,
}

impl LiveGame {
    /// How many games of the series have ended like this, with the present one.
    pub(super) fn count(&self, outcome: Outcome) -> u32 {
        let earlier = match outcome {
            Outcome::Win(Mark::X) => self.earlier[0],
            Outcome::Win(Mark::O) => self.earlier[1],
            Outcome::Tie => self.earlier[2],
        };
        earlier.saturating_add((self.game.line.outcome() == Some(outcome)).into())
    }

    /// What to call the step to this from `before`, if the position or the players differ.
    pub(super) fn cause(&self, before: &Self) -> Option<Cause> {
        let (old, new) = (&before.game, &self.game);
        match (old.line == new.line, old.players == new.players) {
            (true, true) => None,
            (true, false) => Some(Cause::Players),
            (_, true) if old.line.goes_on_from(&new.line) => Some(Cause::Undo),
            _ if new.line.moves().is_empty() => Some(Cause::NewGame),
            _ => Some(Cause::Load),
        }
    }
}
