//! The game's four resources. A resource is one value that the whole app shares. A system reads one
//! by taking a parameter such as `Res<Board>`, and writes it by taking `ResMut<Board>`.
//!
//! `Board` holds the position. `Turn` and `FilledCount` are copied from it whenever it changes, and
//! the outcome system derives `Winner` from `Board` and `FilledCount`. Any system may read the four.
//! Their fields are `pub(super)`, so only `game/` can write them.

use bevy::prelude::*;

use crate::inspectors::ShowToInspectors;
use crate::rules::{self, Cell, Line, Mark, Outcome, Position, Rules};

/// A plugin adds one part of the game to Bevy's `App`. Each file's `plugin` runs once, at launch.
pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Board(Position::default()))
        .insert_resource(Turn(Mark::X))
        .insert_resource(Winner(None))
        .insert_resource(FilledCount(0));
    app.show_to_inspectors::<Board>()
        .show_to_inspectors::<Turn>()
        .show_to_inspectors::<Winner>()
        .show_to_inspectors::<FilledCount>();
}

/// The marks on the board, and the order in which they were played. The [`Position`] inside is a
/// plain Rust value that knows the rules of the game.
#[derive(Resource, Debug, Reflect)]
#[reflect(Resource)]
pub struct Board(pub(super) Position);

/// Whose turn it is.
#[derive(Resource, Debug, PartialEq, Eq, Reflect)]
#[reflect(Resource)]
pub struct Turn(pub(super) Mark);

/// How the game ended: not yet, with a win for X or O, or in a tie.
#[derive(Resource, Debug, PartialEq, Eq, Reflect)]
#[reflect(Resource)]
pub struct Winner(pub(super) Option<Outcome>);

/// How many cells hold a mark.
#[derive(Resource, Debug, PartialEq, Eq, Reflect)]
#[reflect(Resource)]
pub struct FilledCount(pub(super) usize);

impl Board {
    /// Which game is being played, the board's size, and how the game is won.
    pub fn rules(&self) -> Rules {
        self.0.rules()
    }

    /// The mark in a cell: `None` if it is empty or off the board.
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        self.0.get(cell)
    }

    /// The moves so far, X's first.
    pub fn moves(&self) -> &[Cell] {
        self.0.moves()
    }

    /// Every complete line. In ultimate tic-tac-toe, these are the lines of the large board.
    pub fn lines(&self) -> Vec<Line> {
        self.0.lines()
    }

    /// A copy of the position, to print as a record or to give to the engine.
    pub fn position(&self) -> Position {
        self.0.clone()
    }

    pub(crate) fn as_position(&self) -> &Position {
        &self.0
    }

    /// The cells that may be played now, in reading order. A finished game has none.
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        self.0.legal_moves()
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
