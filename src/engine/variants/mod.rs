//! Every game but the classic one. `search.rs` plays them all through the trait [`SearchPosition`],
//! and `root.rs` chooses a move from what it finds. A new game gets `generic.rs` by default.

mod bits;
mod generic;
mod gravity;
mod root;
mod search;
mod ultimate;
mod vanishing;

use super::{cell_set::CellSet, value::Rating};
use crate::rules::{Position, Variant};
use {gravity::GravityPosition, search::Searchable};

/// A move, in a numbering that each game chooses for itself.
type Move = u16;

/// One game's position, in the form that the search plays on. It never holds a line that ends the
/// game, because [`Self::exact_rating`] stops the search a move earlier.
trait SearchPosition: Sized {
    /// The effort that the search counts for visiting one position.
    const EFFORT: u64 = 1;

    /// How many moves of a position are tried, unless they all lose or the game is being solved.
    const BREADTH: usize = usize::MAX;

    /// Returns the most moves that the game can still take. Zero means a tie.
    fn moves_left(&self) -> i32;

    /// Returns the exact rating, if it is obvious. There must be one if the side to move can win at
    /// once, or has no [`Self::moves`].
    fn exact_rating(&self) -> Option<Rating>;

    /// Calls `add` with each move and its priority. Only a move that loses at once may be left out.
    fn moves(&self, add: impl FnMut(Move, i32));

    fn after(&self, played: Move) -> Self;

    /// Returns a hash. Positions that share one may differ only in their [`Self::moves_left`].
    fn key(&self) -> u64;

    /// Guesses the rating of the side to move: 200 times the logarithm of its odds of winning.
    fn evaluate(&self) -> Rating;
}

/// Converts a position to the fastest form that its game has.
fn searchable(position: &Position) -> Box<dyn Searchable> {
    let rules = position.rules();
    let fits_a_word = rules.cell_count() + usize::from(rules.width()) <= 64;
    match rules.variant() {
        Variant::Vanishing => Box::new(vanishing::VanishingPosition::new(position)),
        Variant::Ultimate => Box::new(ultimate::UltimatePosition::new(position)),
        Variant::Gravity if fits_a_word => Box::new(GravityPosition::<u64>::new(position)),
        Variant::Gravity => Box::new(GravityPosition::<CellSet>::new(position)),
        _ => Box::new(generic::GenericPosition(position.clone())),
    }
}
