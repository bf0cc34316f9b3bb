//! The game on the board, and what Undo and Redo can reach within it.

use bevy::prelude::*;

use super::{Allowed, Control, Game, GameId, Players};
use crate::game::Cause;
use crate::rules::{Cell, Mark};

/// The present game's players, and what Undo and Redo can reach. Neither goes to another game.
#[derive(Resource, Debug, Reflect)]
#[reflect(Resource)]
pub struct History {
    /// The player's own game. Another window may have a newer copy of it in `KeptGames`.
    pub(super) own: Game,
    /// The new id for `own`, if another window plays different moves in the same game.
    pub(super) spare_id: GameId,
    /// Whether Redo still has a move to replay: a human's, or the computer's answer to it.
    pub(super) is_redoing: bool,
    /// While an extra controls the board, its game is shown in place of `own`.
    pub(super) control: Option<Control>,
}

impl History {
    /// Who plays the present game.
    pub fn players(&self) -> Players {
        self.game().players
    }

    /// Whether [`GameCommand::Undo`](super::GameCommand::Undo) would do anything.
    pub fn can_undo(&self) -> bool {
        self.allows().undo
    }

    /// Whether [`GameCommand::Redo`](super::GameCommand::Redo) would do anything.
    pub fn can_redo(&self) -> bool {
        self.allows().redo
    }

    pub(crate) fn allows(&self) -> Allowed {
        if let Some(control) = &self.control {
            return control.allowed;
        }
        // A finished live game cannot be undone, since the friend is not here to agree to it.
        let has_friend = self.own.players.has_friend();
        Allowed {
            moves: self.own.early_end.is_none(),
            undo: !has_friend && self.moves_after_undo().is_some(),
            redo: self.own.next_move().is_some(),
            hints: self.own.early_end.is_none(),
            review: true,
            scoring: self.own.is_scored(),
            rematch: !has_friend,
        }
    }

    /// The game on the board.
    pub(crate) fn game(&self) -> &Game {
        let control = self.control.as_ref();
        control.map_or(&self.own, |control| &control.game)
    }

    /// Returns `None` unless an extra controls the board.
    pub(crate) fn control(&self) -> Option<&Control> {
        self.control.as_ref()
    }

    /// The move that Redo wants placed now.
    pub(crate) fn move_to_redo(&self) -> Option<Cell> {
        self.game().next_move().filter(|_| self.is_redoing)
    }

    pub(super) fn new() -> Self {
        let id = GameId::random();
        Self {
            own: Game { id, ..default() },
            spare_id: GameId::random(),
            is_redoing: false,
            control: None,
        }
    }

    /// An empty board gets a new id, so that two windows that open it start two different games.
    pub(super) fn set_own(&mut self, mut game: Game) {
        if game.moves.is_empty() {
            game.id = GameId::random();
        }
        self.own = game;
        self.spare_id = GameId::random();
        self.is_redoing = false;
    }

    /// Returns a `Cause` if the game on the board has changed.
    pub(super) fn set_control(&mut self, control: Option<Control>) -> Option<Cause> {
        match (std::mem::replace(&mut self.control, control), &self.control) {
            (None, None) => None,
            (Some(old), Some(new)) => new.cause_since(&old),
            _ => {
                self.is_redoing = false;
                Some(Cause::Load)
            }
        }
    }

    /// How many moves Undo leaves on the board. Between two computers it takes back one.
    pub(super) fn moves_after_undo(&self) -> Option<usize> {
        match self.own.players.are_automatic() {
            true => self.own.played.checked_sub(1),
            false => self.earlier_human_turn(),
        }
    }

    /// How many moves were on the board at the latest earlier turn of a human.
    pub(crate) fn earlier_human_turn(&self) -> Option<usize> {
        let game = &self.own;
        (0..game.played).rfind(|&moves| game.players.is_human(Mark::after(moves)))
    }
}
