//! Advice on the position: text for the note, and cells and lines to point out. An extra writes it.

mod drawing;

use bevy::prelude::*;

pub(super) use drawing::{color_of, plugin};

use crate::engine::{Proof, Reason, ThreatLine};
use crate::game::Board;
use crate::language::Phrase;
use crate::rules::{Cell, Mark, Position};

/// The advice on screen: a message that the computer is thinking, a hint, or a step of a review.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Advice {
    /// A lesson, such as a step of a review, shows this in place of the status. It comes with the
    /// side that it names. A lesson also has a larger note, and rows of buttons of its own.
    pub headline: Option<(Phrase, Option<Mark>)>,
    pub text: Option<Phrase>,
    /// What a screen reader says after the text.
    pub spoken_detail: Option<Phrase>,
    /// A review shows this instead of the game. The game's own resources stay as they are.
    pub position: Option<Position>,
    /// A move to point out.
    pub suggestion: Option<(Cell, Mark)>,
    /// The lines of cells that explain the suggestion.
    pub threats: Vec<ThreatLine>,
    /// The opponent's move that the suggestion prevents, or that cannot be stopped in a lost game.
    pub danger: Option<(Cell, Mark)>,
    /// The best moves. If `values` is empty, they are the moves that are as good as the suggestion.
    pub best: Vec<Cell>,
    /// A move that a review points out as a mistake.
    pub mistake: Option<Cell>,
    /// What each move is proved to lead to, for the side that moved last.
    pub values: Vec<(Cell, Proof)>,
    /// Whether each mark shows the number of its move.
    pub has_numbers: bool,
}

impl Advice {
    pub(crate) fn with_text(text: impl Into<Phrase>) -> Self {
        let text = Some(text.into());
        Self { text, ..default() }
    }

    /// Advice that shows `text`, and draws the `reason` for a move by `mark` on the board.
    pub(crate) fn explaining(text: String, mark: Mark, reason: &Reason) -> Self {
        Self {
            threats: reason.threats.clone(),
            danger: reason.fork.map(|cell| (cell, mark.other())),
            ..Self::with_text(text)
        }
    }

    pub(crate) fn is_lesson(&self) -> bool {
        self.headline.is_some()
    }

    /// The position on the screen: the review's if there is one, and otherwise the game's.
    pub(crate) fn shown<'a>(&'a self, board: &'a Board) -> &'a Position {
        self.position.as_ref().unwrap_or(board.as_position())
    }

    pub(crate) fn value(&self, cell: Cell) -> Option<Proof> {
        let (_, proof) = self.values.iter().find(|(valued, _)| *valued == cell)?;
        Some(*proof)
    }
}
