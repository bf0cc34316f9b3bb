//! Alpha-beta for any [`Compact`] game. To a depth it guesses, and to the end it solves.
//!
//! Either way it tries every move before it calls a position lost, so its wins and losses are
//! proofs. A draw is a proof only at the depth [`TO_THE_END`].
//!
//! A position can recur in vanishing, with fewer moves left. That needs no rule of its own: the
//! limit on moves ends every line of play, and the table knows how many were left.

use std::cmp::Reverse;

use super::{Compact, Move, win_in};
use crate::engine::searcher::Work;
use crate::engine::table::{Bound, Entry};
use crate::engine::thinker::{Spent, Thinker};
use crate::engine::value::{BEST_GUESS, INFINITE, Rating};
use crate::rules::Position;

/// A depth that no game uses up.
pub(super) const TO_THE_END: i32 = 1 << 20;

/// Ultimate's first move has the most to choose from.
const MOST_MOVES: usize = 81;

/// The search as `root.rs` sees it, which does not know the game's type.
pub(super) trait Searchable: Send + Sync {
    /// The rating with no search at all.
    fn glance(&self) -> Rating;

    fn search<'a>(
        &'a self,
        thinker: &'a mut Thinker<Position>,
        depth: i32,
        window: [Rating; 2],
    ) -> Work<'a, Result<Rating, Spent>>;
}

impl<G: Compact> Searchable for G {
    fn glance(&self) -> Rating {
        self.verdict().unwrap_or_else(|| self.evaluate())
    }

    fn search<'a>(
        &'a self,
        thinker: &'a mut Thinker<Position>,
        depth: i32,
        [alpha, beta]: [Rating; 2],
    ) -> Work<'a, Result<Rating, Spent>> {
        Box::pin(thinker.search(self, depth, alpha, beta))
    }
}

impl Thinker<Position> {
    /// The rating of the side to move: exact if between `alpha` and `beta`, and otherwise a bound.
    async fn search<G: Compact>(
        &mut self,
        game: &G,
        depth: i32,
        alpha: Rating,
        beta: Rating,
    ) -> Result<Rating, Spent> {
        self.spend(1).await?;
        let left = game.moves_left();
        if left == 0 {
            return Ok(0);
        } else if let Some(rating) = game.verdict() {
            return Ok(rating);
        } else if depth <= 0 {
            return Ok(game.evaluate());
        } else if alpha >= win_in(2) {
            // Nothing ends sooner than that, or the verdict would have said so.
            return Ok(win_in(2));
        } else if beta <= -win_in(2) {
            return Ok(-win_in(2));
        }

        // What is solved has keys of its own, so that no guess is taken for it.
        let key = mixed(game.key()) ^ u64::from(is_solving(depth));
        let reach = depth.min(left);
        let known = self.table.get(key);
        if let Some(entry) = known
            && let Some(rating) = entry.settles(reach, alpha, beta)
            && (rating.abs() <= BEST_GUESS || rating.abs() >= win_in(left))
        {
            return Ok(rating);
        }
        let favourite = known.map(|it| it.best as Move);
        let (rating, best) = Box::pin(self.try_moves(game, favourite, depth, alpha, beta)).await?;
        self.table.put(Entry {
            key,
            rating: rating as i16,
            bound: Bound::of(rating, alpha, beta),
            best: favourite.filter(|_| rating <= alpha).unwrap_or(best).into(),
            depth: reach as i16,
        });
        Ok(rating)
    }

    /// The best rating among the moves, and the move that has it.
    async fn try_moves<G: Compact>(
        &mut self,
        game: &G,
        favourite: Option<Move>,
        depth: i32,
        alpha: Rating,
        beta: Rating,
    ) -> Result<(Rating, Move), Spent> {
        let (mut moves, mut count) = ([(Reverse(0), 0); MOST_MOVES], 0);
        game.moves(|it, appeal| {
            let appeal = if favourite == Some(it) {
                i16::MAX
            } else {
                appeal as i16
            };
            moves[count] = (Reverse(appeal), it);
            count += 1;
        });
        moves[..count].sort_unstable();

        // The only move costs no depth.
        let depth = depth - i32::from(count > 1);
        let mut best = (-INFINITE, 0);
        for (rank, &(_, played)) in moves[..count].iter().enumerate() {
            let (next, alpha) = (game.after(played), alpha.max(best.0));
            // A later move is expected to be worse, and gets a full search only if it is not.
            let mut rating = INFINITE;
            let shallow = depth - reduction(rank, depth);
            if rank > 0 && (shallow < depth || alpha + 1 < beta) {
                let reply = self.search(&next, shallow, later(alpha + 1), later(alpha));
                rating = earlier(reply.await?);
            }
            if rating > alpha {
                rating = earlier(self.search(&next, depth, later(beta), later(alpha)).await?);
            }
            if rating > best.0 {
                best = (rating, played);
            }
            if rating >= beta {
                break;
            }
        }
        Ok(best)
    }
}

fn is_solving(depth: i32) -> bool {
    depth > TO_THE_END / 2
}

/// The depth that a move loses for coming late in the order.
fn reduction(rank: usize, depth: i32) -> i32 {
    match (rank, depth) {
        _ if is_solving(depth) => 0,
        (0..2, _) | (_, ..2) => 0,
        (4.., 4..) => 2,
        _ => 1,
    }
}

/// A rating as the other side sees it, one move earlier.
pub(super) fn earlier(rating: Rating) -> Rating {
    -rating + rating.signum() * Rating::from(rating.abs() > BEST_GUESS)
}

/// The same, one move later.
pub(super) fn later(rating: Rating) -> Rating {
    -rating - rating.signum() * Rating::from(rating.abs() > BEST_GUESS)
}

/// Spreads keys over the table. No two give the same.
pub(super) fn mixed(key: u64) -> u64 {
    let key = (key ^ key >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let key = (key ^ key >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    key ^ key >> 32
}
