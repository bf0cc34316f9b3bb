//! A legal game, as a value.

use bevy::reflect::Reflect;

use super::{Cell, Line, Mark, Outcome, Rules, grid::Grid, status, variant::Game};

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
    filled: usize,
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
    /// In gravity, the cell under it is empty.
    #[error("a mark cannot rest there, since the cell under it is empty")]
    InTheAir,
    /// In ultimate, the last move sent this player to another small board.
    #[error("the last move sent this player to another small board")]
    WrongBoard,
    /// In ultimate, the cell's small board has been won.
    #[error("that small board is won, and so closed")]
    ClosedBoard,
}

impl Position {
    /// The empty board.
    pub fn new(rules: Rules) -> Self {
        Self {
            grid: Grid::new(rules),
            moves: Vec::new(),
            filled: 0,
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
            self.game().check(self, cell)
        }
    }

    /// Plays the next mark in `cell`. An illegal move changes nothing.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.check(cell)?;
        let (rules, mark) = (self.rules(), self.turn());
        match self.leaving() {
            Some(oldest) => self.grid.set(oldest, None),
            None => self.filled += 1,
        }
        self.grid.set(cell, Some(mark));
        self.moves.push(cell);
        self.outcome = if self.game().has_made_line(self, cell) {
            Some(Outcome::Win(rules.winner_by_line_of(mark)))
        } else if !self.has_room(self.filled) {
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

    /// How many cells hold a mark. In vanishing that is fewer than the moves so far.
    pub fn filled(&self) -> usize {
        self.filled
    }

    /// The marks on the board, oldest first.
    pub(crate) fn marks(&self) -> impl DoubleEndedIterator<Item = (Cell, Mark)> {
        let standing = self.moves.len() - self.filled..self.moves.len();
        standing.map(|index| (self.moves[index], Mark::after(index)))
    }

    /// The lines that have ended the game.
    pub(crate) fn lines(&self) -> Vec<Line> {
        self.game().lines(self)
    }

    /// Whether play can go on with this many marks on the board.
    pub(crate) fn has_room(&self, filled: usize) -> bool {
        self.game().has_room(self, filled)
    }

    /// The cell that a player means by pointing at this one.
    pub(crate) fn aim(&self, cell: Cell) -> Cell {
        self.game().aim(self, cell)
    }

    /// The cell whose mark the next move takes off the board.
    pub(crate) fn leaving(&self) -> Option<Cell> {
        self.game().leaving(self).filter(|_| self.outcome.is_none())
    }

    /// This game with one more move, if that is legal.
    pub(crate) fn after(&self, cell: Cell) -> Option<Self> {
        let mut next = self.clone();
        next.play(cell).ok().map(|()| next)
    }

    /// Each legal move, with the position after it.
    pub(crate) fn replies(&self) -> impl Iterator<Item = (Cell, Self)> {
        let cells = self.legal_moves();
        cells.filter_map(|cell| Some((cell, self.after(cell)?)))
    }

    /// The positions in which the next move has ended the game.
    pub(crate) fn endings(&self) -> impl Iterator<Item = Self> {
        let next = self.replies().map(|it| it.1);
        next.filter(|it| it.outcome.is_some())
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

    /// Whether this is `earlier`, with any number of further moves.
    pub(crate) fn goes_on_from(&self, earlier: &Self) -> bool {
        self.rules() == earlier.rules() && self.moves().starts_with(earlier.moves())
    }

    /// This game without its last move, if it has one.
    pub(crate) fn before_last_move(&self) -> Option<Self> {
        Some(self.rewound_to(self.moves.len().checked_sub(1)?))
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    fn game(&self) -> &'static dyn Game {
        self.rules().variant().game()
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new(Rules::CLASSIC)
    }
}
