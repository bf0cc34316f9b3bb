//! Vanishing, ultimate and gravity. One search, in `search.rs`, plays them all through the trait
//! [`Compact`], and `root.rs` makes the engine's choices from what it finds.

mod bits;
mod gravity;
mod root;
mod search;
mod ultimate;
mod vanishing;

use super::spots::Spots;
use super::value::{INFINITE, Rating};
use crate::rules::{Position, Variant};
use search::Searchable;

/// A move, numbered as its game finds best. Only that game reads it.
type Move = u8;

/// A position that is quick to copy and to play on. It never holds a line that ends the game,
/// since [`Self::verdict`] sees each one coming.
trait Compact: Copy + Send + Sync {
    fn new(position: &Position) -> Self;

    /// No game from here takes more moves. At zero it is a tie.
    fn moves_left(&self) -> i32;

    /// The exact rating, where it is plain. It must be given if the side to move can end the game
    /// with a win, or has no [`Self::moves`].
    fn verdict(&self) -> Option<Rating>;

    /// Gives `add` each move with its appeal. Only a move that loses at once may be left out.
    fn moves(&self, add: impl FnMut(Move, i32));

    fn after(&self, played: Move) -> Self;

    /// The same for positions that have the same future, but for [`Self::moves_left`].
    fn key(&self) -> u64;

    /// A guess at the rating of the side to move: 200 times the logarithm of its odds.
    fn evaluate(&self) -> Rating;
}

/// The rating of a win with this many moves from now, counting both sides'.
const fn win_in(moves: i32) -> Rating {
    INFINITE - moves
}

fn compact(position: &Position) -> Box<dyn Searchable> {
    match position.rules().variant() {
        Variant::Vanishing => Box::new(vanishing::Vanishing::new(position)),
        Variant::Ultimate => Box::new(ultimate::Ultimate::new(position)),
        Variant::Gravity if gravity::fits_a_word(position.rules()) => {
            Box::new(gravity::Gravity::<u64>::new(position))
        }
        Variant::Gravity => Box::new(gravity::Gravity::<Spots>::new(position)),
        Variant::Classic => unreachable!("the classic game has a search of its own"),
    }
}
