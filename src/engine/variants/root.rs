//! The choice of a move. The rules play the first move of each line, and the search the rest.

use std::cmp::Reverse;

use fastrand::Rng;

use super::search::{TO_THE_END, earlier, later};
use super::{compact, win_in};
use crate::engine::searcher::{OnBetter, Searcher, Work};
use crate::engine::spots::{Spot, cell_at, spot_of};
use crate::engine::thinker::{Spent, Thinker};
use crate::engine::value::{BEST_GUESS, INFINITE, Rating};
use crate::engine::{Level, Value, level::EASY_BLOCKS};
use crate::rules::{Cell, Position};

/// After each depth the solver gets one part in this many of the effort so far. More weakens play.
const SOLVERS_SHARE: u64 = 16;

const ANY: [Rating; 2] = [-INFINITE, INFINITE];

impl Searcher for Thinker<Position> {
    fn allow(&mut self, effort: u64) -> Work<'_, ()> {
        Box::pin(self.allow(effort))
    }

    fn play(&mut self, cell: Cell) {
        self.board.play(cell).expect("the engine's move is legal");
    }

    fn undo(&mut self) {
        self.board = self.board.before_last_move().expect("a move was played");
    }

    fn first_impression(&self, rng: &mut Rng) -> Vec<Spot> {
        let spots = self.board.legal_moves();
        let mut moves = Vec::from_iter(spots.map(|it| spot_of(self.board.rules(), it)));
        moves.sort_by_cached_key(|&spot| {
            let next = self.after(spot);
            let glance = |next: &Position| earlier(compact(next).glance());
            let rating = next.as_ref().map_or_else(|&end| end, glance);
            // Where every move loses at once, a player still blocks one of the lines.
            let doomed = next.ok().filter(|_| rating == -win_in(2));
            (
                Reverse(rating),
                doomed.map(|it| it.endings().count()),
                rng.u16(..),
            )
        });
        moves
    }

    /// A lower level looks less far ahead, and misjudges what it sees by more.
    fn fall_short<'a>(
        &'a mut self,
        level: Level,
        moves: &'a [Spot],
        rng: &'a mut Rng,
    ) -> Work<'a, Result<Spot, Spent>> {
        let (depth, blur) = match level {
            Level::Easy => (0, 1500),
            Level::Medium => (0, 150),
            Level::Hard | Level::Expert => (2, 60),
        };
        let is_careless = level == Level::Easy && rng.u8(..100) >= EASY_BLOCKS;
        Box::pin(async move {
            let mut best = (Rating::MIN, moves[0]);
            for &spot in moves {
                let rating = match self.rate(spot, depth, ANY).await? {
                    rating if rating == win_in(1) => rating,
                    BEST_GUESS.. if level == Level::Easy => 0,
                    _ if is_careless => 0,
                    rating => rating,
                };
                // Among proved equals, the first impression decides.
                let noise = if rating.abs() > BEST_GUESS {
                    0
                } else {
                    rng.i32(0..64 * blur)
                };
                if 64 * rating + noise > best.0 {
                    best = (64 * rating + noise, spot);
                }
            }
            Ok(best.1)
        })
    }

    fn deepen<'a>(
        &'a mut self,
        moves: &'a mut [Spot],
        on_better: OnBetter<'a>,
    ) -> Work<'a, Result<Value, Spent>> {
        Box::pin(async move {
            let (start, limit) = (self.effort, self.limit);
            let mut depth = 0;
            loop {
                let rating = self.choose(moves, depth, on_better).await?;
                if let Some(value) = Value::proved_by(rating) {
                    return Ok(value);
                }
                depth += 1;

                // What the solver learns stays in the table, so its next try goes on from there.
                self.limit = limit.min(self.effort + (self.effort - start) / SOLVERS_SHARE);
                let value = self.solve(moves).await;
                self.limit = limit;
                if value.is_ok() {
                    return value;
                }
            }
        })
    }

    /// The quickest win or the longest defence. Of the draws, the first already looks best.
    fn polish<'a>(
        &'a mut self,
        moves: &'a [Spot],
        value: Value,
        _: &'a mut Rng,
    ) -> Work<'a, Result<Option<Spot>, Spent>> {
        Box::pin(async move {
            let sign = match value {
                Value::Win => 1,
                Value::Draw => return Ok(None),
                Value::Loss => -1,
            };
            let rating = sign * win_in(self.length(value).await? as i32);
            Ok(self
                .first_to_reach(moves, rating)
                .await?
                .map(|it| moves[it]))
        })
    }

    fn length(&mut self, value: Value) -> Work<'_, Result<usize, Spent>> {
        Box::pin(async move {
            let (game, mut moves) = (compact(&self.board), 1);
            loop {
                let end = win_in(moves);
                let window = match value {
                    Value::Win => [end - 1, end],
                    _ => [-end, 1 - end],
                };
                let rating = game.search(self, TO_THE_END, window).await?;
                if (rating >= window[1]) == (value == Value::Win) {
                    return Ok(moves as usize);
                }
                moves += 1;
            }
        })
    }
}

