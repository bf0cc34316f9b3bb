//! Forced play: games that are as good as over, moves that a threat rules out, and wins by a run of
//! threats. Everything here is exact, so proofs can rely on it.

use super::cell_set::{CellIndex, CellSet};
use super::search_board::{SearchBoard, Side};
use super::{pattern::Pattern, profile::ThreatKind, value::Rating, value::win_in};

impl SearchBoard {
    /// Returns the exact rating, if the threats on the board end the game within three moves.
    pub(super) fn exact_rating(&self) -> Option<Rating> {
        let us = self.turn();
        let filled = self.filled();
        let [ours, theirs] = [us, 1 - us].map(|side| self.threats(side, ThreatKind::Line));
        if filled == self.rules().cell_count() {
            Some(0)
        } else if self.rules().is_misere() {
            (ours == self.empty()).then_some(-win_in(filled + 1))
        } else if !ours.is_empty() {
            Some(win_in(filled + 1))
        } else if !theirs.is_empty() {
            theirs.iter().nth(1).map(|_| -win_in(filled + 2))
        } else {
            (!self.threats(us, ThreatKind::Fork).is_empty()).then_some(win_in(filled + 3))
        }
    }

    /// Returns the moves worth searching. They include a quickest win, or else a slowest loss.
    pub(super) fn sensible_moves(&self) -> CellSet {
        if self.rules().is_misere() {
            return self.one_ply_moves();
        }
        let us = self.turn();
        let them = 1 - us;
        let lines = |side| self.threats(side, ThreatKind::Line);
        let forced = lines(us).or(lines(them));
        let forced = forced.or(self.threats(us, ThreatKind::Fork));
        let their_forks = self.threats(them, ThreatKind::Fork);
        if !forced.is_empty() || their_forks.is_empty() {
            return forced.or(self.empty());
        }
        // Stop every fork at once, or delay them all by making a four.
        let stop = |moves, fork| moves & self.fork_defences(fork, them);
        let defences = their_forks.iter().fold(self.empty(), stop);
        defences.or(their_forks) | self.threats(us, ThreatKind::Four)
    }

    /// Returns the moves that seem right to a player who looks only one move ahead.
    pub(super) fn one_ply_moves(&self) -> CellSet {
        let ours = self.threats(self.turn(), ThreatKind::Line);
        if self.rules().is_misere() {
            return (self.empty() & !ours).or(ours);
        }
        let theirs = self.threats(1 - self.turn(), ThreatKind::Line);
        ours.or(theirs).or(self.empty())
    }

    /// Whether the opponent has a move that makes this threat. It is always false under misère.
    pub(super) fn faces(&self, threat: ThreatKind) -> bool {
        !self.rules().is_misere() && !self.threats(1 - self.turn(), threat).is_empty()
    }

    /// Returns every cell that might stop a fork: the cell `fork`, and the gaps in its fours.
    fn fork_defences(&self, fork: CellIndex, side: Side) -> CellSet {
        let mut defences = CellSet::default();
        for direction in 0..4 {
            let is_four = |cell| self.patterns(cell, side).along(direction) >= Pattern::Four;
            if is_four(fork) {
                let neighbours = self.neighbours(fork, direction);
                defences.extend(neighbours.filter(|&cell| is_four(cell)));
            }
        }
        defences
    }

    /// Looks for a win by one four after another, each of which leaves a single reply. It starts
    /// from the `fours` given and tries no more than `tries`, so finding none proves nothing.
    pub(super) fn win_by_fours(&mut self, fours: CellSet, tries: &mut u64) -> Option<Rating> {
        let us = self.turn();
        for four in fours.iter() {
            let follow_ups = self.follow_ups(four);
            if follow_ups.is_empty() || *tries == 0 {
                continue;
            }
            *tries -= 1;
            self.play(four);
            let reply = self.threats(us, ThreatKind::Line).iter().next();
            let reply = reply.expect("a four leaves a cell to complete");
            self.play(reply);
            let rating = self.exact_rating().or_else(|| {
                // A reply that makes a four of its own must be blocked with our next four.
                let next = self.threats(1 - us, ThreatKind::Line).or(follow_ups);
                let fours = self.threats(us, ThreatKind::Four);
                self.win_by_fours(next & fours, tries)
            });
            self.undo(reply);
            self.undo(four);
            if rating.is_some_and(|rating| rating > 0) {
                return rating;
            }
        }
        None
    }

    /// Returns the cells that might make a new four once `four` has been played and blocked.
    fn follow_ups(&self, four: CellIndex) -> CellSet {
        let mut cells = CellSet::default();
        for direction in 0..4 {
            let pattern = self.patterns(four, self.turn()).along(direction);
            if matches!(pattern, Pattern::Three | Pattern::OpenThree) {
                cells.extend(self.neighbours(four, direction));
            }
        }
        cells
    }
}
