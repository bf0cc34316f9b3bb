//! Gravity: the board has columns and a floor. `animation/built_in/gravity.rs` drops the marks.

use super::{GameView, Weight};
use crate::game::{MoveRefused, Refusal};
use crate::rules::{Cell, Position, Rules};
use crate::view::words;

pub(super) struct GravityView;

impl GameView for GravityView {
    fn name(&self) -> &'static str {
        "Gravity"
    }

    fn summary(&self) -> &'static str {
        "Pick a column, and your mark falls as far as it can."
    }

    fn picture(&self) -> &'static str {
        ".X. .vO XOX"
    }

    fn how_to_play(&self, rules: Rules) -> String {
        let end = words::how_it_ends(rules);
        format!(
            "Take turns to pick a column; X starts. Your mark falls to its lowest empty cell. {end}"
        )
    }

    fn explain_refusal(&self, position: &Position, refused: &MoveRefused) -> Option<String> {
        let cell = refused.cell;
        Some(match refused.reason {
            Refusal::InTheAir => {
                format!("A mark cannot rest on {cell}: the cell under it is empty.")
            }
            _ if position.aim(cell) == cell => format!("Column {} is full.", cell.letter()),
            _ => words::place_is_taken(position.rules(), cell),
        })
    }

    fn cell_state(&self, position: &Position, cell: Cell) -> Option<&'static str> {
        position.check(cell).is_ok().then_some(words::PLAYABLE)
    }

    fn row_line(&self, _: u8) -> Weight {
        Weight::Light
    }

    fn has_floor(&self) -> bool {
        true
    }
}
