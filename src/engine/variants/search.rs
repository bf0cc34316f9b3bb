//! Alpha-beta for any [`SearchPosition`]. With a limited depth it guesses, and with the depth
//! [`TO_THE_END`] it solves the game. Either way it tries every move before it calls a position
//! lost, so its wins and losses are proofs. A draw is a proof only when it is solving.
//!
//! A position can recur in vanishing, with fewer moves left. That needs no special handling: the
//! limit on moves ends every line of play, and the table records how many moves were left.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::{Move, SearchPosition};
use crate::engine::budget::SearchResult;
use crate::engine::value::{BEST_GUESS, INFINITE, Rating, Window, win_in};
use crate::engine::{searcher::VariantSearch, table::TableEntry, table::mixed};

/// A search depth that is greater than the length of any game.
pub(super) const TO_THE_END: i32 = 1 << 20;

/// What `root.rs` needs of a [`SearchPosition`], in a form that can be used as `dyn`.
pub(super) trait Searchable {
    fn breadth(&self) -> usize;

    /// Returns the rating with no search at all.
    fn static_rating(&self) -> Rating;

    fn search(&self, state: &mut VariantSearch, depth: i32, window: Window)
    -> SearchResult<Rating>;
}

impl<P: SearchPosition> Searchable for P {
    fn breadth(&self) -> usize {
        P::BREADTH
    }

    fn static_rating(&self) -> Rating {
        self.exact_rating().unwrap_or_else(|| self.evaluate())
    }

    fn search(
        &self,
        state: &mut VariantSearch,
        depth: i32,
        window: Window,
    ) -> SearchResult<Rating> {
        state.search(self, depth, window)
    }
}

impl VariantSearch<'_> {
    fn search<P: SearchPosition>(
        &mut self,
        game: &P,
        depth: i32,
        window: Window,
    ) -> SearchResult<Rating> {
        self.budget.spend(P::EFFORT)?;
        let (alpha, beta) = window;
        let left = game.moves_left();
        if left == 0 {
            return Ok(0);
        } else if let Some(rating) = game.exact_rating() {
            return Ok(rating);
        } else if depth <= 0 {
            return Ok(game.evaluate());
        } else if alpha >= win_in(2) {
            // Neither side wins in fewer than two moves, or there would be an exact rating.
            return Ok(win_in(2));
        } else if beta <= -win_in(2) {
            return Ok(-win_in(2));
        }

        // The solver uses different keys, so that it never takes a guess for a proof.
        let key = mixed(game.key()) ^ u64::from(is_solving(depth));
        let reach = depth.min(left);
        let known = self.table.get(key);
        // A stored win or loss counts only if enough moves are left to play it out.
        if let Some(rating) = known.and_then(|entry| entry.usable_rating(reach, window))
            && (rating.abs() <= BEST_GUESS || rating.abs() >= win_in(left as usize))
        {
            return Ok(rating);
        }
        let table_move = known.map(|entry| entry.best);
        let (rating, best) = self.try_moves(game, table_move, depth, window)?;
        let best = table_move.filter(|_| rating <= alpha).unwrap_or(best);
        let entry = TableEntry::new(key, reach, window, rating, best);
        self.table.put(entry);
        Ok(rating)
    }

    /// Returns the best rating among the moves, and the move that has it.
    fn try_moves<P: SearchPosition>(
        &mut self,
        game: &P,
        table_move: Option<Move>,
        depth: i32,
        (alpha, beta): Window,
    ) -> SearchResult<(Rating, Move)> {
        // This holds the 81 moves of ultimate. Only the generic position can outgrow it, and allocate.
        let mut moves = SmallVec::<[_; 96]>::new();
        game.moves(|played, priority| match table_move == Some(played) {
            true => moves.push((Reverse(i16::MAX), played)),
            false => moves.push((Reverse(priority as i16), played)),
        });
        moves.sort_unstable();

        // A forced move costs no depth.
        let depth = depth - i32::from(moves.len() > 1);
        let mut best = -INFINITE;
        let mut best_move = 0;
        for (rank, &(_, played)) in moves.iter().enumerate() {
            if best >= beta || best >= -BEST_GUESS && rank >= P::BREADTH && !is_solving(depth) {
                break;
            }
            let next = game.after(played);
            let alpha = alpha.max(best);
            // A later move is expected to be worse. A cheap search tests that before a full one.
            let mut rating = INFINITE;
            let shallow = depth - reduction(rank, depth);
            if rank > 0 && (shallow < depth || alpha + 1 < beta) {
                let narrow = later((alpha, alpha + 1));
                rating = earlier(self.search(&next, shallow, narrow)?);
            }
            if rating > alpha {
                rating = earlier(self.search(&next, depth, later((alpha, beta)))?);
            }
            if rating > best {
                best = rating;
                best_move = played;
            }
        }
        Ok((best, best_move))
    }
}

fn is_solving(depth: i32) -> bool {
    depth > TO_THE_END / 2
}

/// Returns the depth that a move loses for coming late in the order.
fn reduction(rank: usize, depth: i32) -> i32 {
    match (rank, depth) {
        _ if is_solving(depth) => 0,
        (0..2, _) | (_, ..2) => 0,
        (4.., 4..) => 2,
        _ => 1,
    }
}

/// Returns a rating as the other side sees it, one move earlier.
pub(super) fn earlier(rating: Rating) -> Rating {
    -rating + rating.signum() * Rating::from(rating.abs() > BEST_GUESS)
}

/// Returns a window as the other side sees it, one move later.
pub(super) fn later((alpha, beta): Window) -> Window {
    let flip = |rating: Rating| -rating - rating.signum() * Rating::from(rating.abs() > BEST_GUESS);
    (flip(beta), flip(alpha))
}
