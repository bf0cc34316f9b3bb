//! The opponent's texts. The view's texts are re-exported, so that a file needs only one import.

mod hints;
mod review;

pub use crate::view::words::*;
pub use {hints::*, review::*};

use crate::{engine::Level, game::Player};

pub const HINT: &str = "Hint";
pub const REVIEW: &str = "Review";
pub const KEYS_HINT: &str = "Hint; review at the end";
pub const PLAY_THE_COMPUTER: &str = "Play the computer";
pub const TIE_IS_BEST: &str = "That is the best there is. Try a larger game?";
pub const LARGER_GAME: &str = "5×5";

pub fn next_level(level: Level) -> String {
    let name = player_name(Player::Computer(level));
    format!("You keep winning. Try {name}?")
}

/// Returns the offer button's label on one line, and on two lines.
pub fn play(what: &str) -> [String; 2] {
    [format!("Play {what}"), format!("Play\n{what}")]
}