impl Thinker<Position> {
    /// The position after a move or, if that ends the game, the move's rating.
    fn after(&self, spot: Spot) -> Result<Position, Rating> {
        let next = self.board.after(cell_at(self.board.rules(), spot));
        let next = next.expect("the engine's move is legal");
        match next.outcome().map(|it| Value::of(it, self.board.turn())) {
            None => Ok(next),
            Some(Value::Win) => Err(win_in(1)),
            Some(Value::Draw) => Err(0),
            Some(Value::Loss) => Err(-win_in(1)),
        }
    }

    /// A move's rating, with `depth` more moves searched after it.
    async fn rate(&mut self, spot: Spot, depth: i32, window: [Rating; 2]) -> Result<Rating, Spent> {
        // The rules are far slower than a compact position.
        self.spend(32).await?;
        let next = match self.after(spot) {
            Ok(next) => compact(&next),
            Err(end) => return Ok(end),
        };
        let window = [later(window[1]), later(window[0])];
        Ok(earlier(next.search(self, depth, window).await?))
    }

    /// Gives the best rating at this depth. Each move that proves better than those before it goes
    /// to the front and to `on_better`, so an unfinished search is of use.
    async fn choose(
        &mut self,
        moves: &mut [Spot],
        depth: i32,
        on_better: OnBetter<'_>,
    ) -> Result<Rating, Spent> {
        let mut best = -INFINITE;
        for rank in 0..moves.len() {
            let spot = moves[rank];
            if best > BEST_GUESS {
                break;
            } else if rank > 0 && self.rate(spot, depth, [best, best + 1]).await? <= best {
                continue;
            }
            let rating = self.rate(spot, depth, [best, INFINITE]).await?;
            if rating > best {
                best = rating;
                moves[..=rank].rotate_right(1);
                on_better(cell_at(self.board.rules(), spot), rating);
            }
        }
        Ok(best)
    }

    /// Proves the value, and brings to the front the first move that keeps it.
    async fn solve(&mut self, moves: &mut [Spot]) -> Result<Value, Spent> {
        for (value, rating) in [(Value::Win, 1), (Value::Draw, 0)] {
            if let Some(rank) = self.first_to_reach(moves, rating).await? {
                moves[..=rank].rotate_right(1);
                return Ok(value);
            }
        }
        Ok(Value::Loss)
    }

    /// The rank of the first move that is proved to be worth `rating` or more.
    async fn first_to_reach(
        &mut self,
        moves: &[Spot],
        rating: Rating,
    ) -> Result<Option<usize>, Spent> {
        for (rank, &spot) in moves.iter().enumerate() {
            if self.rate(spot, TO_THE_END, [rating - 1, rating]).await? >= rating {
                return Ok(Some(rank));
            }
        }
        Ok(None)
    }
}
