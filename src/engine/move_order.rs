//! The order in which the classic game's search tries a position's moves: the table's move first,
//! and then the other sensible moves, likeliest first.
//!
//! Most searches stop after a move or two. So the moves are listed only when they are needed, the
//! unlikely ones later than the rest, and no list is sorted.

use super::cell_set::{CellIndex, PerCell};
use super::guide::{Guide, Likelihood};
use super::search_board::SearchBoard;

/// A move's score is higher by this much if the move is likelier by a factor of e.
pub(super) const SCORE_UNIT: i32 = 64;

/// What the network's score gains for the move that last refuted the opponent's move.
const REFUTATION_BONUS: i32 = SCORE_UNIT;

/// A listed move is one number, with its cell in this many low bits and its score above them.
const CELL_BITS: u32 = 9;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub cell: CellIndex,
    /// How many moves were tried before this one.
    pub rank: usize,
    /// How much less likely this move is than the likeliest: the difference of their scores.
    pub surprise: i32,
}

impl Candidate {
    /// Returns a move of which only the rank is known, with a surprise that is usual for that rank.
    pub fn ranked(cell: CellIndex, rank: usize) -> Self {
        let surprise = 3 * log2_in_sixteenths(rank as i32 + 1);
        Self {
            cell,
            rank,
            surprise,
        }
    }
}

pub(super) struct MoveOrder {
    table_move: Option<CellIndex>,
    refutation: Option<CellIndex>,
    next_rank: usize,
    lists_made: usize,
    /// The score of the likeliest move.
    top_score: i32,
    /// What is left of the latest list.
    list: PerCell<i32>,
}

impl MoveOrder {
    #[inline]
    pub fn new(table_move: Option<u16>, refutation: Option<u16>) -> Self {
        Self {
            table_move: table_move.map(CellIndex::from),
            refutation: refutation.map(CellIndex::from),
            next_rank: 0,
            lists_made: 0,
            top_score: i32::MIN,
            list: PerCell::new(),
        }
    }

    pub fn next(&mut self, board: &SearchBoard, guide: &mut Guide) -> Option<Candidate> {
        let rank = self.next_rank;
        self.next_rank += 1;
        if let Some(cell) = self.table_move.filter(|_| rank == 0) {
            return Some(Candidate::ranked(cell, rank));
        }
        while self.list.is_empty() {
            let likelihood = *[Likelihood::Likely, Likelihood::Unlikely].get(self.lists_made)?;
            self.make_list(board, guide, likelihood);
            self.lists_made += 1;
        }
        let best = self.list.iter().copied().fold(i32::MIN, i32::max);
        let index = self.list.iter().position(|&entry| entry == best)?;
        let cell = (self.list.swap_remove(index) & ((1 << CELL_BITS) - 1)) as CellIndex;
        Some(match guide {
            Guide::Patterns => Candidate::ranked(cell, rank),
            Guide::Network(_) => Candidate {
                cell,
                rank,
                surprise: self.top_score - (best >> CELL_BITS),
            },
        })
    }

    fn make_list(&mut self, board: &SearchBoard, guide: &mut Guide, likelihood: Likelihood) {
        let refutation = self
            .refutation
            .filter(|_| matches!(guide, Guide::Network(_)));
        let mut top_score = self.top_score;
        guide.score(board, likelihood, |cell, score| {
            let score = score + REFUTATION_BONUS * i32::from(Some(cell) == refutation);
            top_score = top_score.max(score);
            if Some(cell) != self.table_move {
                self.list.push(score << CELL_BITS | cell as i32);
            }
        });
        self.top_score = top_score;
    }
}

/// Returns about 16 times the logarithm to base two, which the top bits of an `f32` hold.
pub(super) fn log2_in_sixteenths(number: i32) -> i32 {
    ((number as f32).to_bits() >> 19) as i32 - (127 << 4)
}
