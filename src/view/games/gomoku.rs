//! Gomoku: the classic rules with five in a row, played with stones on the crossings of the lines.

use bevy::prelude::*;

use super::{GameView, GridPart, Weight, lines};
use crate::language::{Phrase, phrase, sentences};
use crate::rules::{Position, Rules};
use crate::{game::MoveRefused, view::words};

/// The side of the smallest board that is drawn as Gomoku's.
const SMALLEST: u8 = 9;

pub(super) fn is_gomoku(rules: Rules) -> bool {
    rules.line_length() == 5 && rules.width().min(rules.height()) >= SMALLEST
}

pub(super) struct GomokuView;

impl GameView for GomokuView {
    fn name(&self) -> Phrase {
        phrase("gomoku-name")
    }

    fn summary(&self) -> Phrase {
        phrase("gomoku-summary")
    }

    fn picture(&self) -> &'static str {
        "9x9x5 e5 e6 d4 e4 f6 d6 c3 f5 g7"
    }

    fn how_to_play(&self, rules: Rules) -> Phrase {
        sentences([phrase("gomoku-how-to-play"), words::how_it_ends(rules)])
    }

    fn usual_rules(&self) -> Rules {
        Rules::GOMOKU
    }

    /// No notice is needed, because the stone that is already there shakes.
    fn explain_refusal(&self, _: &Position, _: &MoveRefused) -> Option<Phrase> {
        None
    }

    fn grid(&self, cells: Vec2) -> Vec<GridPart> {
        let weight = |before, after| match before == 0 || after == 0 {
            true => Some(Weight::Heavy),
            false => Some(Weight::Usual),
        };
        let mut parts = vec![GridPart::Plate(cells)];
        parts.extend(lines(cells - 1.0, 0.0, weight));
        parts.extend(star_points(cells).into_iter().map(GridPart::Dot));
        parts
    }

    fn grid_inset(&self) -> f32 {
        0.5
    }

    fn has_round_marks(&self) -> bool {
        true
    }
}

/// Returns a point near each corner, and one in the middle if lines cross there. The full board
/// of the game of Go also has one on each side.
fn star_points(cells: Vec2) -> Vec<Vec2> {
    let inset = if cells.min_element() >= 13.0 {
        3.0
    } else {
        2.0
    };
    let Vec2 { x, y } = (cells - 1.0) / 2.0 - inset;
    let mut points = vec![vec2(-x, y), vec2(x, y), vec2(-x, -y), vec2(x, -y)];
    if cells % 2.0 == Vec2::ONE {
        points.push(Vec2::ZERO);
    }
    if cells == Vec2::splat(19.0) {
        points.extend([vec2(0.0, y), vec2(-x, 0.0), vec2(x, 0.0), vec2(0.0, -y)]);
    }
    points
}
