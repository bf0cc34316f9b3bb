//! The order in which the classic game's search tries a position's moves: the table's move first,
//! and then the other sensible moves by their priority.
//!
//! Most searches stop after a move or two. So the moves are listed only when they are needed, the
//! unlikely ones later than the rest, and no list is sorted.

use std::ops::Range;

use super::cell_set::{CellIndex, PerCell, bits};
use super::{search_board::SearchBoard, value::Rating};

/// The priorities of the moves in the first list and in the second. In a game of Gomoku, about one
/// move in ten is in the first.
const LISTS: [Range<Rating>; 2] = [90..Rating::MAX, Rating::MIN..90];

pub(super) struct MoveOrder {
    table_move: Option<CellIndex>,
    has_begun: bool,
    lists_made: usize,
    /// What is left of the latest list. An entry has its cell in the low nine bits, and its
    /// priority above.
    list: PerCell<i32>,
}

impl MoveOrder {
    #[inline]
    pub fn new(table_move: Option<CellIndex>) -> Self {
        Self {
            table_move,
            has_begun: false,
            lists_made: 0,
            list: PerCell::new(),
        }
    }

    pub fn next(&mut self, board: &SearchBoard) -> Option<CellIndex> {
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        if is_first && self.table_move.is_some() {
            return self.table_move;
        }
        while self.list.is_empty() {
            self.make_list(board, LISTS.get(self.lists_made)?);
            self.lists_made += 1;
        }
        let best = self.list.iter().copied().fold(i32::MIN, i32::max);
        let index = self.list.iter().position(|&entry| entry == best)?;
        Some((self.list.swap_remove(index) & 511) as CellIndex)
    }

    fn make_list(&mut self, board: &SearchBoard, priorities: &Range<Rating>) {
        let mut moves = board.sensible_moves();
        if let Some(cell) = self.table_move {
            moves.toggle(cell);
        }
        let priority_of = board.prioritiser();
        for (patterns, word) in board.all_patterns().chunks(64).zip(0..) {
            for bit in bits(moves.0[word]) {
                let priority = priority_of(patterns[bit]);
                if priorities.contains(&priority) {
                    self.list.push(priority << 9 | (64 * word + bit) as i32);
                }
            }
        }
    }
}
