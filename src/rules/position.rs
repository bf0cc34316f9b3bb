//! A legal game, as a value.

use bevy::reflect::Reflect;

use super::{Cell, Mark, Outcome, Rules, grid::Grid, status};

/// The rules and the moves so far. It grows only by legal moves, so it is always a possible game.
///
/// It prints and parses as a game record:
///
/// ```
/// use tictactoe::rules::Position;
///
/// let position: Position = "1. B2 a3 2. c1".parse()?;
/// assert_eq!(position.to_string(), "3x3x3 b2 a3 c1");
/// assert_eq!(position.status(), "Player O's Turn");
/// # Ok::<(), tictactoe::rules::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Reflect)]
pub struct Position {
    grid: Grid,
    moves: Vec<Cell>,
    outcome: Option<Outcome>,
}

/// Why a move cannot be played in a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// The board has no such cell.
    #[error("that cell is off the board")]
    OffBoard,
    /// The cell holds a mark.
    #[error("that cell is taken")]
    Taken,
}

impl Position {
    /// The empty board.
    pub fn new(rules: Rules) -> Self {
        Self {
            grid: Grid::new(rules),
            moves: Vec::new(),
            outcome: None,
        }
    }

    /// The cells that may be played now, in reading order. A finished game has none.
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        let cells = self.rules().cells();
        cells.filter(|&cell| self.check(cell).is_ok())
    }

    /// Whether the next mark may go in `cell`, and why not.
    pub(crate) fn check(&self, cell: Cell) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            Err(IllegalMove::GameOver)
        } else if !self.rules().contains(cell) {
            Err(IllegalMove::OffBoard)
        } else if self.get(cell).is_some() {
            Err(IllegalMove::Taken)
        } else {
            Ok(())
        }
    }

    /// Plays the next mark in `cell`. An illegal move changes nothing.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.check(cell)?;
        let (rules, mark) = (self.rules(), self.turn());
        self.grid.set(cell, mark);
        self.moves.push(cell);
        self.outcome = if self.grid.completes_line(cell, mark) {
            Some(Outcome::Win(rules.winner_by_line_of(mark)))
        } else if !rules.has_room(self.filled()) {
            Some(Outcome::Tie)
        } else {
            None
        };
        Ok(())
    }

    /// The board and how it is won.
    pub fn rules(&self) -> Rules {
        self.grid.rules()
    }

    /// The moves so far, X's first.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The mark in a cell: `None` if it is empty or off the board.
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        self.grid.get(cell)
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn turn(&self) -> Mark {
        Mark::after(self.moves.len())
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// One of the five status texts, such as `Player X's Turn`.
    pub fn status(&self) -> &'static str {
        status(self.turn(), self.outcome)
    }

    /// How many cells hold a mark.
    pub(crate) fn filled(&self) -> usize {
        self.moves.len()
    }

    /// The position that these moves reach, stopping before the first that is illegal.
    pub(crate) fn replay(rules: Rules, moves: &[Cell]) -> Self {
        let mut position = Self::new(rules);
        _ = moves.iter().try_for_each(|&cell| position.play(cell));
        position
    }

    /// This game as it stood after its first `moves` moves.
    pub(crate) fn rewound_to(&self, moves: usize) -> Self {
        Self::replay(self.rules(), &self.moves[..moves.min(self.moves.len())])
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new(Rules::CLASSIC)
    }
}
