//! Forced play: games that are as good as over, moves that a threat rules out, and wins by a run of
//! threats. All of it is exact, so proofs may rest on it.

use super::search_board::{SearchBoard, Side};
use super::spots::{Spot, Spots};
use super::value::{Rating, win_at};
use super::{pattern::Pattern, profile::Threat};

impl SearchBoard {
    /// The exact rating of a game that ends within three moves for a plain reason.
    pub(super) fn verdict(&self) -> Option<Rating> {
        let (us, them, filled) = (self.turn(), 1 - self.turn(), self.filled());
        let [ours, theirs] = [us, them].map(|side| self.threats(side, Threat::Line));
        if filled == self.rules().cell_count() {
            Some(0)
        } else if self.rules().is_misere() {
            (ours == self.empty()).then_some(-win_at(filled + 1))
        } else if !ours.is_empty() {
            Some(win_at(filled + 1))
        } else if !theirs.is_empty() {
            theirs.iter().nth(1).map(|_| -win_at(filled + 2))
        } else {
            (!self.threats(us, Threat::Fork).is_empty()).then_some(win_at(filled + 3))
        }
    }

    /// The moves worth a look. No move left out wins sooner, or loses later, than the best of these.
    pub(super) fn sensible_moves(&self) -> Spots {
        let (us, them) = (self.turn(), 1 - self.turn());
        if self.rules().is_misere() {
            return self.unhurried_moves();
        }
        let lines = |side| self.threats(side, Threat::Line);
        let forced = lines(us).or(lines(them));
        let forced = forced.or(self.threats(us, Threat::Fork));
        let their_forks = self.threats(them, Threat::Fork);
        if !forced.is_empty() || their_forks.is_empty() {
            return forced.or(self.empty());
        }
        // Stop every fork at once, or put off the question with a four.
        let stop = |moves, fork| moves & self.spoilers(fork, them);
        let defences = their_forks.iter().fold(self.empty(), stop);
        defences.or(their_forks) | self.threats(us, Threat::Four)
    }

    /// The moves of a player who sees only one move ahead.
    pub(super) fn unhurried_moves(&self) -> Spots {
        let ours = self.threats(self.turn(), Threat::Line);
        if self.rules().is_misere() {
            return (self.empty() - ours).or(ours);
        }
        ours.or(self.threats(1 - self.turn(), Threat::Line))
            .or(self.empty())
    }

    /// Whether the opponent would make this threat if it were their turn. Never under misère.
    pub(super) fn faces(&self, threat: Threat) -> bool {
        !self.rules().is_misere() && !self.threats(1 - self.turn(), threat).is_empty()
    }

    /// Every cell that might spoil a fork: its own, and those of the fours that it would make.
    fn spoilers(&self, fork: Spot, side: Side) -> Spots {
        let mut spoilers = Spots::default();
        for direction in 0..4 {
            let is_four =
                |&spot: &Spot| self.patterns(spot, side).along(direction) >= Pattern::Four;
            if is_four(&fork) {
                let fours = self.neighbours(fork, direction).filter(is_four);
                fours.for_each(|spot| spoilers.insert(spot));
            }
        }
        spoilers
    }

    /// Looks for a win by one four after another, each of which leaves a single reply. It starts
    /// from the `fours` given and tries no more than `tries`, so finding none proves nothing.
    pub(super) fn win_by_fours(&mut self, fours: Spots, tries: &mut u64) -> Option<Rating> {
        let us = self.turn();
        for four in fours.iter() {
            let follow_ups = self.follow_ups(four);
            if follow_ups.is_empty() || *tries == 0 {
                continue;
            }
            *tries -= 1;
            self.play(four);
            let reply = self.threats(us, Threat::Line).iter().next();
            self.play(reply.expect("a four leaves a cell to complete"));
            let rating = self.verdict().or_else(|| {
                // A reply that makes a four of its own must be blocked with our next four.
                let next = self.threats(1 - us, Threat::Line).or(follow_ups);
                let fours = self.threats(us, Threat::Four);
                self.win_by_fours(next & fours, tries)
            });
            self.undo();
            self.undo();
            if rating.is_some_and(|rating| rating > 0) {
                return rating;
            }
        }
        None
    }

    /// The cells that might make a new four once `four` has been played and blocked.
    fn follow_ups(&self, four: Spot) -> Spots {
        let mut spots = Spots::default();
        for direction in 0..4 {
            let pattern = self.patterns(four, self.turn()).along(direction);
            if matches!(pattern, Pattern::Three | Pattern::OpenThree) {
                self.neighbours(four, direction)
                    .for_each(|spot| spots.insert(spot));
            }
        }
        spots
    }
}
