//! What the game has to say besides the status.

use bevy::prelude::*;

use super::Action;
use crate::{
    game::{Board, History, MarkPlaced},
    rules::{Cell, Mark, Position},
};

/// The computer's word on the position: that it is thinking, a hint, or a review's verdict.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Advice {
    pub text: String,
    /// A move to point out.
    pub suggestion: Option<(Cell, Mark)>,
    /// A move that threw the game away.
    pub mistake: Option<Cell>,
    /// What playing each empty cell is proved to lead to: in words, and in short.
    pub values: Vec<(Cell, String, String)>,
}

impl Advice {
    pub(crate) fn saying(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            ..default()
        }
    }
}

/// Set while a finished game is looked through. The game's own resources stay as they are.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Reviewing {
    /// How many moves are shown.
    pub step: Option<usize>,
    pub shows_values: bool,
}

impl Reviewing {
    /// The moves on show: all of them, or those up to the review's step.
    pub(crate) fn moves<'a>(&self, board: &'a Board) -> &'a [Cell] {
        self.step
            .and_then(|step| board.moves().get(..step))
            .unwrap_or(board.moves())
    }

    /// The position that is on the screen.
    pub(crate) fn position(&self, board: &Board) -> Position {
        Position::replay(board.rules(), self.moves(board))
    }
}

/// News about the save, a link or the clipboard. It stays until the player next does something.
#[derive(Resource, Debug, Default, PartialEq)]
pub(crate) struct Notice(pub String);

impl Notice {
    /// Clears it, unless it is new: the player has yet to see that one.
    pub(crate) fn dismiss(notice: &mut ResMut<Self>) {
        if !notice.is_changed() {
            notice.set_if_neq(Self::default());
        }
    }
}

pub(super) fn clear_notice(
    mut actions: MessageReader<Action>,
    mut placed: MessageReader<MarkPlaced>,
    history: Res<History>,
    mut notice: ResMut<Notice>,
) {
    let moves = placed
        .read()
        .filter(|placed| history.players().is_human(placed.mark))
        .count();
    if moves + actions.read().count() > 0 {
        Notice::dismiss(&mut notice);
    }
}
