//! The opening book: the answers for the positions that the solver would take too long over.
//!
//! The file is a sorted list of entries, each a little-endian `u64`. From the highest bit down, an
//! entry has the position's code, two bits for its value, and a bit for each column that keeps that
//! value. A position and its mirror image share the entry of the one with the lower code.

use super::board::{Board, COLUMNS, RIGHT};
use crate::engine::{Value, assets};

const VALUES: [Value; 3] = [Value::Loss, Value::Draw, Value::Win];
const CODE_SHIFT: usize = COLUMNS + 2;

#[derive(Clone, Copy)]
pub(in crate::engine) struct Answer {
    pub value: Value,
    /// A bit for each column in which a move keeps the value.
    pub columns: u8,
}

impl Answer {
    pub fn look_up(board: Board) -> Option<Self> {
        let (entries, _) = assets::FOUR_IN_A_ROW_BOOK.as_chunks();
        let code_of = |entry: &[u8; 8]| u64::from_le_bytes(*entry) >> CODE_SHIFT;
        let index = entries.binary_search_by_key(&shared_code(board), code_of);
        let entry = u64::from_le_bytes(entries[index.ok()?]);
        let answer = Self {
            value: VALUES[(entry >> COLUMNS & 3) as usize],
            columns: entry as u8 % (1 << COLUMNS),
        };
        Some(answer.mirrored_as(board))
    }

    #[cfg(feature = "tools")]
    pub fn entry(self, board: Board) -> u64 {
        let columns = self.mirrored_as(board).columns;
        shared_code(board) << CODE_SHIFT | (self.value as u64) << COLUMNS | u64::from(columns)
    }

    /// Mirrors the columns if the book has this position as its mirror image.
    fn mirrored_as(mut self, board: Board) -> Self {
        if shared_code(board) != board.code() {
            self.columns = self.columns.reverse_bits() >> (8 - COLUMNS);
        }
        self
    }
}

/// Returns the code that a position shares with its mirror image.
pub(in crate::engine) fn shared_code(board: Board) -> u64 {
    let column = |index: usize| (board.code() >> (RIGHT * index)) % (1 << RIGHT);
    let mirrored = (0..COLUMNS).fold(0, |code, index| code << RIGHT | column(index));
    board.code().min(mirrored)
}
