//! What moves, hints and reviews can ask of a game's search, and the state that every search has.

use fastrand::Rng;

use super::budget::{Budget, SearchResult};
use super::{Level, Value, cell_set::CellIndex, value::Rating};
use super::{network::Network, search::ClassicSearch, table::TranspositionTable};
use crate::rules::{Position, Variant};

pub(super) struct VariantSearch<'a> {
    pub board: Position,
    pub table: &'a mut TranspositionTable,
    pub budget: &'a mut Budget,
}

/// The search of one position, in which the game is not over. The search goes in rounds, numbered
/// from zero, and each round looks one move further ahead.
pub(super) trait Searcher {
    fn budget(&mut self) -> &mut Budget;

    /// Returns the moves worth searching, best-looking first. They include a best move.
    fn ordered_moves(&mut self, rng: &mut Rng) -> Vec<CellIndex>;

    /// Returns the move of a level below Expert, which need not be one of `moves`.
    fn weaker_move(
        &mut self,
        level: Level,
        moves: &[CellIndex],
        rng: &mut Rng,
    ) -> SearchResult<CellIndex>;

    /// Returns the value if it needs no search. The first of the ordered moves then keeps it.
    fn obvious_value(&self) -> Option<Value> {
        None
    }

    /// Returns how many moves a round tries, unless they all lose.
    fn breadth(&self, round: i32) -> usize;

    /// Rates the move that is tried as number `rank`. Only a rating above `best` is exact.
    fn rate_move(
        &mut self,
        cell: CellIndex,
        rank: usize,
        round: i32,
        best: Rating,
    ) -> SearchResult<Rating>;

    /// Returns the effort that the solver gets after a round. With none, it is not run.
    fn solvers_share(&self, round: i32, effort_of_round: u64, effort_in_all: u64) -> u64;

    /// Proves the value, and brings the first move that keeps that value to the front.
    fn solve(&mut self, moves: &mut [CellIndex]) -> SearchResult<Value>;

    /// Brings to the front the best of the moves that keep a proved `value`, if the budget allows.
    fn refine(&mut self, moves: &mut [CellIndex], value: Value, rng: &mut Rng);

    /// Brings to the front the first move that wins within `length` moves of both sides or, for a
    /// side that is not attacking, that does not lose within them. Returns whether there is one.
    fn promote_within(
        &mut self,
        moves: &mut [CellIndex],
        is_attacking: bool,
        length: usize,
    ) -> SearchResult<bool>;

    /// Counts the moves left in a won or lost game, if the winner hurries and the loser delays.
    fn moves_to_end(&mut self, value: Value) -> SearchResult<usize>;
}

/// Returns the strongest search for this position's game.
pub(super) fn searcher_for<'a>(
    position: &Position,
    table: &'a mut TranspositionTable,
    budget: &'a mut Budget,
) -> Box<dyn Searcher + 'a> {
    searcher_at(Level::Expert, position, table, budget)
}

/// Returns a level's search. The network would make a lower level stronger than it is meant to be.
pub(super) fn searcher_at<'a>(
    level: Level,
    position: &Position,
    table: &'a mut TranspositionTable,
    budget: &'a mut Budget,
) -> Box<dyn Searcher + 'a> {
    match position.rules().variant() {
        Variant::Classic => {
            let network = match level {
                Level::Expert => Network::built_in(position.rules()),
                _ => None,
            };
            Box::new(ClassicSearch::new(position, network, table, budget))
        }
        _ => Box::new(VariantSearch {
            board: position.clone(),
            table,
            budget,
        }),
    }
}
