//! Marks on a board, and the lines that they make.

use std::iter::successors;

use super::{Cell, Mark, Rules};

/// Steps of `(right, up)` along a row, a column and both diagonals. The opposite steps would only
/// find the same lines again.
const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// An unbroken run of one mark, long enough to end the game. It is the whole run, so five in a
/// row is one line even where four would do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bevy", derive(bevy::reflect::Reflect))]
pub struct Line {
    mark: Mark,
    cells: Vec<Cell>,
}

impl Line {
    /// The player whose marks make the line. Under misère that player has lost.
    pub fn mark(&self) -> Mark {
        self.mark
    }

    /// The line's cells from end to end. In ultimate they are the centres of its small boards.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(super) fn map_cells(self, convert: impl Fn(Cell) -> Cell) -> Self {
        let cells = self.cells.into_iter().map(convert).collect();
        Self { cells, ..self }
    }
}

/// The mark in each cell of a board, without turns or winners.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bevy", derive(bevy::reflect::Reflect))]
pub(crate) struct Grid {
    rules: Rules,
    marks: Vec<Option<Mark>>,
}

impl Grid {
    /// Builds a grid by asking `mark_in` about each cell.
    pub(super) fn from_fn(rules: Rules, mark_in: impl Fn(Cell) -> Option<Mark>) -> Self {
        let marks = rules.cells().map(mark_in).collect();
        Self { rules, marks }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn get(&self, cell: Cell) -> Option<Mark> {
        self.marks[self.rules.index(cell)?]
    }

    /// Fills or empties a cell. A cell off the board is ignored.
    pub(crate) fn set(&mut self, cell: Cell, mark: Option<Mark>) {
        if let Some(index) = self.rules.index(cell) {
            self.marks[index] = mark;
        }
    }

    /// Returns every complete line on the board, each once.
    pub(crate) fn lines(&self) -> Vec<Line> {
        let length = usize::from(self.rules.line_length());
        let mut lines = Vec::new();
        for start in self.rules.cells() {
            let Some(mark) = self.get(start) else {
                continue;
            };
            for (right, up) in DIRECTIONS {
                let is_first = self.run(start, (-right, -up)).nth(1).is_none();
                if is_first && self.run(start, (right, up)).count() >= length {
                    let cells = self.run(start, (right, up)).collect();
                    lines.push(Line { mark, cells });
                }
            }
        }
        lines
    }

    /// Whether the mark in this cell is part of a complete line.
    pub(crate) fn has_line_through(&self, cell: Cell) -> bool {
        DIRECTIONS.into_iter().any(|(right, up)| {
            let ahead = self.run(cell, (right, up)).count();
            let behind = self.run(cell, (-right, -up)).count();
            // Both runs include `cell` itself.
            ahead + behind > usize::from(self.rules.line_length())
        })
    }

    /// Returns every stretch of cells where a line could be made, each from one end to the other.
    pub(crate) fn spans(&self) -> impl Iterator<Item = Vec<Cell>> {
        let length = usize::from(self.rules.line_length());
        let span = move |start, step| {
            let cells = successors(Some(start), |cell: &Cell| cell.offset(step)).take(length);
            Vec::from_iter(cells.take_while(|&cell| self.rules.contains(cell)))
        };
        let spans_from = move |start| DIRECTIONS.map(|step| span(start, step));
        let spans = self.rules.cells().flat_map(spans_from);
        spans.filter(move |span| span.len() == length)
    }

    /// Returns the cells from `start` onwards in one direction that hold the same mark as `start`.
    fn run(&self, start: Cell, step: (i8, i8)) -> impl Iterator<Item = Cell> {
        let mark = self.get(start);
        let cells = successors(Some(start), move |cell| cell.offset(step));
        cells.take_while(move |&cell| mark.is_some() && self.get(cell) == mark)
    }
}
