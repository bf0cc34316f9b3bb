//! Gravity as bits: column after column, each from the bottom up. A spare bit over each column
//! keeps a line from running on into the next.

use super::{Move, SearchPosition, bits::Bits};
use crate::engine::value::{BEST_GUESS, Rating, misere_sign, win_in};
use crate::rules::{Cell, Position, Rules};

// The weights of a guess, fitted to the results of the engine's own games on 7×6.
const TURN: Rating = 70;
/// This weight is twice what the fit gives. With less, the first move varies with the depth.
const CENTRE: Rating = 14;
const PAIR: Rating = 29;
const FIRST_MOVERS_THREAT: Rating = 535;
const LAST_MOVERS_THREAT: Rating = 285;
/// What the last mover's threats on the other side's rows are worth: none, one, and two or more.
const ON_OTHER_ROWS: [Rating; 3] = [0, 90, 730];

#[derive(Clone, Copy, Default)]
pub(super) struct GravityPosition<B> {
    rules: Rules,
    cells: B,
    /// The first, third, fifth… rows from the top.
    top_rows: B,
    /// The marks of the side to move, and of the other.
    marks: [B; 2],
    /// The empty cells in which each of them would complete a line.
    threats: [B; 2],
    /// The lowest empty cell of each column, or the spare bit of a full one.
    floor: B,
    /// How much nearer the middle the mover's marks are than the other's.
    centre: i32,
    /// The number of empty cells.
    left: i32,
}

impl<B: Bits> GravityPosition<B> {
    pub(super) fn new(position: &Position) -> Self {
        let rules = position.rules();
        let stride = u32::from(rules.height()) + 1;
        let bit = |cell: Cell| B::only(u32::from(cell.column()) * stride + u32::from(cell.row()));
        let rows = |is_wanted: &dyn Fn(u8) -> bool| {
            let cells = rules.cells().filter(|cell| is_wanted(cell.row()));
            cells.map(bit).fold(B::default(), B::bitor)
        };
        let start = Self {
            rules,
            cells: rows(&|_| true),
            top_rows: rows(&|row| (rules.height() - row) % 2 == 1),
            floor: rows(&|row| row == 0),
            left: rules.cell_count() as i32,
            ..Self::default()
        };
        let columns = position.moves().iter().map(|cell| cell.column());
        columns.fold(start, |game, column| game.after(column.into()))
    }

    fn stride(&self) -> u32 {
        u32::from(self.rules.height()) + 1
    }

    fn empty(&self) -> B {
        self.cells & !(self.marks[0] | self.marks[1])
    }

    /// Returns the cells, empty or not, that would complete a line with these marks.
    fn completing(&self, marks: B) -> B {
        let steps = [1, self.stride() - 1, self.stride(), self.stride() + 1];
        match self.rules.line_length() {
            // With the length known, the compiler unrolls the loops.
            4 => completing::<B, 4>(marks, steps, 4),
            length => completing::<B, 19>(marks, steps, length.into()),
        }
    }

    /// Returns the moves that neither let the opponent win next nor, under misère, complete a line.
    fn safe(&self) -> B {
        let playable = self.floor & self.cells;
        let [ours, theirs] = self.threats;
        if self.rules.is_misere() {
            return playable & !ours;
        }
        let moves = match playable & theirs {
            blocks if blocks.is_empty() => playable,
            blocks if blocks.count() == 1 => blocks,
            _ => B::default(),
        };
        moves & !(theirs >> 1)
    }

    /// Counts the spans, vertical ones aside, with two of a side's marks and none of the other's.
    fn pairs(&self, side: usize) -> i32 {
        let marks = self.marks[side];
        let free = self.cells & !self.marks[1 - side];
        let along = |step| {
            let mut is_free = free;
            let mut has_one = marks;
            let mut has_two = B::default();
            for _ in 1..self.rules.line_length() {
                is_free = free & is_free >> step;
                has_two = has_two >> step | has_one >> step & marks;
                has_one = has_one >> step | marks;
            }
            (is_free & has_two).count()
        };
        (self.stride() - 1..=self.stride() + 1).map(along).sum()
    }

