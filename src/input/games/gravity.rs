//! In gravity, a digit plays in the column of that number.

use bevy::prelude::*;

use crate::game::Board;
use crate::input::digits::digit_keys;
use crate::language::phrase;
use crate::rules::{Cell, Variant};
use crate::ui::{AddKey, KeyPress};
use crate::view::Mover;

pub(super) fn plugin(app: &mut App) {
    let is_gravity = |board: Res<Board>| board.rules().variant() == Variant::Gravity;
    app.add_key(digit_keys(phrase("keys-columns"), play_column).available_if(is_gravity));
}

fn play_column(press: Res<KeyPress>, mut mover: Mover) {
    let columns = mover.position().rules().width();
    if let Some(digit) = press.digit().filter(|&digit| digit <= columns) {
        mover.play(Cell::new(digit - 1, 0));
    }
}
