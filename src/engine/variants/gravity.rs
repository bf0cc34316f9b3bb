//! Gravity as bits: column after column, each from the bottom up. An unused bit over each column
//! keeps a line from running on into the next.

use super::bits::Bits;
use super::{Compact, Move, win_in};
use crate::engine::value::{BEST_GUESS, Rating};
use crate::rules::{Cell, Position, Rules};

// The weights of a guess, fitted to the results of the engine's own games on 7×6.
const TURN: Rating = 70;
/// Twice what the fit gives. With less, the choice of a first move swings with the depth.
const CENTRE: Rating = 14;
const PAIR: Rating = 29;
const FIRST_MOVERS_THREAT: Rating = 535;
const LAST_MOVERS_THREAT: Rating = 285;
/// For none, one or more of the last mover's threats on the other side's rows.
const OFF_ITS_ROWS: [Rating; 3] = [0, 90, 730];

pub(super) fn fits_a_word(rules: Rules) -> bool {
    rules.cell_count() + usize::from(rules.width()) <= 64
}

#[derive(Clone, Copy)]
pub(super) struct Gravity<B> {
    rules: Rules,
    cells: B,
    /// The first, third, fifth… rows from the top.
    top_rows: B,
    /// The marks of the side to move, and of the other.
    marks: [B; 2],
    /// The empty cells in which each of them would complete a line.
    threats: [B; 2],
    /// The lowest empty cell of each column, or the unused bit of a full one.
    floor: B,
    /// How much nearer the middle the mover's marks are than the other's.
    centre: i32,
    left: i32,
}

impl<B: Bits> Gravity<B> {
    fn stride(&self) -> u32 {
        u32::from(self.rules.height()) + 1
    }

    fn empty(&self) -> B {
        self.cells & !(self.marks[0] | self.marks[1])
    }

    /// The cells that would complete a line with these marks, whether empty or not.
    fn completing(&self, marks: B) -> B {
        let steps = [1, self.stride() - 1, self.stride(), self.stride() + 1];
        match self.rules.line_length() {
            // With the length known, the compiler unrolls the loops.
            4 => completing::<B, 4>(marks, steps, 4),
            length => completing::<B, 19>(marks, steps, length.into()),
        }
    }

