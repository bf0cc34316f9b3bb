//! The four resources that are the source of truth.

use bevy::prelude::*;

use crate::rules::{self, Cell, Grid, Line, Mark, Outcome, Position, Rules};

/// The marks on the board, and the order in which they came.
#[derive(Resource, Debug)]
pub struct Board {
    grid: Grid,
    moves: Vec<Cell>,
}

/// Whose turn it is.
#[derive(Resource, Debug, PartialEq, Eq)]
pub struct Turn(pub(super) Mark);

/// How the game ended: not yet, with a win for X or O, or in a tie.
#[derive(Resource, Debug, PartialEq, Eq)]
pub struct Winner(pub(super) Option<Outcome>);

/// How many cells hold a mark.
#[derive(Resource, Debug, PartialEq, Eq)]
pub struct FilledCount(pub(super) usize);

impl Board {
    /// The board's size, and how it is won.
    pub fn rules(&self) -> Rules {
        self.grid.rules()
    }

    /// The mark in a cell: `None` if it is empty or off the board.
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        self.grid.get(cell)
    }

    /// The moves so far, X's first.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Every complete line.
    pub fn lines(&self) -> Vec<Line> {
        self.grid.lines()
    }

    /// The game as a value, to print as a record or to give to the engine.
    pub fn position(&self) -> Position {
        Position::replay(self.rules(), &self.moves)
    }

    pub(super) fn empty(rules: Rules) -> Self {
        Self::showing(&Position::new(rules))
    }

    pub(super) fn showing(position: &Position) -> Self {
        Self {
            grid: position.grid().clone(),
            moves: position.moves().to_vec(),
        }
    }

    pub(super) fn place(&mut self, cell: Cell, mark: Mark) {
        self.grid.set(cell, mark);
        self.moves.push(cell);
    }
}

impl Turn {
    /// The mark that is played next.
    pub fn get(&self) -> Mark {
        self.0
    }
}

impl Winner {
    /// The outcome, or `None` while play goes on.
    pub fn get(&self) -> Option<Outcome> {
        self.0
    }

    /// One of the five status texts, such as `Player X's Turn` or `Tie Game! Game Over!`.
    pub fn status(&self, turn: &Turn) -> &'static str {
        rules::status(turn.0, self.0)
    }
}

impl FilledCount {
    /// The number of filled cells.
    pub fn get(&self) -> usize {
        self.0
    }
}
