//! The classic game's search for a good move: alpha-beta, deepest for the moves that look best.
//!
//! It skips moves freely, but never while every move tried so far loses. So the wins and losses
//! that it reports are proofs, although its other ratings are guesses.

use super::budget::{Budget, SearchResult};
use super::cell_set::MOST_CELLS;
use super::move_order::{Candidate, MoveOrder};
use super::pruning::MOVE;
use super::table::{TableEntry, TranspositionTable};
use super::value::{BEST_GUESS, INFINITE, Rating, Window};
use super::{guide::Guide, network::Network, profile::ThreatKind, search_board::SearchBoard};
use crate::rules::Position;

/// At the end of a line of play, this many fours (see `pattern.rs`) are tried for a forced win.
const FOURS_TO_TRY: u64 = 12;

pub(super) struct ClassicSearch<'a> {
    pub board: SearchBoard,
    pub guide: Guide<'a>,
    pub table: &'a mut TranspositionTable,
    pub budget: &'a mut Budget,
    /// For each move and the side to answer it, the last answer that refuted it.
    refutations: [[Option<u16>; 2]; MOST_CELLS],
}

/// What the search expects of a position.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Expectation {
    /// It is on the best line of play so far, and its exact rating is needed.
    MainLine,
    /// Some move will reach `beta`, probably the first.
    Refutation,
    /// No move will beat `alpha`.
    NoGoodMove,
}

impl Expectation {
    fn after_a_move(self) -> Self {
        match self {
            Self::MainLine => Self::MainLine,
            Self::Refutation => Self::NoGoodMove,
            Self::NoGoodMove => Self::Refutation,
        }
    }
}

impl<'a> ClassicSearch<'a> {
    pub fn new(
        position: &Position,
        network: Option<&'a Network>,
        table: &'a mut TranspositionTable,
        budget: &'a mut Budget,
    ) -> Self {
        Self {
            board: SearchBoard::new(position),
            guide: Guide::new(network, position.rules()),
            table,
            budget,
            refutations: [[None; 2]; MOST_CELLS],
        }
    }

    fn search(
        &mut self,
        depth: i32,
        window: Window,
        expected: Expectation,
    ) -> SearchResult<Rating> {
        self.budget.spend(1)?;
        if let Some(rating) = self.board.exact_rating() {
            return Ok(rating);
        }
        let (alpha, beta) = window;
        if self.board.faces(ThreatKind::Line) {
            // A forced block costs no depth.
            let block = self.board.sensible_moves().iter().next().unwrap_or(0);
            self.board.play(block);
            let rating = self.search(depth, (-beta, -alpha), expected.after_a_move());
            self.board.undo(block);
            return Ok(-rating?);
        }
        let key = self.board.key();
        let known = self.table.get(key);
        if let Some(rating) = known.and_then(|entry| entry.usable_rating(depth, window)) {
            return Ok(rating);
        }

        let pruning = self.guide.pruning();
        let is_threatened = self.board.faces(ThreatKind::Fork);
        let guess = self.guide.evaluate(&self.board);
        let may_trust_guess = depth <= 0 || expected != Expectation::MainLine;
        if may_trust_guess && guess - pruning.margin(depth, is_threatened) >= beta {
            return Ok(guess);
        }
        if depth <= 0 {
            if let Some(rating) = self.win_by_fours() {
                return Ok(rating);
            } else if !is_threatened || depth <= -pruning.threat_depth {
                return Ok(guess);
            }
        }

        let table_move = known.map(|entry| entry.best);
        let (last_move, side) = (self.board.last_move().unwrap_or(0), self.board.turn());
        let moves = &mut MoveOrder::new(table_move, self.refutations[last_move][side]);
        let (rating, best) = self.try_moves(moves, depth, window, expected)?;
        if rating >= beta && !is_threatened {
            self.refutations[last_move][side] = Some(best);
        }
        let best = table_move.filter(|_| rating <= alpha).unwrap_or(best);
        self.table
            .put(TableEntry::new(key, depth, window, rating, best));
        Ok(rating)
    }

    /// Returns the best rating among the moves, and the move that has it.
    #[inline]
    fn try_moves(
        &mut self,
        moves: &mut MoveOrder,
        depth: i32,
        (alpha, beta): Window,
        expected: Expectation,
    ) -> SearchResult<(Rating, u16)> {
        let mut best = -INFINITE;
        let mut best_move = 0;
        while best < beta
            && let Some(candidate) = moves.next(&self.board, &mut self.guide)
            && (best < -BEST_GUESS || self.guide.pruning().is_worth_trying(candidate, depth))
        {
            let rating = self.try_move(candidate, depth, (alpha.max(best), beta), expected)?;
            if rating > best {
                best = rating;
                best_move = candidate.cell as u16;
            }
        }
        Ok((best, best_move))
    }

    /// Returns the rating of a move.
    pub fn try_move(
        &mut self,
        candidate: Candidate,
        depth: i32,
        window: Window,
        expected: Expectation,
    ) -> SearchResult<Rating> {
        self.board.play(candidate.cell);
        let rating = self.rate_played_move(candidate, depth, window, expected);
        self.board.undo(candidate.cell);
        rating
    }

    /// Any move but the first is expected to be worse than `alpha`. A shallow search tests that, then
    /// one of full depth, and only a move that passes both gets its exact rating.
    #[inline]
    fn rate_played_move(
        &mut self,
        candidate: Candidate,
        depth: i32,
        (alpha, beta): Window,
        expected: Expectation,
    ) -> SearchResult<Rating> {
        let full = depth - MOVE;
        if candidate.rank > 0 {
            let narrow = (-alpha - 1, -alpha);
            let reduction = self.guide.pruning().reduction(candidate, depth, expected);
            let shallow = (full - reduction).max(0);
            if shallow < full {
                let rating = -self.search(shallow, narrow, Expectation::Refutation)?;
                if rating <= alpha {
                    return Ok(rating);
                }
            }
            if expected == Expectation::MainLine {
                let rating = -self.search(full, narrow, Expectation::Refutation)?;
                if rating <= alpha || rating >= beta {
                    return Ok(rating);
                }
            }
        }
        Ok(-self.search(full, (-beta, -alpha), expected.after_a_move())?)
    }

    fn win_by_fours(&mut self) -> Option<Rating> {
        if self.board.rules().is_misere() {
            return None;
        }
        let mut tries = FOURS_TO_TRY;
        let fours = self.board.threats(self.board.turn(), ThreatKind::Four);
        let rating = self.board.win_by_fours(fours, &mut tries);
        self.budget.effort += 2 * (FOURS_TO_TRY - tries);
        rating
    }
}
