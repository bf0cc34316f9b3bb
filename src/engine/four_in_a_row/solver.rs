//! Solves four in a row. It asks one question at a time: can the side to move get a win, or can it
//! get at least a draw? It does not count the moves to the end, which would take far longer.

use arrayvec::ArrayVec;

use super::board::*;
use crate::engine::budget::{Budget, SearchResult};
use crate::engine::table::{TableEntry, TranspositionTable};
use crate::engine::{Value, cell_set::bits};

/// A position takes about as long here as in the other searches, so it counts as one of effort.
pub(in crate::engine) struct Solver<'a> {
    pub table: &'a mut TranspositionTable,
    pub budget: &'a mut Budget,
}

/// A position, and whether its side to move can get the `goal` or better: a win, or a draw.
#[derive(Clone, Copy)]
struct Question {
    board: Board,
    goal: Value,
    key: u64,
}

impl Question {
    /// Asks whether the opponent, who is to move on this `board`, can keep us from `our_goal`.
    #[inline]
    fn reply(board: Board, our_goal: Value) -> Self {
        let goal = match our_goal {
            Value::Win => Value::Draw,
            _ => Value::Win,
        };
        let key = board.key() ^ (goal as u64) << 62;
        Self { board, goal, key }
    }
}

impl Solver<'_> {
    /// Proves whether a move gets the `goal` or better, which is a win or a draw.
    pub fn move_reaches(&mut self, board: Board, cell: u64, goal: Value) -> SearchResult<bool> {
        let next = board.after(cell);
        if cell & board.winning_moves() != 0 {
            Ok(true)
        } else if next.winning_moves() != 0 {
            Ok(false)
        } else if next.playable() == 0 {
            Ok(goal == Value::Draw)
        } else {
            let reply = Question::reply(next, goal);
            let answer = self.known(reply).map_or_else(|| self.answer(reply), Ok);
            Ok(!answer?)
        }
    }

    fn known(&self, question: Question) -> Option<bool> {
        Some(self.table.get(question.key)?.rating != 0)
    }

    /// The side to move must not be able to win at once, and the board must not be full.
    fn answer(&mut self, question: Question) -> SearchResult<bool> {
        let start = self.budget.effort;
        self.budget.spend(1)?;
        let mut replies = ArrayVec::<_, COLUMNS>::new();
        for bit in bits(question.board.safe_moves()) {
            let next = question.board.after(1 << bit);
            if next.playable() == 0 {
                return Ok(question.goal == Value::Draw);
            }
            if next.safe_moves() == 0 || next.most_against_follower().flipped() >= question.goal {
                return Ok(true);
            }
            replies.push((priority(next, bit), Question::reply(next, question.goal)));
        }
        let answer = self.has_unanswerable_move(replies)?;
        // The effort takes the place of a depth, so that the table keeps the costliest answers.
        let depth = (self.budget.effort - start).ilog2() as i32;
        let entry = TableEntry::new(question.key, depth, (0, 1), answer.into(), 0);
        self.table.put(entry);
        Ok(answer)
    }

    /// Looks up every move in the table before it searches any, since one may settle the matter.
    #[inline]
    fn has_unanswerable_move(
        &mut self,
        replies: ArrayVec<(u32, Question), COLUMNS>,
    ) -> SearchResult<bool> {
        let mut open = ArrayVec::<_, COLUMNS>::new();
        for (priority, reply) in replies {
            match self.known(reply) {
                Some(false) => return Ok(true),
                Some(true) => {}
                None => open.push((priority, reply)),
            }
        }
        while let Some(first) = (0..open.len()).max_by_key(|&index| open[index].0) {
            if !self.answer(open.swap_remove(first).1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Returns how good a move looks, given its bit and the position that it leads to.
pub(in crate::engine) fn priority(next: Board, bit: usize) -> u32 {
    let threats = next.their_threats & !(next.our_threats << UP);
    16 * threats.count_ones() + LINES_THROUGH[bit]
}

/// The number of lines through each cell. `const` code has no `for` loops.
static LINES_THROUGH: [u32; 64] = {
    let mut counts = [0; 64];
    let mut index = 0;
    while index < 64 * 4 * 4 {
        let (bit, direction, place) = (index / 16, DIRECTIONS[index / 4 % 4], index % 4);
        counts[bit] += (line_starts(ALL_CELLS, direction) << (place * direction) >> bit & 1) as u32;
        index += 1;
    }
    counts
};
