//! What the engine's jobs ask of a search, whichever game it plays.

use std::pin::Pin;

use fastrand::Rng;

use super::thinker::{Spent, Thinker};
use super::value::Rating;
use super::{Level, Value, search_board::SearchBoard, spots::Spot, table::Table, task::Clock};
use crate::rules::{Cell, Position, Variant};

/// What an `async fn` returns, boxed so that the trait can be used as `dyn`.
pub(super) type Work<'a, T> = Pin<Box<dyn Future<Output = T> + Send + Sync + 'a>>;

/// Told of each move that proves better than those before it.
pub(super) type OnBetter<'a> = &'a mut (dyn FnMut(Cell, Rating) + Send + Sync);

/// A search, and the position that it is at. The classic game has one of its own, and the others
/// share the one in `variants/`.
pub(super) fn searcher(position: &Position, table: Table, clock: Clock) -> Box<dyn Searcher> {
    match position.rules().variant() {
        Variant::Classic => Box::new(Thinker::new(SearchBoard::new(position), table, clock)),
        _ => Box::new(Thinker::new(position.clone(), table, clock)),
    }
}

/// Only `play` and `undo` may be called once the game is over.
pub(super) trait Searcher: Send + Sync {
    /// Lets the searches that follow spend this much more effort, and pauses if a frame is due.
    fn allow(&mut self, effort: u64) -> Work<'_, ()>;

    fn play(&mut self, cell: Cell);

    fn undo(&mut self);

    /// The moves worth a search, best-looking first. None that is left out is better than these.
    fn first_impression(&self, rng: &mut Rng) -> Vec<Spot>;

    /// The move of a level below expert, which need not be one of `moves`.
    fn fall_short<'a>(
        &'a mut self,
        level: Level,
        moves: &'a [Spot],
        rng: &'a mut Rng,
    ) -> Work<'a, Result<Spot, Spent>>;

    /// Works until the value is proved or the effort is spent, keeping the best move in front.
    fn deepen<'a>(
        &'a mut self,
        moves: &'a mut [Spot],
        on_better: OnBetter<'a>,
    ) -> Work<'a, Result<Value, Spent>>;

    /// A better move than the first, among those that keep a proved `value`.
    fn polish<'a>(
        &'a mut self,
        moves: &'a [Spot],
        value: Value,
        rng: &'a mut Rng,
    ) -> Work<'a, Result<Option<Spot>, Spent>>;

    /// How many more moves a win or a loss takes, if the winner hurries and the loser holds out.
    fn length(&mut self, value: Value) -> Work<'_, Result<usize, Spent>>;
}
