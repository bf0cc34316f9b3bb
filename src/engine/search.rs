//! The classic game's search for a good move: alpha-beta, deepest for the moves that look best.
//!
//! It skips moves freely, but never while every move tried so far loses. So the wins and losses
//! that it reports are proofs, although its other ratings are guesses.

use super::value::{BEST_GUESS, INFINITE, Rating, Window};
use super::{
    budget::SearchResult, profile::ThreatKind, searcher::ClassicSearch, table::TableEntry,
};
use super::{cell_set::CellIndex, move_order::MoveOrder};

/// The depth of one move. Depth has smaller units so that unlikely moves can cost a little more.
pub(super) const MOVE: i32 = 4;

/// How far past its depth the search still answers threats before it evaluates.
const QUIESCENCE_DEPTH: i32 = 4 * MOVE;

/// At the end of a line of play, this many fours (see `pattern.rs`) are tried for a forced win.
const FOURS_TO_TRY: u64 = 12;

/// A guess is trusted without a search if it beats `beta` by this much for each unit of depth left.
const FUTILITY_MARGIN: Rating = 70;

impl ClassicSearch<'_> {
    fn search(&mut self, depth: i32, (alpha, beta): Window) -> SearchResult<Rating> {
        self.budget.spend(1)?;
        if let Some(rating) = self.board.exact_rating() {
            return Ok(rating);
        }
        if self.board.faces(ThreatKind::Line) {
            // A forced block costs no depth.
            let block = self.board.sensible_moves().iter().next().unwrap_or(0);
            self.board.play(block);
            let rating = self.search(depth, (-beta, -alpha));
            self.board.undo(block);
            return Ok(-rating?);
        }
        let is_quiet = !self.board.faces(ThreatKind::Fork);
        let guess = self.board.evaluate();
        if is_quiet && guess - FUTILITY_MARGIN * depth.max(0) >= beta {
            return Ok(guess);
        }
        if depth <= 0 {
            let is_misere = self.board.rules().is_misere();
            if !is_misere && let Some(rating) = self.win_by_fours() {
                return Ok(rating);
            } else if is_quiet || depth <= -QUIESCENCE_DEPTH {
                return Ok(guess);
            }
        }

        let key = self.board.key();
        let known = self.table.get(key);
        if let Some(rating) = known.and_then(|entry| entry.usable_rating(depth, (alpha, beta))) {
            return Ok(rating);
        }
        let table_move = known.map(|entry| CellIndex::from(entry.best));
        let mut moves = MoveOrder::new(table_move);
        let mut best = -INFINITE;
        let mut best_move = 0;
        for rank in 0.. {
            if best >= beta || best >= -BEST_GUESS && rank >= breadth(depth) {
                break;
            }
            let Some(cell) = moves.next(&self.board) else {
                break;
            };
            let window = (alpha.max(best), beta);
            let rating = self.try_move(cell, rank, depth, window)?;
            if rating > best {
                best = rating;
                best_move = cell;
            }
        }
        let best_move = table_move.filter(|_| best <= alpha).unwrap_or(best_move);
        let entry = TableEntry::new(key, depth, (alpha, beta), best, best_move as u16);
        self.table.put(entry);
        Ok(best)
    }

    /// Returns the rating of a move. Any move but the first is expected to be worse than `alpha`,
    /// and gets a full search only if a cheap one says otherwise.
    pub fn try_move(
        &mut self,
        cell: CellIndex,
        rank: usize,
        depth: i32,
        (alpha, beta): Window,
    ) -> SearchResult<Rating> {
        let full = (depth - MOVE, beta);
        let cheap = (depth - MOVE - reduction(rank), alpha + 1);
        self.board.play(cell);
        let mut rating = Ok(INFINITE);
        for (depth, beta) in [cheap, full].into_iter().skip(usize::from(rank == 0)) {
            if rating.as_ref().is_ok_and(|&rating| rating > alpha) {
                let reply = self.search(depth, (-beta, -alpha));
                rating = reply.map(|rating| -rating);
            }
        }
        self.board.undo(cell);
        rating
    }

    fn win_by_fours(&mut self) -> Option<Rating> {
        let mut tries = FOURS_TO_TRY;
        let fours = self.board.threats(self.board.turn(), ThreatKind::Four);
        let rating = self.board.win_by_fours(fours, &mut tries);
        self.budget.effort += 2 * (FOURS_TO_TRY - tries);
        rating
    }
}

/// Returns how many moves are tried at this depth.
pub(super) fn breadth(depth: i32) -> usize {
    (6 + depth.max(0) / 2) as usize
}

/// Returns the depth that a move loses for coming late in the order.
fn reduction(rank: usize) -> i32 {
    2 * (rank + 1).ilog2() as i32
}
