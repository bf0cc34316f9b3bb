//! The choice of a move. Each candidate is played by the rules, and `search.rs` rates the result.

use std::cmp::Reverse;

use fastrand::Rng;

use super::{search::TO_THE_END, search::earlier, search::later, searchable};
use crate::engine::budget::{Budget, SearchResult};
use crate::engine::cell_set::{CellIndex, cell_at, index_of};
use crate::engine::four_in_a_row::{board::Board, board::is_four_in_a_row, solver::Solver};
use crate::engine::searcher::{Searcher, VariantSearch};
use crate::engine::value::{BEST_GUESS, INFINITE, Rating, Window, win_in};
use crate::engine::{Level, Value, level::EASY_BLOCKS};
use crate::rules::Position;

/// After each depth, the solver gets the effort so far divided by this. More would weaken play.
const SOLVERS_DIVISOR: u64 = 16;

/// Four in a row can always be solved. It is searched for this many rounds first, so that the move
/// that looks best is chosen among those that keep the value.
const FOUR_IN_A_ROW_ROUNDS: i32 = 10;

impl Searcher for VariantSearch<'_> {
    fn budget(&mut self) -> &mut Budget {
        self.budget
    }

    fn ordered_moves(&mut self, rng: &mut Rng) -> Vec<CellIndex> {
        let cells = self.board.legal_moves();
        let mut moves = Vec::from_iter(cells.map(|cell| index_of(self.board.rules(), cell)));
        moves.sort_by_cached_key(|&cell| {
            let (next, final_rating) = self.after(cell);
            let rating = final_rating.unwrap_or_else(|| earlier(searchable(&next).static_rating()));
            // Even where every move loses at once, a player would block one of the lines.
            let lines_left = (rating == -win_in(2)).then(|| next.endings().count());
            (Reverse(rating), lines_left, rng.u16(..))
        });
        moves
    }

    /// Picks a lower level's move. A lower level searches less deeply, and adds more random noise.
    fn weaker_move(
        &mut self,
        level: Level,
        moves: &[CellIndex],
        rng: &mut Rng,
    ) -> SearchResult<CellIndex> {
        let (depth, most_noise) = match level {
            Level::Easy => (0, 1500),
            Level::Medium => (0, 150),
            Level::Hard | Level::Expert => (2, 60),
        };
        let is_careless = level == Level::Easy && rng.u8(..100) >= EASY_BLOCKS;
        let mut best = Rating::MIN;
        let mut best_move = moves[0];
        for &cell in moves.iter().take(searchable(&self.board).breadth()) {
            let rating = match self.rate(cell, depth, (-INFINITE, INFINITE))? {
                rating if rating == win_in(1) => rating,
                BEST_GUESS.. if level == Level::Easy => 0,
                _ if is_careless => 0,
                rating => rating,
            };
            // A proof gets no noise, so among equal proofs the earlier move is chosen.
            let noise = Value::proved_by(rating).map_or_else(|| rng.i32(0..64 * most_noise), |_| 0);
            let noisy = 64 * rating + noise;
            if noisy > best {
                best = noisy;
                best_move = cell;
            }
        }
        Ok(best_move)
    }

    fn breadth(&self, _round: i32) -> usize {
        searchable(&self.board).breadth()
    }

    /// Any move but the first is expected to be worse, and a narrow window tests that first.
    fn rate_move(
        &mut self,
        cell: CellIndex,
        rank: usize,
        round: i32,
        best: Rating,
    ) -> SearchResult<Rating> {
        if rank > 0 && self.rate(cell, round, (best, best + 1))? <= best {
            return Ok(best);
        }
        self.rate(cell, round, (best, INFINITE))
    }

    fn solvers_share(&self, round: i32, _effort_of_round: u64, effort_in_all: u64) -> u64 {
        match is_four_in_a_row(self.board.rules()) {
            true if round + 1 < FOUR_IN_A_ROW_ROUNDS => 0,
            true => u64::MAX,
            false => effort_in_all / SOLVERS_DIVISOR,
        }
    }

    fn solve(&mut self, moves: &mut [CellIndex]) -> SearchResult<Value> {
        if let Some(board) = Board::of(&self.board) {
            let (table, budget) = (&mut *self.table, &mut *self.budget);
            return Solver { table, budget }.solve(board, moves);
        }
        for value in [Value::Win, Value::Draw] {
            if self.promote(moves, value.sign())? {
                return Ok(value);
            }
        }
        Ok(Value::Loss)
    }

    /// Brings the quickest win or the slowest loss to the front. In a draw the order stays.
    fn refine(&mut self, moves: &mut [CellIndex], value: Value, _rng: &mut Rng) {
        if value != Value::Draw
            && let Ok(length) = self.moves_to_end(value)
        {
            _ = self.promote(moves, value.sign() * win_in(length));
        }
    }

    fn promote_within(
        &mut self,
        moves: &mut [CellIndex],
        is_attacking: bool,
        length: usize,
    ) -> SearchResult<bool> {
        match is_attacking {
            true => self.promote(moves, win_in(length)),
            false => self.promote(moves, 1 - win_in(length)),
        }
    }

    fn moves_to_end(&mut self, value: Value) -> SearchResult<usize> {
        let game = searchable(&self.board);
        let mut moves = 1;
        loop {
            // This asks whether the winner can force the end of the game within `moves` moves.
            let beta = value.sign() * win_in(moves) + Rating::from(value == Value::Loss);
            let rating = game.search(self, TO_THE_END, (beta - 1, beta))?;
            if (rating >= beta) == (value == Value::Win) {
                return Ok(moves);
            }
            moves += 1;
        }
    }
}

impl VariantSearch<'_> {
    /// Returns the position after a move and, if the move ends the game, the move's rating.
    fn after(&self, cell: CellIndex) -> (Position, Option<Rating>) {
        let next = self.board.after(cell_at(self.board.rules(), cell));
        let next = next.expect("the engine's move is legal");
        let value = next.outcome().map(|end| Value::of(end, self.board.turn()));
        (next, value.map(|value| value.sign() * win_in(1)))
    }

    /// Returns a move's rating, with `depth` more moves searched after it.
    fn rate(&mut self, cell: CellIndex, depth: i32, window: Window) -> SearchResult<Rating> {
        // Playing a move by the rules takes far longer than a step of the search.
        self.budget.spend(32)?;
        let next = match self.after(cell) {
            (_, Some(final_rating)) => return Ok(final_rating),
            (next, None) => searchable(&next),
        };
        Ok(earlier(next.search(self, depth, later(window))?))
    }

    /// Brings to the front the first move that is proved to be worth `rating` or more, if any is.
    fn promote(&mut self, moves: &mut [CellIndex], rating: Rating) -> SearchResult<bool> {
        for (rank, &cell) in moves.iter().enumerate() {
            if self.rate(cell, TO_THE_END, (rating - 1, rating))? >= rating {
                moves[..=rank].rotate_right(1);
                return Ok(true);
            }
        }
        Ok(false)
    }
}
