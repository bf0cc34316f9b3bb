//! Perfect play at `7x6x4 gravity`: a solver made for that one board, and a book for the opening.

pub(super) mod board;
pub(super) mod book;
mod follow_up;
pub(super) mod solver;

use super::{Value, budget::SearchResult, cell_set::CellIndex};
use board::{Board, COLUMNS};
use {book::Answer, solver::Solver};

impl Solver<'_> {
    /// Proves the value of the best of `moves`, and brings the first that has it to the front.
    pub fn solve(&mut self, board: Board, moves: &mut [CellIndex]) -> SearchResult<Value> {
        let in_book = Answer::look_up(board);
        for goal in [Value::Win, Value::Draw] {
            for (rank, &cell) in moves.iter().enumerate() {
                let column = cell % COLUMNS;
                let reaches_goal = match in_book {
                    Some(answer) if answer.value < goal => false,
                    Some(answer) if answer.value == goal => answer.columns & 1 << column != 0,
                    _ => self.column_reaches(board, column, goal)?,
                };
                if reaches_goal {
                    moves[..=rank].rotate_right(1);
                    return Ok(goal);
                }
            }
        }
        Ok(Value::Loss)
    }

    fn column_reaches(&mut self, board: Board, column: usize, goal: Value) -> SearchResult<bool> {
        let cell = board.landing(column);
        match Answer::look_up(board.after(cell)) {
            Some(reply) => Ok(reply.value.flipped() >= goal),
            None => self.move_reaches(board, cell, goal),
        }
    }
}