    /// The moves that neither complete a line under misère, nor let the other side complete one.
    fn safe(&self) -> B {
        let (playable, [ours, theirs]) = (self.floor & self.cells, self.threats);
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

    fn mark_in(&self, column: Move) -> (B, Cell) {
        let bottom = u32::from(column) * self.stride();
        let row = (0..self.stride()).find(|row| !(self.floor & B::only(bottom + row)).is_empty());
        let row = row.expect("every column has a floor");
        (B::only(bottom + row), Cell::new(column, row as u8))
    }

    /// The places for a line, other than upright, with two of a side's marks and none of the other's.
    fn pairs(&self, side: usize) -> i32 {
        let (marks, free) = (self.marks[side], self.cells & !self.marks[1 - side]);
        let along = |step| {
            let (mut is_free, mut has_one, mut has_two) = (free, marks, B::default());
            for _ in 1..self.rules.line_length() {
                is_free = free & is_free >> step;
                has_two = has_two >> step | has_one >> step & marks;
                has_one = has_one >> step | marks;
            }
            (is_free & has_two).count()
        };
        (self.stride() - 1..=self.stride() + 1).map(along).sum()
    }

    /// If the board fills column by column, whoever moves last gets the top row and every second
    /// one from it, and the other side the rows between. So a threat counts on its owner's rows,
    /// and the last mover needs two to break that order.
    fn prospects(&self, side: usize) -> Rating {
        let moves_last = (self.left % 2 == 0) == (side == 1);
        let threats = self.threats[side] & !(self.threats[1 - side] << 1) & !self.floor;
        let [on_top, between] = [self.top_rows, !self.top_rows].map(|it| (threats & it).count());
        let threats = match moves_last {
            true => LAST_MOVERS_THREAT * on_top.min(1) + OFF_ITS_ROWS[between.min(2) as usize],
            false => FIRST_MOVERS_THREAT * between.min(1),
        };
        threats + PAIR * self.pairs(side)
    }

    /// About how many lines pass through a cell.
    fn centrality(&self, cell: Cell) -> i32 {
        let length = i32::from(self.rules.line_length());
        let along = |place: u8, side: u8| {
            let (place, side) = (i32::from(place), i32::from(side));
            (place + 1)
                .min(side - place)
                .min(length)
                .min(side - length + 1)
                .max(0)
        };
        let across = along(cell.column(), self.rules.width());
        let upward = along(cell.row(), self.rules.height());
        across + upward + across * upward / 2
    }
}

fn completing<B: Bits, const MOST: usize>(marks: B, steps: [u32; 4], length: usize) -> B {
    let mut cells = B::default();
    for step in steps {
        // The cells that have so many marks in a row just behind them.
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

impl<B: Bits> Compact for Gravity<B> {
    fn new(position: &Position) -> Self {
        let (rules, none) = (position.rules(), B::default());
        let stride = u32::from(rules.height()) + 1;
        let bit = |it: Cell| B::only(u32::from(it.column()) * stride + u32::from(it.row()));
        let rows = |is_wanted: &dyn Fn(u8) -> bool| {
            let cells = rules.cells().filter(|it| is_wanted(it.row()));
            cells.fold(none, |all, it| all | bit(it))
        };
        let start = Self {
            rules,
            cells: rows(&|_| true),
            top_rows: rows(&|row| (rules.height() - row) % 2 == 1),
            marks: [none; 2],
            threats: [none; 2],
            floor: rows(&|row| row == 0),
            centre: 0,
            left: rules.cell_count() as i32,
        };
        let columns = position.moves().iter().map(|it| it.column());
        columns.fold(start, |game, column| game.after(column))
    }

    fn moves_left(&self) -> i32 {
        self.left
    }

    fn verdict(&self) -> Option<Rating> {
        if self.rules.is_misere() {
            self.safe().is_empty().then_some(-win_in(1))
        } else if !(self.floor & self.threats[0]).is_empty() {
            Some(win_in(1))
        } else {
            // With one cell left, the other side's threat in it is blocked.
            self.safe().is_empty().then_some(-win_in(2))
        }
    }

    fn moves(&self, mut add: impl FnMut(Move, i32)) {
        let (mut safe, empty) = (self.safe(), self.empty());
        while let Some(bit) = safe.lowest() {
            let mark = B::only(bit);
            safe = safe & !mark;
            let cell = Cell::new((bit / self.stride()) as u8, (bit % self.stride()) as u8);
            let threats = (self.completing(self.marks[0] | mark) & empty & !mark).count();
            let appeal = 16 * threats + self.centrality(cell);
            add(
                cell.column(),
                if self.rules.is_misere() {
                    -appeal
                } else {
                    appeal
                },
            );
        }
    }

    fn after(&self, column: Move) -> Self {
        let (mark, cell) = self.mark_in(column);
        let ours = self.marks[0] | mark;
        let threats = self.completing(ours) & self.empty();
        Self {
            marks: [self.marks[1], ours],
            threats: [self.threats[1] & !mark, threats & !mark],
            floor: self.floor & !mark | mark << 1,
            centre: -(self.centre + self.centrality(cell)),
            left: self.left - 1,
            ..*self
        }
    }

    fn key(&self) -> u64 {
        (self.marks[0] | self.floor).folded()
    }

    fn evaluate(&self) -> Rating {
        let lead = TURN + CENTRE * self.centre + self.prospects(0) - self.prospects(1);
        let lead = lead.clamp(-BEST_GUESS, BEST_GUESS);
        if self.rules.is_misere() { -lead } else { lead }
    }
}
