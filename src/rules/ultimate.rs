//! Ultimate: nine small boards make a large one, on which three won boards in a row are a line.

use super::{Cell, IllegalMove, Line, Mark, Position, Rules, grid::Grid, variant::VariantRules};

pub(super) struct Ultimate;

impl VariantRules for Ultimate {
    fn usual_board(&self) -> Rules {
        Rules::unchecked(9, 9, 3)
    }

    fn has_any_size(&self) -> bool {
        false
    }

    fn check(&self, position: &Position, cell: Cell) -> Result<(), IllegalMove> {
        let board = SmallBoard::of(cell);
        if SmallBoard::forced(position).is_some_and(|forced| forced != board) {
            Err(IllegalMove::WrongBoard)
        } else if !board.is_open(position) {
            Err(IllegalMove::ClosedBoard)
        } else {
            Ok(())
        }
    }

    /// Returns the large board's lines, each as the centres of its small boards.
    fn lines(&self, position: &Position) -> Vec<Line> {
        let large = Grid::from_fn(Rules::CLASSIC, |place| SmallBoard(place).winner(position));
        let through_centres = |line: Line| line.map_cells(|place| SmallBoard(place).centre());
        large.lines().into_iter().map(through_centres).collect()
    }

    fn has_made_line(&self, position: &Position, cell: Cell) -> bool {
        SmallBoard::of(cell).winner(position).is_some() && !self.lines(position).is_empty()
    }

    fn has_room(&self, position: &Position, _filled: usize) -> bool {
        SmallBoard::all().any(|board| board.is_open(position))
    }
}

/// One of the nine small boards, identified by its place on the large board, from `a1` to `c3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SmallBoard(Cell);

impl SmallBoard {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Rules::CLASSIC.cells().map(Self)
    }

    /// Returns the small boards in which the next move may be made.
    pub(crate) fn allowed(position: &Position) -> Vec<Self> {
        let is_open = |board: &Self| board.is_open(position);
        match Self::forced(position) {
            _ if position.outcome().is_some() => Vec::new(),
            Some(only) => vec![only],
            None => Self::all().filter(is_open).collect(),
        }
    }

    /// Returns the small board to which the last move sent the player, unless it is closed.
    fn forced(position: &Position) -> Option<Self> {
        Some(Self::after(*position.moves().last()?)).filter(|board| board.is_open(position))
    }

    /// Returns the small board that holds `cell`.
    pub(crate) fn of(cell: Cell) -> Self {
        Self(Cell::new(cell.column() / 3, cell.row() / 3))
    }

    /// Returns the small board to which a move in `cell` sends the other player.
    pub(crate) fn after(cell: Cell) -> Self {
        Self(Cell::new(cell.column() % 3, cell.row() % 3))
    }

    pub(crate) fn place(self) -> Cell {
        self.0
    }

    /// Converts a `place` within this small board, from `a1` to `c3`, to a cell of the 9×9 board.
    pub(crate) fn cell(self, place: Cell) -> Cell {
        let column = 3 * self.place().column() + place.column();
        Cell::new(column, 3 * self.place().row() + place.row())
    }

    pub(crate) fn centre(self) -> Cell {
        self.cell(Cell::new(1, 1))
    }

    /// Returns this small board's marks as a 3×3 grid.
    fn grid(self, position: &Position) -> Grid {
        Grid::from_fn(Rules::CLASSIC, |place| position.get(self.cell(place)))
    }

    /// Returns who has a line in this small board. Any line includes one of `a1`, `b2` and `c3`.
    pub(crate) fn winner(self, position: &Position) -> Option<Mark> {
        let grid = self.grid(position);
        let mut diagonal = (0..3).map(|index| Cell::new(index, index));
        grid.get(diagonal.find(|&place| grid.has_line_through(place))?)
    }

    /// Returns the lines that this small board would have with `mark` in `cell`, one of its cells.
    pub(crate) fn lines_with(self, position: &Position, cell: Cell, mark: Mark) -> Vec<Line> {
        let mut grid = self.grid(position);
        grid.set(Self::after(cell).place(), Some(mark));
        let on_9x9 = |line: Line| line.map_cells(|place| self.cell(place));
        grid.lines().into_iter().map(on_9x9).collect()
    }

    /// Whether this small board is neither won nor full.
    pub(crate) fn is_open(self, position: &Position) -> bool {
        let is_empty = |place| position.get(self.cell(place)).is_none();
        Rules::CLASSIC.cells().any(is_empty) && self.winner(position).is_none()
    }
}
