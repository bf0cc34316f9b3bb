//! A position: the rules of a game, and the legal moves played so far.

use super::{Cell, Line, Mark, Outcome, Rules, grid::Grid, status, variant::VariantRules};

/// The rules and the moves so far. Only legal moves can be added, so every position is possible.
///
/// A position prints and parses as a game record:
///
/// ```
/// use tictactoe::rules::Position;
///
/// let position: Position = "1. B2 a3 2. c1".parse()?;
/// assert_eq!(position.to_string(), "3x3x3 b2 a3 c1");
/// assert_eq!(position.status(), "Player O's Turn");
/// # Ok::<(), tictactoe::rules::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bevy", derive(bevy::reflect::Reflect))]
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
    /// In gravity, the cell below is empty.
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
            grid: Grid::from_fn(rules, |_| None),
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

    /// Checks that the next mark may go in `cell`.
    pub(crate) fn check(&self, cell: Cell) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            Err(IllegalMove::GameOver)
        } else if !self.rules().contains(cell) {
            Err(IllegalMove::OffBoard)
        } else if self.get(cell).is_some() {
            Err(IllegalMove::Taken)
        } else {
            self.variant_rules().check(self, cell)
        }
    }

    /// Plays the next mark in `cell`. An illegal move changes nothing.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.check(cell)?;
        let mark = self.turn();
        match self.leaving() {
            Some(oldest) => self.grid.set(oldest, None),
            None => self.filled += 1,
        }
        self.grid.set(cell, Some(mark));
        self.moves.push(cell);
        self.outcome = if self.variant_rules().has_made_line(self, cell) {
            Some(Outcome::Win(self.rules().winner_by_line_of(mark)))
        } else if !self.has_room(self.filled) {
            Some(Outcome::Tie)
        } else {
            None
        };
        Ok(())
    }

    /// The board's size, and how the game is won.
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

    /// Returns the marks on the board, oldest first.
    pub(crate) fn marks(&self) -> impl DoubleEndedIterator<Item = (Cell, Mark)> {
        let on_board = self.moves.len() - self.filled..self.moves.len();
        on_board.map(|index| (self.moves[index], Mark::after(index)))
    }

    /// Returns the number of the move that made the mark in `cell`, counting from one.
    pub(crate) fn number_of(&self, cell: Cell) -> Option<usize> {
        self.get(cell)?;
        Some(self.moves.iter().rposition(|&played| played == cell)? + 1)
    }

    /// Returns the lines that have ended the game.
    pub(crate) fn lines(&self) -> Vec<Line> {
        self.variant_rules().lines(self)
    }

    /// Whether play can go on with this many marks on the board.
    pub(crate) fn has_room(&self, filled: usize) -> bool {
        self.variant_rules().has_room(self, filled)
    }

    /// Returns the cell that a player chooses by pointing at `cell`. They differ only in gravity.
    pub(crate) fn aim(&self, cell: Cell) -> Cell {
        self.variant_rules().aim(self, cell)
    }

    /// Returns the cell whose mark the next move takes off the board, as happens in vanishing.
    pub(crate) fn leaving(&self) -> Option<Cell> {
        let cell = self.variant_rules().leaving(self);
        cell.filter(|_| self.outcome.is_none())
    }

    /// Returns the position after a move in `cell`, if that move is legal.
    pub(crate) fn after(&self, cell: Cell) -> Option<Self> {
        let mut next = self.clone();
        next.play(cell).ok().map(|()| next)
    }

    /// Returns each legal move, with the position after it.
    pub(crate) fn replies(&self) -> impl Iterator<Item = (Cell, Self)> {
        let cells = self.legal_moves();
        cells.filter_map(|cell| Some((cell, self.after(cell)?)))
    }

    /// Returns the position after each legal move that ends the game.
    pub(crate) fn endings(&self) -> impl Iterator<Item = Self> {
        let positions = self.legal_moves().filter_map(|cell| self.after(cell));
        positions.filter(|position| position.outcome.is_some())
    }

    /// Plays `moves` on an empty board, and stops before the first one that is illegal.
    pub(crate) fn replay(rules: Rules, moves: &[Cell]) -> Self {
        let mut position = Self::new(rules);
        _ = moves.iter().try_for_each(|&cell| position.play(cell));
        position
    }

    /// Returns the position after the first `count` moves of this game.
    pub(crate) fn rewound_to(&self, count: usize) -> Self {
        Self::replay(self.rules(), &self.moves[..count.min(self.moves.len())])
    }

    /// Whether this position is `earlier` followed by zero or more moves.
    pub(crate) fn goes_on_from(&self, earlier: &Self) -> bool {
        self.rules() == earlier.rules() && self.moves().starts_with(earlier.moves())
    }

    pub(crate) fn before_last_move(&self) -> Option<Self> {
        Some(self.rewound_to(self.moves.len().checked_sub(1)?))
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    fn variant_rules(&self) -> &'static dyn VariantRules {
        self.rules().variant().rules()
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new(Rules::CLASSIC)
    }
}
