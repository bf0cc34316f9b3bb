//! Four in a row, which the rules call gravity: discs behind a frame with holes, and numbered
//! columns. `animation/built_in/gravity.rs` drops the discs.

use bevy::prelude::*;

use super::{GameView, GridPart, layer};
use crate::game::{MoveRefused, Refusal};
use crate::language::{Phrase, phrase, sentences};
use crate::rules::{Cell, Position, Rules, Variant};
use crate::view::words;

pub(super) struct GravityView;

impl GameView for GravityView {
    fn name(&self) -> Phrase {
        phrase("gravity-name")
    }

    fn summary(&self) -> Phrase {
        phrase("gravity-summary")
    }

    fn picture(&self) -> &'static str {
        "gravity b1 c1 c2 d1 d2 e1 d3 e2 f1 e3 e4"
    }

    fn how_to_play(&self, rules: Rules) -> Phrase {
        sentences([phrase("gravity-how-to-play"), words::how_it_ends(rules)])
    }

    fn usual_rules(&self) -> Rules {
        Rules::usual(Variant::Gravity)
    }

    /// With a line of another length, "Four in a row" would not be true.
    fn board_name(&self, rules: Rules) -> words::BoardName {
        let usual = self.usual_rules();
        if rules.line_length() == usual.line_length() {
            return words::BoardName::new(self.name(), usual, rules);
        }
        let mut name = words::BoardName::by_size(rules);
        name.title = phrase("gravity-name-by-size").with("size", name.title);
        name
    }

    fn explain_refusal(&self, position: &Position, refused: &MoveRefused) -> Option<Phrase> {
        let cell = refused.cell;
        Some(match refused.reason {
            Refusal::InTheAir => phrase("gravity-in-the-air"),
            _ if position.aim(cell) == cell => {
                phrase("gravity-column-is-full").with("column", cell.column() + 1)
            }
            _ => phrase("gravity-taken"),
        })
    }

    fn cell_state(&self, position: &Position, cell: Cell) -> Option<Phrase> {
        position.check(cell).is_ok().then_some(phrase("playable"))
    }

    fn cell_name(&self, cell: Cell) -> Option<Phrase> {
        Some(phrase("column").with("column", cell.column() + 1))
    }

    fn column_label(&self, _: Rules, column: u8) -> Option<String> {
        Some((column + 1).to_string())
    }

    fn row_label(&self, _: Rules, _: u8) -> Option<String> {
        None
    }

    fn line_name(&self, rules: Rules, [start, end]: [Cell; 2]) -> Phrase {
        match start.row() {
            _ if start.column() == end.column() => words::place(rules, start),
            row if row != end.row() => words::line_between(rules, [start, end]),
            row => phrase("gravity-row").with("row", row + 1),
        }
    }

    fn grid(&self, cells: Vec2) -> Vec<GridPart> {
        vec![GridPart::Frame(cells)]
    }

    fn has_round_marks(&self) -> bool {
        true
    }

    fn mark_layer(&self) -> f32 {
        layer::BEHIND_GRID
    }
}