    /// Scores a side's threats and pairs. If the board fills column by column, whoever moves last
    /// gets the top row and every second row below it, and the other side gets the rows between.
    /// So a threat counts on its owner's rows, and the last mover needs two to break that order.
    fn prospects(&self, side: usize) -> Rating {
        let moves_last = (self.left % 2 == 0) == (side == 1);
        let threats = self.threats[side] & !(self.threats[1 - side] << 1) & !self.floor;
        let on_top = (threats & self.top_rows).count();
        let between = (threats & !self.top_rows).count();
        let threats = match moves_last {
            true => LAST_MOVERS_THREAT * on_top.min(1) + ON_OTHER_ROWS[between.min(2) as usize],
            false => FIRST_MOVERS_THREAT * between.min(1),
        };
        threats + PAIR * self.pairs(side)
    }

    /// Estimates how many lines pass through a cell.
    fn centrality(&self, cell: Cell) -> i32 {
        let length = i32::from(self.rules.line_length());
        let along = |place: u8, side: u8| {
            let from_edge = i32::from((place + 1).min(side - place));
            let span_count = i32::from(side) - length + 1;
            from_edge.min(length).min(span_count).max(0)
        };
        let across = along(cell.column(), self.rules.width());
        let upward = along(cell.row(), self.rules.height());
        across + upward + across * upward / 2
    }
}

fn completing<B: Bits, const MOST: usize>(marks: B, steps: [u32; 4], length: usize) -> B {
    let mut cells = B::default();
    for step in steps {
        // `behind[count]` holds the cells that have `count` marks in a row just behind them.
        let mut behind = [!B::default(); MOST];
        for count in 1..length {
            behind[count] = (behind[count - 1] & marks) << step;
        }
        let mut ahead = !B::default();
        for count in (0..length).rev() {
            cells = cells | behind[count] & ahead;
            ahead = (ahead & marks) >> step;
        }
    }
    cells
}

impl<B: Bits> SearchPosition for GravityPosition<B> {
    fn moves_left(&self) -> i32 {
        self.left
    }

    fn exact_rating(&self) -> Option<Rating> {
        if self.rules.is_misere() {
            self.safe().is_empty().then_some(-win_in(1))
        } else if !(self.floor & self.threats[0]).is_empty() {
            Some(win_in(1))
        } else {
            // With no safe move, the opponent wins next. Filling the board's last cell is safe.
            self.safe().is_empty().then_some(-win_in(2))
        }
    }

    fn moves(&self, mut add: impl FnMut(Move, i32)) {
        let empty = self.empty();
        for bit in self.safe().ones().map(|bit| bit as u32) {
            let mark = B::only(bit);
            let cell = Cell::new((bit / self.stride()) as u8, (bit % self.stride()) as u8);
            let threats = (self.completing(self.marks[0] | mark) & empty & !mark).count();
            let priority = 16 * threats + self.centrality(cell);
            add(cell.column().into(), misere_sign(self.rules) * priority);
        }
    }

    fn after(&self, column: Move) -> Self {
        let bit = |row| B::only(u32::from(column) * self.stride() + row);
        let row = (0..self.stride()).find(|&row| !(self.floor & bit(row)).is_empty());
        let row = row.expect("every column has a floor");
        let mark = bit(row);
        let ours = self.marks[0] | mark;
        let threats = self.completing(ours) & self.empty();
        Self {
            marks: [self.marks[1], ours],
            threats: [self.threats[1] & !mark, threats & !mark],
            floor: self.floor & !mark | mark << 1,
            centre: -(self.centre + self.centrality(Cell::new(column as u8, row as u8))),
            left: self.left - 1,
            ..*self
        }
    }

    fn key(&self) -> u64 {
        (self.marks[0] | self.floor).folded()
    }

    fn evaluate(&self) -> Rating {
        let lead = TURN + CENTRE * self.centre + self.prospects(0) - self.prospects(1);
        misere_sign(self.rules) * lead.clamp(-BEST_GUESS, BEST_GUESS)
    }
}
