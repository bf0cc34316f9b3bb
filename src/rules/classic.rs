//! The classic game: mark any empty cell, and make a line before the board is full.

use super::variant::Game;

pub(super) struct Classic;

/// All its rules are the defaults of [`Game`].
impl Game for Classic {
    fn name(&self) -> &'static str {
        "classic"
    }

    fn usual_size(&self) -> [u8; 3] {
        [3, 3, 3]
    }
}
