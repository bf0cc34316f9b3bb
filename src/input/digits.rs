//! On a board of nine cells, the keys 1 to 9 play the cells in the layout of a number pad.

use bevy::prelude::*;

use crate::game::Board;
use crate::language::{Phrase, phrase};
use crate::rules::Cell;
use crate::ui::{AddKey, KeyPress, Shortcut, key};
use crate::view::{Mover, Review};

pub(super) fn plugin(app: &mut App) {
    let has_nine_cells = |board: Res<Board>| board.rules().cell_count() == 9;
    app.add_key(digit_keys(phrase("keys-digits"), play_on_pad).available_if(has_nine_cells));
}

/// In a review, a number pad without Num Lock gives arrows, which step through the game.
pub(super) fn digit_keys<M>(help: Phrase, action: impl IntoSystem<(), (), M>) -> Shortcut {
    let is_arrow = |press: Res<KeyPress>| press.arrow().is_some();
    let digits = key("1–9", action).help(help).keeps_notice();
    digits.enabled_if(not(in_state(Review::Open).and_then(is_arrow)))
}

/// Returns the cell of a 3×3 board that lies where this digit does on a number pad.
pub(super) fn cell_on_pad(digit: u8) -> Cell {
    Cell::new((digit - 1) % 3, (digit - 1) / 3)
}

fn play_on_pad(press: Res<KeyPress>, mut mover: Mover) {
    if let Some(digit) = press.digit() {
        mover.play(cell_on_pad(digit));
    }
}
