//! Marks on a board, and the lines that they make.

use std::iter::successors;

use bevy::reflect::Reflect;

use super::{Cell, Mark, Rules};

/// Right, up, and the two diagonals. Their opposites would find the same lines again.
const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// An unbroken run of one mark, long enough to end the game. It is the whole run, so five in a
/// row is one line even where four would do.
#[derive(Clone, Debug, PartialEq, Eq, Reflect)]
pub struct Line {
    mark: Mark,
    cells: Vec<Cell>,
}

impl Line {
    /// Whose marks make the line. Under misère that player has lost.
    pub fn mark(&self) -> Mark {
        self.mark
    }

    /// Its cells, from one end to the other. In ultimate they are the centres of its small boards.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(super) fn map(self, to: impl Fn(Cell) -> Cell) -> Self {
        let cells = self.cells.into_iter().map(to).collect();
        Self { cells, ..self }
    }
}

/// What stands in each cell. It knows nothing of turns or winners.
#[derive(Clone, Debug, PartialEq, Eq, Reflect)]
pub(crate) struct Grid {
    rules: Rules,
    marks: Vec<Option<Mark>>,
}

impl Grid {
    pub(crate) fn new(rules: Rules) -> Self {
        let marks = vec![None; rules.cell_count()];
        Self { rules, marks }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn get(&self, cell: Cell) -> Option<Mark> {
        self.marks[self.rules.index(cell)?]
    }

    /// A cell off the board is ignored.
    pub(crate) fn set(&mut self, cell: Cell, mark: Option<Mark>) {
        if let Some(index) = self.rules.index(cell) {
            self.marks[index] = mark;
        }
    }

    /// Every complete line on the board, each once.
    pub(crate) fn lines(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        for start in self.rules.cells() {
            let Some(mark) = self.get(start) else {
                continue;
            };
            for (right, up) in DIRECTIONS {
                let is_first = self.run(start, (-right, -up), mark).nth(1).is_none();
                if is_first && self.is_enough(self.run(start, (right, up), mark).count()) {
                    let cells = self.run(start, (right, up), mark).collect();
                    lines.push(Line { mark, cells });
                }
            }
        }
        lines
    }

    /// Whether the mark in this cell is part of a complete line.
    pub(crate) fn has_line_through(&self, cell: Cell) -> bool {
        let Some(mark) = self.get(cell) else {
            return false;
        };
        DIRECTIONS.into_iter().any(|(right, up)| {
            let ahead = self.run(cell, (right, up), mark).count();
            let behind = self.run(cell, (-right, -up), mark).count();
            self.is_enough(ahead + behind - 1)
        })
    }

    /// Every place for a line, as its cells from one end to the other.
    pub(crate) fn spans(&self) -> impl Iterator<Item = Vec<Cell>> {
        let (rules, length) = (self.rules, usize::from(self.rules.line_length()));
        let span = move |start, step| {
            let next = |it: &Cell| it.offset(step).filter(|&it| rules.contains(it));
            let cells = Vec::from_iter(successors(Some(start), next).take(length));
            (cells.len() == length).then_some(cells)
        };
        let spans = rules
            .cells()
            .flat_map(move |start| DIRECTIONS.map(|step| span(start, step)));
        spans.flatten()
    }

    fn is_enough(&self, length: usize) -> bool {
        length >= self.rules.line_length().into()
    }

    /// `start`, and the cells that follow it in one direction for as long as they hold `mark`.
    fn run(&self, start: Cell, step: (i8, i8), mark: Mark) -> impl Iterator<Item = Cell> {
        let holds_mark = move |&cell: &Cell| self.get(cell) == Some(mark);
        successors(Some(start), move |it| it.offset(step).filter(holds_mark))
    }
}
