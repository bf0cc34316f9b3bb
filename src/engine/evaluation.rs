//! Guesses: what a position is worth, and which moves to try first. No proof relies on them.

use std::cmp::Reverse;

use fastrand::Rng;

use super::cell_set::{CellIndex, CellSet};
use super::value::{BEST_GUESS, Rating, misere_sign};
use super::{profile::Profile, search_board::SearchBoard, spans::Spans};

/// The bonus for the side to move, fitted together with the weights in `profile.rs`.
const HAVING_THE_MOVE: Rating = 204;

impl SearchBoard {
    /// Guesses the rating of the side to move.
    pub(super) fn evaluate(&self) -> Rating {
        let lead = self.worth(self.turn()) - self.worth(1 - self.turn()) + HAVING_THE_MOVE;
        (misere_sign(self.rules()) * lead).clamp(-BEST_GUESS, BEST_GUESS)
    }

    /// Returns how good a move looks: for what it builds, and for what it takes from the opponent.
    pub(super) fn priority(&self, cell: CellIndex) -> Rating {
        let for_side = |side| Rating::from(Profile::of(self.patterns(cell, side)).priority);
        misere_sign(self.rules()) * (3 * for_side(self.turn()) + 2 * for_side(1 - self.turn()))
    }

    /// Sorts moves, best-looking first. Where the patterns are equal, as on an empty board, the
    /// spans through a cell decide. Chance breaks the remaining ties, so that games vary.
    pub(super) fn ranked(&self, moves: CellSet, rng: &mut Rng) -> Vec<CellIndex> {
        let weights = Spans::weights(self, self.rules().cell_count());
        let sign = i64::from(misere_sign(self.rules()));
        let mut moves: Vec<CellIndex> = moves.iter().collect();
        moves.sort_by_cached_key(|&cell| {
            let weight = sign * weights[cell] as i64;
            Reverse((self.priority(cell), weight, rng.u16(..)))
        });
        moves
    }
}
