//! Ultimate: nine small boards make a large one, on which three won boards in a row are a line.

use super::{Cell, IllegalMove, Line, Mark, Position, Rules, grid::Grid, variant::Game};

pub(super) struct Ultimate;

impl Game for Ultimate {
    fn name(&self) -> &'static str {
        "ultimate"
    }

    fn usual_size(&self) -> [u8; 3] {
        [9, 9, 3]
    }

    fn has_any_size(&self) -> bool {
        false
    }

    fn check(&self, position: &Position, cell: Cell) -> Result<(), IllegalMove> {
        let board = SmallBoard::of(cell);
        if SmallBoard::sent_to(position).is_some_and(|it| it != board) {
            Err(IllegalMove::WrongBoard)
        } else if !board.is_open(position) {
            Err(IllegalMove::ClosedBoard)
        } else {
            Ok(())
        }
    }

    /// The large board's lines, each through the centres of its small boards.
    fn lines(&self, position: &Position) -> Vec<Line> {
        let mut large = Grid::new(Rules::CLASSIC);
        for board in SmallBoard::all() {
            large.set(board.place(), board.winner(position));
        }
        let through_centres = |line: Line| line.map(|place| SmallBoard(place).centre());
        large.lines().into_iter().map(through_centres).collect()
    }

    fn has_made_line(&self, position: &Position, cell: Cell) -> bool {
        SmallBoard::of(cell).winner(position).is_some() && !self.lines(position).is_empty()
    }

    fn has_room(&self, position: &Position, _filled: usize) -> bool {
        SmallBoard::all().any(|board| board.is_open(position))
    }
}

/// One of the nine, known by its place on the large board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SmallBoard(Cell);

impl SmallBoard {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Rules::CLASSIC.cells().map(Self)
    }

    /// Those in which the next move may be made.
    pub(crate) fn allowed(position: &Position) -> Vec<Self> {
        match Self::sent_to(position) {
            _ if position.outcome().is_some() => Vec::new(),
            Some(only) => vec![only],
            None => Self::all().filter(|it| it.is_open(position)).collect(),
        }
    }

    /// The one to which the last move sent this player, unless it is closed.
    fn sent_to(position: &Position) -> Option<Self> {
        Some(Self::after(*position.moves().last()?)).filter(|it| it.is_open(position))
    }

    /// The one that holds this cell.
    pub(crate) fn of(cell: Cell) -> Self {
        Self(Cell::new(cell.column() / 3, cell.row() / 3))
    }

    /// The one to which a move in this cell sends the other player.
    pub(crate) fn after(cell: Cell) -> Self {
        Self(Cell::new(cell.column() % 3, cell.row() % 3))
    }

    pub(crate) fn place(self) -> Cell {
        self.0
    }

    /// Its cell that has this place within it.
    pub(crate) fn cell(self, place: Cell) -> Cell {
        let (column, row) = (3 * self.0.column(), 3 * self.0.row());
        Cell::new(column + place.column(), row + place.row())
    }

    pub(crate) fn centre(self) -> Cell {
        self.cell(Cell::new(1, 1))
    }

    /// Its marks, as a classic board.
    fn grid(self, position: &Position) -> Grid {
        let mut grid = Grid::new(Rules::CLASSIC);
        for place in Rules::CLASSIC.cells() {
            grid.set(place, position.get(self.cell(place)));
        }
        grid
    }

    /// Every line of three crosses the rising diagonal.
    pub(crate) fn winner(self, position: &Position) -> Option<Mark> {
        let grid = self.grid(position);
        let mut diagonal = (0..3).map(|it| Cell::new(it, it));
        grid.get(diagonal.find(|&it| grid.has_line_through(it))?)
    }

    /// The lines that it would have with `mark` in this cell of it.
    pub(crate) fn lines_with(self, position: &Position, cell: Cell, mark: Mark) -> Vec<Line> {
        let mut grid = self.grid(position);
        grid.set(Self::after(cell).place(), Some(mark));
        let in_place = |line: Line| line.map(|place| self.cell(place));
        grid.lines().into_iter().map(in_place).collect()
    }

    /// Neither won nor full.
    pub(crate) fn is_open(self, position: &Position) -> bool {
        let is_empty = |place| position.get(self.cell(place)).is_none();
        Rules::CLASSIC.cells().any(is_empty) && self.winner(position).is_none()
    }
}
