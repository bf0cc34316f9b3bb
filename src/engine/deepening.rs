//! Searches a position ever deeper, and tries to solve it after each round.
//!
//! A search that is stopped can be resumed. These types remember which move was being tried, and
//! the table remembers what was found below that move, so little is searched twice.

use fastrand::Rng;

use super::value::{BEST_GUESS, INFINITE, Rating};
use super::{Value, budget::SearchResult, cell_set::CellIndex, searcher::Searcher};

/// One pass over a position's moves, to one depth.
pub(super) struct Round {
    number: i32,
    /// How many moves have been tried, and the best of their ratings.
    tried: usize,
    best: Rating,
}

impl Round {
    pub fn new(number: i32) -> Self {
        Self {
            number,
            tried: 0,
            best: -INFINITE,
        }
    }

    /// Tries the remaining moves, and returns the best rating. Each new best move goes to the front
    /// at once, so that an unfinished round is still useful.
    pub fn finish(
        &mut self,
        searcher: &mut dyn Searcher,
        moves: &mut [CellIndex],
    ) -> SearchResult<Rating> {
        let breadth = searcher.breadth(self.number);
        for rank in self.tried..moves.len() {
            if self.best > BEST_GUESS || self.best >= -BEST_GUESS && rank >= breadth {
                break;
            }
            let rating = searcher.rate_move(moves[rank], rank, self.number, self.best)?;
            if rating > self.best {
                self.best = rating;
                moves[..=rank].rotate_right(1);
            }
            self.tried += 1;
        }
        Ok(self.best)
    }
}

pub(super) struct Deepening {
    /// The moves to choose from. The best so far is first.
    pub moves: Vec<CellIndex>,
    round: Round,
    /// The result of the last round that was finished.
    last_rating: Option<Rating>,
    effort_at_start: u64,
    effort_before_round: u64,
    /// While it is the solver's turn, this is the effort at which that turn ends.
    solvers_limit: Option<u64>,
}

impl Deepening {
    pub fn new(searcher: &mut dyn Searcher, rng: &mut Rng) -> Self {
        let effort = searcher.budget().effort;
        Self {
            moves: searcher.ordered_moves(rng),
            round: Round::new(0),
            last_rating: None,
            effort_at_start: effort,
            effort_before_round: effort,
            solvers_limit: None,
        }
    }

    /// Returns the rating of the best move so far, once any move has been rated.
    pub fn rating(&self) -> Option<Rating> {
        let latest = (self.round.tried > 0).then_some(self.round.best);
        latest.or(self.last_rating)
    }

    /// Goes on until the value is proved.
    pub fn resume(&mut self, searcher: &mut dyn Searcher) -> SearchResult<Value> {
        if let Some(value) = searcher.obvious_value() {
            return Ok(value);
        }
        loop {
            if let Some(value) = self.try_to_solve(searcher)? {
                return Ok(value);
            }
            let rating = self.round.finish(searcher, &mut self.moves)?;
            if let Some(value) = Value::proved_by(rating) {
                return Ok(value);
            }
            let effort = searcher.budget().effort;
            let share = searcher.solvers_share(
                self.round.number,
                effort - self.effort_before_round,
                effort - self.effort_at_start,
            );
            self.solvers_limit = (share > 0).then(|| effort.saturating_add(share));
            self.last_rating = Some(rating);
            self.round = Round::new(self.round.number + 1);
        }
    }

    /// Runs the solver if it is its turn. It continues from what it has left in the table.
    fn try_to_solve(&mut self, searcher: &mut dyn Searcher) -> SearchResult<Option<Value>> {
        let Some(solvers_limit) = self.solvers_limit else {
            return Ok(None);
        };
        let limit = searcher.budget().limit;
        searcher.budget().limit = limit.min(solvers_limit);
        let value = searcher.solve(&mut self.moves);
        let budget = searcher.budget();
        budget.limit = limit;
        let value = budget.unless_out_of_time(value.ok())?;
        self.solvers_limit = None;
        self.effort_before_round = budget.effort;
        Ok(value)
    }
}
