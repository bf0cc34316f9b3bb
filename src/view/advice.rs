//! The computer's word on the position. The opponent writes it, and the view shows it.

use bevy::prelude::*;

use crate::engine::{Proof, Reason, Threat};
use crate::game::Board;
use crate::rules::{Cell, Mark, Position};

/// That the computer is thinking, a hint, or a step of a review.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Advice {
    pub text: Option<String>,
    /// What a screen reader says after the text.
    pub aside: String,
    /// A review shows this instead of the game. The game's own resources stay as they are.
    pub position: Option<Position>,
    /// A move to point out.
    pub suggestion: Option<(Cell, Mark)>,
    /// The lines that are its reason.
    pub threats: Vec<Threat>,
    /// The opponent's move that it prevents, or that a lost game allows.
    pub danger: Option<(Cell, Mark)>,
    /// The best moves. With no `values`, they are those as good as the suggestion.
    pub best: Vec<Cell>,
    /// A move that threw the game away.
    pub mistake: Option<Cell>,
    /// What each move is proved to lead to, for the side that moved last.
    pub values: Vec<(Cell, Proof)>,
}

impl Advice {
    pub(crate) fn saying(text: impl Into<String>) -> Self {
        let text = Some(text.into());
        Self { text, ..default() }
    }

    /// It draws the `reason` for a move by `mark`.
    pub(crate) fn explaining(text: String, mark: Mark, reason: &Reason) -> Self {
        Self {
            threats: reason.threats.clone(),
            danger: reason.fork.map(|cell| (cell, mark.other())),
            ..Self::saying(text)
        }
    }

    /// The position on show: the review's, or else the game's.
    pub(crate) fn shown<'a>(&'a self, board: &'a Board) -> &'a Position {
        self.position.as_ref().unwrap_or(board.as_position())
    }

    pub(crate) fn value(&self, cell: Cell) -> Option<Proof> {
        self.values.iter().find(|it| it.0 == cell).map(|it| it.1)
    }
}
