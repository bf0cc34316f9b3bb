//! The puzzles themselves: that they are right, and that no release changes them.

use std::collections::HashSet;

use tictactoe::rules::{Cell, Mark, Outcome, Position, Rules};

use super::LIST;
use crate::support::*;

/// Each puzzle from the first day on, with the number of moves in which X wins.
pub fn puzzles() -> Vec<(usize, Position)> {
    let lines = LIST
        .lines()
        .skip(1)
        .map(|line| line.split_once(' ').unwrap());
    Vec::from_iter(lines.map(|(moves, record)| (moves.parse().unwrap(), position(record))))
}

/// A plain minimax on the naive checker's rules.
pub struct Checker {
    rules: Rules,
    moves: Vec<Cell>,
}

impl Checker {
    pub fn new(position: &Position) -> Self {
        Self {
            rules: position.rules(),
            moves: position.moves().to_vec(),
        }
    }

    /// Returns every move of X's that wins with no more than this many moves in all.
    pub fn winning_moves(&mut self, moves: usize) -> Vec<Cell> {
        let mut cells = Naive::new(self.rules, &self.moves).legal_moves();
        cells.retain(|&cell| self.x_wins_after(cell, moves));
        cells
    }

    /// `left` is how many moves X may make, including this one if it is X's.
    pub fn x_wins_after(&mut self, cell: Cell, left: usize) -> bool {
        let is_of_x = self.moves.len().is_multiple_of(2);
        self.moves.push(cell);
        let wins = self.x_wins(left - usize::from(is_of_x));
        self.moves.pop();
        wins
    }

    fn x_wins(&mut self, left: usize) -> bool {
        let board = Naive::new(self.rules, &self.moves);
        if board.outcome().is_some() || left == 0 {
            return board.outcome() == Some(Outcome::Win(Mark::X));
        }
        let mut cells = board.legal_moves();
        if self.rules.line_length() == 5 {
            let Some(useful) = self.useful_in_gomoku(&board, left) else {
                return false;
            };
            // O tries every move, starting with the likeliest. Any other move of X's is as good as a pass.
            cells.sort_by_key(|cell| {
                useful
                    .iter()
                    .position(|other| other == cell)
                    .unwrap_or(usize::MAX)
            });
            if board.turn() == Mark::X {
                cells.truncate(useful.len());
            }
        }
        let mut results = cells.into_iter().map(|cell| self.x_wins_after(cell, left));
        match board.turn() {
            Mark::X => results.any(|wins| wins),
            Mark::O => results.all(|wins| wins),
        }
    }

    /// Returns the gaps in the lines that either side could complete in time, the fullest first.
    /// Returns `None` if X has no such line.
    fn useful_in_gomoku(&self, board: &Naive, left: usize) -> Option<Vec<Cell>> {
        let marks =
            Vec::from_iter((0..225).map(|index| board.get(Cell::new(index % 15, index / 15))));
        let mut gaps = Vec::new();
        let mut has_line = false;
        for start in 0..225_i32 {
            for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                if start % 15 + 4 * right > 14 || !(0..15).contains(&(start / 15 + 4 * up)) {
                    continue;
                }
                let line = [0, 1, 2, 3, 4].map(|step| (start + step * (right + 15 * up)) as usize);
                let count = |mark| line.iter().filter(|&&index| marks[index] == mark).count();
                let empty = count(None);
                let is_of_x = count(Some(Mark::O)) == 0 && empty <= left;
                has_line |= is_of_x;
                if is_of_x
                    || count(Some(Mark::X)) == 0
                        && empty < left + usize::from(board.turn() == Mark::O)
                {
                    gaps.extend(
                        line.into_iter()
                            .filter(|&index| marks[index].is_none())
                            .map(|index| (empty, index as u8)),
                    );
                }
            }
        }
        gaps.sort();
        let mut seen = HashSet::new();
        gaps.retain(|&(_, index)| seen.insert(index));
        has_line.then(|| {
            Vec::from_iter(
                gaps.into_iter()
                    .map(|(_, index)| Cell::new(index % 15, index / 15)),
            )
        })
    }
}

#[test]
fn the_list_has_over_two_years_in_under_40_kb_and_never_changes() {
    let all = puzzles();
    assert!(all.len() > 731 && all.len().is_multiple_of(7) && LIST.len() < 40_000);
    let week = [
        (2, "3x3x3"),
        (3, "vanishing"),
        (3, "gravity"),
        (3, "ultimate"),
        (4, "gomoku"),
        (5, "gravity"),
        (5, "gomoku"),
    ];
    for ((moves, puzzle), (wanted, board)) in all.iter().zip(week.into_iter().cycle()) {
        assert_eq!((*moves, puzzle.rules()), (wanted, board.parse().unwrap()));
        let naive = Naive::new(puzzle.rules(), puzzle.moves());
        assert_eq!((naive.turn(), naive.outcome()), (Mark::X, None));
    }
    // A date must have the same puzzle in every release.
    let records = all
        .iter()
        .flat_map(|(_, puzzle)| puzzle.to_string().into_bytes());
    let checksum = records.fold(0_u32, |sum, byte| {
        sum.wrapping_mul(31).wrapping_add(byte.into())
    });
    assert_eq!(checksum, 2_103_734_515);
}

/// `PUZZLE_WEEKS=106` proves them all, but for Sunday's, which would take this checker too long.
#[test]
fn a_sample_has_exactly_one_first_move_that_wins_so_soon() {
    let weeks = std::env::var("PUZZLE_WEEKS").map_or(2, |weeks| weeks.parse().unwrap());
    let all = puzzles();
    let mut rng = fastrand::Rng::with_seed(0);
    for week in rng.choose_multiple(all.chunks(7), weeks) {
        for (moves, puzzle) in &week[..6] {
            let mut checker = Checker::new(puzzle);
            assert_eq!(checker.winning_moves(moves - 1), [], "{puzzle}");
            assert_eq!(checker.winning_moves(*moves).len(), 1, "{puzzle}");
        }
    }
}
