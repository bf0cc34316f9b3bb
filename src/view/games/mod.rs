//! How each game looks, and what the screen says about it. Each game has a file here.

mod classic;
mod gravity;
pub(crate) mod ultimate;
mod vanishing;

use bevy::prelude::*;

use super::{board::MarkStyle, board::Weight, words};
use crate::game::MoveRefused;
use crate::rules::{Cell, Position, Rules, Variant};

/// Adds the systems of the games that draw more than `GameView` can describe.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(ultimate::plugin);
}

pub(crate) fn view_of(rules: Rules) -> &'static dyn GameView {
    match rules.variant() {
        Variant::Classic => &classic::ClassicView,
        Variant::Vanishing => &vanishing::VanishingView,
        Variant::Ultimate => &ultimate::UltimateView,
        Variant::Gravity => &gravity::GravityView,
    }
}

/// A board's width, its height, and how many marks in a row win on it.
pub(crate) type BoardSize = [u8; 3];

pub(crate) fn board_size(rules: Rules) -> BoardSize {
    [rules.width(), rules.height(), rules.line_length()]
}

/// The text and the drawing choices of one game. Only the first four methods are required.
pub(crate) trait GameView {
    fn name(&self) -> &'static str;

    /// The sentence that describes it in the game picker. It must hold at any size and under
    /// misère.
    fn summary(&self) -> &'static str;

    /// Its picture in the picker: three rows of three characters, which `options/picture.rs` lists.
    fn picture(&self) -> &'static str;

    fn how_to_play(&self, rules: Rules) -> String;

    /// The note on an empty board.
    fn goal(&self, rules: Rules) -> String {
        words::goal(rules, "in a row")
    }

    /// The name of this game at the size in `rules`. The short form may have two lines.
    fn board_name(&self, rules: Rules, is_short: bool) -> String {
        let name = self.name();
        let [width, height, line] = board_size(rules);
        let size = format!("{width}×{height}×{line}");
        let name = match is_short {
            true if rules.is_misere() => return format!("{name}\nmisère"),
            _ if rules.with_misere(false) == Rules::usual(rules.variant()) => name.into(),
            true => format!("{name}\n{size}"),
            false => format!("{name} {size}"),
        };
        name + if rules.is_misere() { ", misère" } else { "" }
    }

    /// The heading of the Board page.
    fn boards_heading(&self, variant: Variant) -> String {
        match variant.has_any_size() {
            true => format!("Another board starts a new game of {variant}"),
            false => format!("{} has only this board", self.name()),
        }
    }

    /// The boards that have a button of their own on that page.
    fn presets(&self) -> &'static [(&'static str, BoardSize)] {
        &[]
    }

    /// A sentence for the note, about where the next move must go or what it will cause.
    fn what_is_next(&self, _position: &Position) -> Option<String> {
        None
    }

    /// The notice that says why the player may not move in a cell.
    fn explain_refusal(&self, position: &Position, refused: &MoveRefused) -> Option<String> {
        Some(words::place_is_taken(position.rules(), refused.cell))
    }

    /// What a screen reader adds about the move just played in `cell`, which `removed` these marks.
    fn side_effect(&self, _position: &Position, _cell: Cell, _removed: &[Cell]) -> Option<String> {
        None
    }

    /// What a screen reader says of a cell besides its mark.
    fn cell_state(&self, _position: &Position, _cell: Cell) -> Option<&'static str> {
        None
    }

    /// What a hint calls the line between these two cells.
    fn line_name(&self, rules: Rules, ends: [Cell; 2]) -> String {
        words::line_between(rules, ends)
    }

    /// The factor by which a band between these two cells is thicker than usual.
    fn line_scale(&self, _ends: [Cell; 2]) -> f32 {
        1.0
    }

    fn mark_style(&self, _position: &Position, _cell: Cell) -> MarkStyle {
        MarkStyle::Usual
    }

    /// The weight of the grid line that has this many rows above it.
    fn row_line(&self, _rows: u8) -> Weight {
        Weight::Usual
    }

    /// The weight of the grid line that has this many columns to its left.
    fn column_line(&self, _columns: u8) -> Weight {
        Weight::Usual
    }

    /// Whether a heavy line runs under the board.
    fn has_floor(&self) -> bool {
        false
    }

    /// Whether the game tints cells itself, so that the last move needs a stronger tint.
    fn tints_cells(&self) -> bool {
        false
    }
}
