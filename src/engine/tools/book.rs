//! Computes the opening book of four in a row: it solves the opening's positions, and keeps the
//! answers that took long.

use std::collections::HashMap;
use std::{cmp::Reverse, time::Duration};

use crate::engine::budget::{Budget, SearchResult};
use crate::engine::four_in_a_row::board::{Board, COLUMNS};
use crate::engine::four_in_a_row::book::{Answer, shared_code};
use crate::engine::four_in_a_row::solver::{Solver, priority};
use crate::engine::{Value, cell_set::bits, table::TranspositionTable};

/// A position goes into the book if the solver, with an empty table, needs more effort than this.
const MOST_EFFORT: u64 = 1_000_000;

/// A position with fewer marks than this goes into the book untried, since most such are hard.
const FIRST_TRIED: u8 = 6;

/// Every position with up to this many marks is examined. There are too many later ones, so those
/// are examined only if they follow a position that needed half of [`MOST_EFFORT`].
const LAST_CERTAIN: u8 = 8;

#[derive(Default)]
struct BookMaker {
    table: TranspositionTable,
    /// The value of each position that was examined, by the code that it shares with its image.
    values: HashMap<u64, Value>,
    entries: Vec<u64>,
}

/// Returns the bytes of the book. It reports its progress on standard error.
pub fn make_book() -> Vec<u8> {
    let mut maker = BookMaker::default();
    maker.examine(Board::default());
    let mut entries = maker.entries;
    entries.sort_unstable();
    entries.into_iter().flat_map(u64::to_le_bytes).collect()
}

impl BookMaker {
    fn examine(&mut self, board: Board) -> Value {
        if board.winning_moves() != 0 {
            return Value::Win;
        } else if let Some(&value) = self.values.get(&shared_code(board)) {
            return value;
        }
        let mut budget = Budget::new(Duration::MAX);
        budget.allow(if board.filled < FIRST_TRIED {
            0
        } else {
            MOST_EFFORT
        });
        let solved = self.solve(board, &mut budget).ok();
        let value = match solved {
            Some(value) if board.filled >= LAST_CERTAIN && budget.effort < MOST_EFFORT / 2 => value,
            Some(value) => {
                assert_eq!(
                    value,
                    self.examine_moves(board).value,
                    "the solver is wrong"
                );
                value
            }
            None => {
                let answer = self.examine_moves(board);
                self.entries.push(answer.entry(board));
                answer.value
            }
        };
        self.values.insert(shared_code(board), value);
        if self.values.len().is_multiple_of(5000) {
            let (examined, kept) = (self.values.len(), self.entries.len());
            eprintln!("{examined} positions examined, {kept} kept");
        }
        value
    }

    fn examine_moves(&mut self, board: Board) -> Answer {
        let values: [Option<Value>; COLUMNS] = std::array::from_fn(|column| {
            let cell = board.landing(column);
            (cell != 0).then(|| self.examine(board.after(cell)).flipped())
        });
        let best = values.into_iter().max().flatten();
        let keeping = (0..COLUMNS).filter(|&column| values[column] == best);
        Answer {
            value: best.expect("the board is not full"),
            columns: keeping.map(|column| 1 << column).sum(),
        }
    }

    /// Solves a position without the book, starting from an empty table.
    fn solve(&mut self, board: Board, budget: &mut Budget) -> SearchResult<Value> {
        self.table.clear();
        let table = &mut self.table;
        let mut solver = Solver { table, budget };
        let mut moves = Vec::from_iter(bits(board.playable()));
        moves.sort_by_key(|&bit| Reverse(priority(board.after(1 << bit), bit)));
        for goal in [Value::Win, Value::Draw] {
            for &bit in &moves {
                if solver.move_reaches(board, 1 << bit, goal)? {
                    return Ok(goal);
                }
            }
        }
        Ok(Value::Loss)
    }
}
