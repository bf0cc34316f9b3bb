//! The classic game, on any board from 3×3 to Gomoku's.

use super::{BoardSize, GameView, board_size};
use crate::rules::{Position, Rules, Variant};
use crate::{game::MoveRefused, view::words};

pub(super) struct ClassicView;

impl GameView for ClassicView {
    fn name(&self) -> &'static str {
        "Classic"
    }

    fn summary(&self) -> &'static str {
        "Take turns to mark any empty cell."
    }

    fn picture(&self) -> &'static str {
        "XO. .X. O.X"
    }

    fn how_to_play(&self, rules: Rules) -> String {
        let end = words::how_it_ends(rules);
        format!("Take turns to mark an empty cell; X starts. {end}")
    }

    fn board_name(&self, rules: Rules, is_short: bool) -> String {
        let [width, height, line] = board_size(rules);
        let name = match [width, height, line] {
            _ if is_short && rules.is_misere() => return format!("{width}×{height}\nmisère"),
            [3, 3, 3] => "Classic 3×3".into(),
            [15, 15, 5] => "Gomoku".into(),
            _ if is_short => format!("{width}×{height}×{line}"),
            _ => format!("{width}×{height}, {} in a row", words::number(line.into())),
        };
        name + if rules.is_misere() { ", misère" } else { "" }
    }

    fn boards_heading(&self, _: Variant) -> String {
        "Another board starts a new game".into()
    }

    fn presets(&self) -> &'static [(&'static str, BoardSize)] {
        &[
            ("Classic", [3, 3, 3]),
            ("4×4", [4, 4, 4]),
            ("5×5, four", [5, 5, 4]),
            ("Gomoku", [15, 15, 5]),
        ]
    }

    /// No notice is needed, because the mark that already fills the cell shakes.
    fn explain_refusal(&self, _: &Position, _: &MoveRefused) -> Option<String> {
        None
    }
}
