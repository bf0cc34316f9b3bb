//! Guesses: what a position is worth, and which moves to try first. No proof relies on them.

use std::cmp::Reverse;

use fastrand::Rng;

use super::cell_set::{CellIndex, CellSet};
use super::value::{BEST_GUESS, Rating, misere_sign};
use super::{pattern::CellPatterns, profile::Profile, search_board::SearchBoard, spans::Spans};

/// The bonus for the side to move, fitted together with the weights in `profile.rs`.
const HAVING_THE_MOVE: Rating = 204;

impl SearchBoard {
    /// Guesses the rating of the side to move.
    pub(super) fn evaluate(&self) -> Rating {
        let us = self.turn();
        let lead_in = |patterns: &CellPatterns| {
            let [ours, theirs] = [us, 1 - us].map(|side| Profile::of(patterns.of(side)));
            Rating::from(ours.to_move) - Rating::from(theirs.waiting)
        };
        let lead = HAVING_THE_MOVE + self.all_patterns().iter().map(lead_in).sum::<Rating>();
        (misere_sign(self.rules()) * lead).clamp(-BEST_GUESS, BEST_GUESS)
    }

    /// Returns how good a move looks: for what it builds, and for what it takes from the opponent.
    pub(super) fn priority(&self, cell: CellIndex) -> Rating {
        self.prioritiser()(self.all_patterns()[cell])
    }

    /// Returns [`Self::priority`] as a function of a cell's patterns, which is faster for many cells.
    pub(super) fn prioritiser(&self) -> impl Fn(CellPatterns) -> Rating + use<> {
        let sign = misere_sign(self.rules());
        let [for_x, for_o] = [[3, 2], [2, 3]][self.turn()].map(|factor| sign * factor);
        move |patterns| {
            let priority = |side| Rating::from(Profile::of(patterns.of(side)).priority);
            for_x * priority(0) + for_o * priority(1)
        }
    }

    /// Sorts moves, best-looking first. Where the patterns are equal, as on an empty board, the
    /// spans through a cell decide. Chance breaks the remaining ties, so that games vary.
    pub(super) fn ranked(&self, moves: CellSet, rng: &mut Rng) -> Vec<CellIndex> {
        let weights = Spans::weights(self, self.rules().cell_count());
        let sign = i64::from(misere_sign(self.rules()));
        let mut moves: Vec<CellIndex> = moves.iter().collect();
        moves.sort_by_cached_key(|&cell| {
            let weight = sign * i64::from(weights[cell]);
            Reverse((self.priority(cell), weight, rng.u16(..)))
        });
        moves
    }
}
