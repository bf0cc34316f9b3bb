//! How each game looks, and what the screen says about it. Each game has a file here.

mod classic;
mod gomoku;
mod gravity;
pub(crate) mod ultimate;
pub(super) mod vanishing;

use bevy::prelude::*;

use super::board::{GridPart, MarkStyle, Weight, layer, lines};
use super::{Shape, words};
use crate::game::MoveRefused;
use crate::language::{Phrase, phrase};
use crate::rules::{Cell, Mark, Position, Rules, Variant};

/// Adds the systems of the games that draw more than `GameView` can describe.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((ultimate::plugin, vanishing::plugin));
}

/// The games, in the order of the picker.
pub(crate) const GAMES: &[&dyn GameView] = &[
    &classic::ClassicView,
    &ultimate::UltimateView,
    &vanishing::VanishingView,
    &gravity::GravityView,
    &gomoku::GomokuView,
];

pub(crate) fn view_of(rules: Rules) -> &'static dyn GameView {
    match rules.variant() {
        Variant::Classic if gomoku::is_gomoku(rules) => &gomoku::GomokuView,
        Variant::Classic => &classic::ClassicView,
        Variant::Vanishing => &vanishing::VanishingView,
        Variant::Ultimate => &ultimate::UltimateView,
        Variant::Gravity => &gravity::GravityView,
    }
}

/// The text and the drawing choices of one game. Only the first five methods are required.
pub(crate) trait GameView: Sync {
    fn name(&self) -> Phrase;

    /// The sentence that describes it in the picker.
    fn summary(&self) -> Phrase;

    /// The record of the position that is its picture in the picker.
    fn picture(&self) -> &'static str;

    fn how_to_play(&self, rules: Rules) -> Phrase;

    /// The rules that its tile in the picker starts.
    fn usual_rules(&self) -> Rules;

    fn pictured(&self) -> Position {
        self.picture().parse().expect("a picture is a valid record")
    }

    /// The note on an empty board.
    fn goal(&self, rules: Rules) -> Phrase {
        words::about_lines(phrase("goal"), rules)
    }

    /// Returns a name for the game under these rules, and whatever that name leaves unsaid.
    fn board_name(&self, rules: Rules) -> words::BoardName {
        words::BoardName::new(self.name(), self.usual_rules(), rules)
    }

    /// A sentence for the note, about where the next move must go or what it will cause.
    fn what_is_next(&self, _position: &Position) -> Option<Phrase> {
        None
    }

    /// The notice that says why the player may not move in a cell.
    fn explain_refusal(&self, position: &Position, refused: &MoveRefused) -> Option<Phrase> {
        Some(words::place_is_taken(position.rules(), refused.cell))
    }

    /// What a screen reader adds about the move just played in `cell`, which `removed` these marks.
    fn side_effect(&self, _position: &Position, _cell: Cell, _removed: &[Cell]) -> Option<Phrase> {
        None
    }

    /// What a screen reader says of a cell besides its mark.
    fn cell_state(&self, _position: &Position, _cell: Cell) -> Option<Phrase> {
        None
    }

    /// What a sentence calls a cell, if not by its coordinates or its place on a board of nine.
    fn cell_name(&self, _cell: Cell) -> Option<Phrase> {
        None
    }

    /// What is written under a column.
    fn column_label(&self, rules: Rules, column: u8) -> Option<String> {
        let letter = Cell::new(column, 0).letter().to_string();
        rules
            .has_coordinates()
            .then(|| words::with_looped_l(&letter))
    }

    /// What is written left of a row.
    fn row_label(&self, rules: Rules, row: u8) -> Option<String> {
        rules.has_coordinates().then(|| (row + 1).to_string())
    }

    /// What a hint calls the line between these two cells.
    fn line_name(&self, rules: Rules, ends: [Cell; 2]) -> Phrase {
        words::line_between(rules, ends)
    }

    /// The factor by which a band between these two cells is thicker than usual.
    fn line_scale(&self, _ends: [Cell; 2]) -> f32 {
        if self.has_round_marks() { 1.3 } else { 1.0 }
    }

    fn mark_style(&self, _position: &Position, _cell: Cell) -> MarkStyle {
        MarkStyle::Usual
    }

    /// The marks that are drawn over nine cells each, and the cells at their centres.
    fn large_marks(&self, _position: &Position) -> Vec<(Cell, Mark)> {
        Vec::new()
    }

    /// The shapes of an empty board that is this many `cells` wide and high.
    fn grid(&self, cells: Vec2) -> Vec<GridPart> {
        lines_between(cells, |_| Weight::Usual)
    }

    /// How far the grid's lines lie from the cells' edges, in cells.
    fn grid_inset(&self) -> f32 {
        0.0
    }

    /// Whether each X and O is drawn on a stone or a disc.
    fn has_round_marks(&self) -> bool {
        false
    }

    fn mark_layer(&self) -> f32 {
        layer::MARK
    }

    /// Gives a mark or a cell's highlight the form that it has in this game.
    fn restyle(&self, shape: Shape) -> Shape {
        match self.has_round_marks() {
            true => shape.rounded(),
            false => shape,
        }
    }

    /// Whether the game tints cells itself, so that the last move needs a stronger tint.
    fn tints_cells(&self) -> bool {
        false
    }
}

/// Returns the lines between the cells. `weight` is told how many cells lie before a line.
fn lines_between(cells: Vec2, weight: fn(u8) -> Weight) -> Vec<GridPart> {
    lines(cells, -0.04, |before, after| {
        (before > 0 && after > 0).then(|| weight(before))
    })
}
