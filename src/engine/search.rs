//! The search for a good move: alpha-beta that looks hardest at the moves that look best.
//!
//! It skips moves freely, but never while every move tried so far loses. So the wins and losses
//! that it reports are proofs, although its other ratings are guesses.

use super::table::{Bound, Entry};
use super::thinker::{Spent, Thinker};
use super::value::{BEST_GUESS, INFINITE, Rating};
use super::{profile::Threat, spots::Spot};
use crate::rules::Cell;

/// Depth is counted in parts of a move, so that a likely move can cost less than an unlikely one.
pub(super) const MOVE: i32 = 4;

/// How far past its depth the search still answers threats before it evaluates.
const OVERTIME: i32 = 4 * MOVE;

/// How many fours are tried in the hope of a forced win, where the search ends.
const FOURS: u64 = 12;

/// For each part of a move left, how far ahead a side must be to be taken at its word.
const MARGIN: Rating = 70;

impl Thinker {
    /// Searches `moves` to `depth` and gives the best rating. Each move that proves better than
    /// those before it goes to the front and to `on_better`, so an unfinished search is of use.
    pub(super) async fn search_root(
        &mut self,
        moves: &mut [Spot],
        depth: i32,
        mut on_better: impl FnMut(Cell, Rating),
    ) -> Result<Rating, Spent> {
        let mut best = -INFINITE;
        for rank in 0..moves.len() {
            if best > BEST_GUESS || best >= -BEST_GUESS && rank >= 2 * breadth(depth) {
                break;
            }
            let rating = self
                .try_move(moves[rank], rank, depth, best, INFINITE)
                .await?;
            if rating > best {
                best = rating;
                moves[..=rank].rotate_right(1);
                on_better(self.board.cell(moves[0]), rating);
            }
        }
        Ok(best)
    }

    /// The rating of the side to move: exact if between `alpha` and `beta`, and otherwise a bound.
    async fn search(&mut self, depth: i32, alpha: Rating, beta: Rating) -> Result<Rating, Spent> {
        self.spend(1).await?;
        if let Some(rating) = self.board.verdict() {
            return Ok(rating);
        }
        if self.board.faces(Threat::Line) {
            // The only move costs no depth.
            let block = self.board.sensible_moves().iter().next().unwrap_or(0);
            self.board.play(block);
            let rating = Box::pin(self.search(depth, -beta, -alpha)).await;
            self.board.undo();
            return Ok(-rating?);
        }
        let is_quiet = !self.board.faces(Threat::Fork);
        let guess = self.board.evaluate();
        if is_quiet && guess - MARGIN * depth.max(0) >= beta {
            return Ok(guess);
        }
        if depth <= 0 {
            if let Some(rating) = self.win_by_fours() {
                return Ok(rating);
            } else if is_quiet || depth <= -OVERTIME {
                return Ok(guess);
            }
        }

        let key = self.board.key();
        let known = self.table.get(key);
        if let Some(rating) = known.and_then(|entry| entry.settles(depth, alpha, beta)) {
            return Ok(rating);
        }
        let favourite = known.map(|entry| Spot::from(entry.best));
        let mut moves = self.candidates(favourite);
        let (mut best, mut best_move) = (-INFINITE, 0);
        for rank in 0..moves.len() {
            if best >= beta || best >= -BEST_GUESS && rank >= breadth(depth) {
                break;
            }
            let spot = take_best(&mut moves);
            let rating = self
                .try_move(spot, rank, depth, alpha.max(best), beta)
                .await?;
            if rating > best {
                (best, best_move) = (rating, spot);
            }
        }
        self.table.put(Entry {
            key,
            rating: best as i16,
            bound: Bound::of(best, alpha, beta),
            best: favourite.filter(|_| best <= alpha).unwrap_or(best_move) as u16,
            depth: depth as i16,
        });
        Ok(best)
    }

    /// The rating of a move. Any but the first is expected to be worse than `alpha`, and gets a
    /// full search only if a cheap one says otherwise.
    async fn try_move(
        &mut self,
        spot: Spot,
        rank: usize,
        depth: i32,
        alpha: Rating,
        beta: Rating,
    ) -> Result<Rating, Spent> {
        let full = (depth - MOVE, beta);
        let cheap = (depth - MOVE - reduction(rank), alpha + 1);
        self.board.play(spot);
        let mut rating = Ok(INFINITE);
        for (depth, beta) in [cheap, full].into_iter().skip(usize::from(rank == 0)) {
            if rating.as_ref().is_ok_and(|&rating| rating > alpha) {
                let reply = Box::pin(self.search(depth, -beta, -alpha)).await;
                rating = reply.map(|rating| -rating);
            }
        }
        self.board.undo();
        rating
    }

    fn win_by_fours(&mut self) -> Option<Rating> {
        if self.board.rules().is_misere() {
            return None;
        }
        let mut tries = FOURS;
        let fours = self.board.threats(self.board.turn(), Threat::Four);
        let rating = self.board.win_by_fours(fours, &mut tries);
        self.effort += 2 * (FOURS - tries);
        rating
    }

    /// Each sensible move in the low bits of a number, under its appeal in the high bits.
    fn candidates(&self, favourite: Option<Spot>) -> Vec<i32> {
        let mut moves = Vec::with_capacity(self.board.rules().cell_count());
        moves.extend(self.board.sensible_moves().iter().map(|spot| {
            let appeal = match favourite == Some(spot) {
                true => 1 << 20,
                false => self.board.appeal(spot),
            };
            appeal << 9 | spot as i32
        }));
        moves
    }
}

/// Most searches end after a move or two, so picking them one by one beats sorting.
fn take_best(moves: &mut Vec<i32>) -> Spot {
    let best = moves.iter().copied().max().unwrap_or_default();
    if let Some(index) = moves.iter().position(|&other| other == best) {
        moves.swap_remove(index);
    }
    (best & 511) as Spot
}

/// How many moves are tried at this depth.
fn breadth(depth: i32) -> usize {
    (6 + depth.max(0) / 2) as usize
}

/// The depth that a move loses for coming late in the order.
fn reduction(rank: usize) -> i32 {
    2 * (rank + 1).ilog2() as i32
}
