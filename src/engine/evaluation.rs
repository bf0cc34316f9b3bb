//! Guesses: what a position is worth, and which moves to try first. No proof rests on the numbers.

use std::cmp::Reverse;

use fastrand::Rng;

use super::spots::{Spot, Spots};
use super::value::{BEST_GUESS, Rating};
use super::{profile::Profile, search_board::SearchBoard, spans::Spans};

/// Fitted together with the weights in `profile.rs`.
const HAVING_THE_MOVE: Rating = 204;

impl SearchBoard {
    /// A guess at the rating of the side to move.
    pub(super) fn evaluate(&self) -> Rating {
        let lead = self.worth(self.turn()) - self.worth(1 - self.turn()) + HAVING_THE_MOVE;
        (self.sign() * lead).clamp(-BEST_GUESS, BEST_GUESS)
    }

    /// How good a move looks: for what it builds, and for what it takes from the opponent.
    pub(super) fn appeal(&self, spot: Spot) -> Rating {
        let to = |side| Rating::from(Profile::of(self.patterns(spot, side)).appeal);
        self.sign() * (3 * to(self.turn()) + 2 * to(1 - self.turn()))
    }

    /// Under misère, what looks good is bad.
    fn sign(&self) -> Rating {
        if self.rules().is_misere() { -1 } else { 1 }
    }

    /// The sensible moves, best-looking first. Chance orders those that look alike, so games vary.
    pub(super) fn first_impression(&self, rng: &mut Rng) -> Vec<Spot> {
        self.ranked(self.sensible_moves(), rng)
    }

    /// Patterns say little on a bare board, so the count of lines through a cell decides there.
    pub(super) fn ranked(&self, moves: Spots, rng: &mut Rng) -> Vec<Spot> {
        let weights = Spans::weights(self, self.rules().cell_count());
        let sign = i64::from(self.sign());
        let mut moves: Vec<Spot> = moves.iter().collect();
        moves.sort_by_cached_key(|&spot| {
            let weight = sign * weights[spot] as i64;
            Reverse((self.appeal(spot), weight, rng.u16(..)))
        });
        moves
    }
}
