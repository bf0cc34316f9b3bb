//! What the classic game's search leaves out: which moves it skips, which it searches less deeply,
//! and when it trusts a guess.

use super::move_order::{Candidate, log2_in_sixteenths};
use super::{search::Expectation, value::Rating};

/// The depth of one move. Depth has smaller units so that unlikely moves can cost a little more.
pub(super) const MOVE: i32 = 16;

/// A number that grows with the depth: its value at no depth, and what each move of depth adds.
type ByDepth = (i32, i32);

pub(super) struct Pruning {
    /// By how much a guess must beat `beta` to be trusted without a search.
    margin: ByDepth,
    /// What that margin gains if the opponent threatens a fork.
    threat_margin: Rating,
    /// How far past its depth the search still answers such threats before it evaluates.
    pub threat_depth: i32,
    /// How many moves are tried in the position that the search starts from, and in any other.
    root_moves: ByDepth,
    moves: ByDepth,
    /// The most surprise that a move may have, to be tried.
    surprise: ByDepth,
    /// The depth that every move but the first loses, and what it loses instead in a position where
    /// the first move was expected to be a refutation.
    least_reduction: i32,
    least_reduction_after_failure: i32,
    /// What it loses besides for each unit of surprise, in 1,024ths.
    reduction_per_surprise: i32,
    /// What that number gains whenever the depth doubles.
    gain_per_doubling: i32,
}

impl Pruning {
    /// These numbers were tuned by games of Gomoku in which the search played itself.
    pub const WITH_NETWORK: Self = Self {
        margin: (-50, 90),
        threat_margin: 175,
        threat_depth: MOVE,
        root_moves: (10, 3),
        moves: (2, 2),
        surprise: (88, 48),
        least_reduction: 3,
        least_reduction_after_failure: 15,
        reduction_per_surprise: 89,
        gain_per_doubling: 48,
    };

    /// The patterns order moves less well, above all under misère, so much less is left out.
    pub const WITH_PATTERNS: Self = Self {
        margin: (0, 280),
        threat_margin: 10_000,
        threat_depth: 4 * MOVE,
        root_moves: (12, 4),
        moves: (6, 2),
        surprise: (1_000, 0),
        least_reduction: 0,
        least_reduction_after_failure: 0,
        reduction_per_surprise: 150,
        gain_per_doubling: 0,
    };

    pub fn margin(&self, depth: i32, is_threatened: bool) -> Rating {
        at(depth, self.margin).max(0) + if is_threatened { self.threat_margin } else { 0 }
    }

    pub fn root_moves(&self, depth: i32) -> usize {
        at(depth, self.root_moves) as usize
    }

    pub fn is_worth_trying(&self, candidate: Candidate, depth: i32) -> bool {
        let is_early = (candidate.rank as i32) < at(depth, self.moves);
        is_early && candidate.surprise <= at(depth, self.surprise)
    }

    /// Returns the depth that any move but the first loses, until it proves to be good.
    pub fn reduction(&self, candidate: Candidate, depth: i32, expected: Expectation) -> i32 {
        let sixteenths = log2_in_sixteenths(depth.max(MOVE)) - log2_in_sixteenths(MOVE);
        let factor = self.reduction_per_surprise + self.gain_per_doubling * sixteenths / 16;
        let at_least = match expected {
            Expectation::Refutation => self.least_reduction_after_failure,
            _ => self.least_reduction,
        };
        at_least + candidate.surprise * factor / 1024
    }
}

fn at(depth: i32, (start, step): ByDepth) -> i32 {
    start + step * depth.max(0) / MOVE
}
