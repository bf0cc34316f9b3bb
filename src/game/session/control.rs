//! Who controls the game on the board, and what they allow.
//!
//! Usually the player does. An extra can take control, and put a game of its own on the board. The
//! player's own game then waits untouched, and the extra answers the player's commands.

use bevy::prelude::*;

use super::{Game, Tally};
use crate::game::Cause;
use crate::rules::{Mark, Outcome};

/// What may be done now in the game on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Reflect)]
pub(crate) struct Allowed {
    pub moves: bool,
    pub undo: bool,
    pub redo: bool,
    pub hints: bool,
    pub review: bool,
    /// Whether the game's result goes into the player's score.
    pub scoring: bool,
    pub rematch: bool,
}

/// The game that an extra has put on the board.
#[derive(Clone, Debug, PartialEq, Reflect)]
pub(crate) struct Control {
    pub game: Game,
    pub allowed: Allowed,
    /// The score before this game: the wins of whoever now plays X, those of O, and the ties.
    pub earlier: Tally,
}

/// Gives an extra control of the board or, with `None`, hands it back to the player.
#[derive(Message)]
pub(crate) struct SetControl(pub Option<Control>);

impl Control {
    /// How many games have ended with `outcome`, including the present one.
    pub(super) fn count(&self, outcome: Outcome) -> u32 {
        let earlier = match outcome {
            Outcome::Win(Mark::X) => self.earlier[0],
            Outcome::Win(Mark::O) => self.earlier[1],
            Outcome::Tie => self.earlier[2],
        };
        earlier.saturating_add((self.game.outcome == Some(outcome)).into())
    }

    /// Says how the game has changed since `before`, or returns `None` if it has not.
    pub(super) fn cause_since(&self, before: &Self) -> Option<Cause> {
        let (old, new) = (&before.game, &self.game);
        if old.id != new.id {
            return Some(Cause::Load);
        }
        match (old.moves == new.moves, old.players == new.players) {
            (true, true) => None,
            (true, false) => Some(Cause::Players),
            (_, true) if old.moves.starts_with(&new.moves) => Some(Cause::Undo),
            _ if new.moves.is_empty() => Some(Cause::NewGame),
            _ => Some(Cause::Load),
        }
    }
}
