//! Tic-tac-toe, and the same game on any larger board but Gomoku's.

use super::GameView;
use crate::language::{Phrase, phrase, sentences};
use crate::rules::{Position, Rules, Variant};
use crate::{game::MoveRefused, view::words};

pub(super) struct ClassicView;

impl GameView for ClassicView {
    fn name(&self) -> Phrase {
        phrase("classic-name")
    }

    fn summary(&self) -> Phrase {
        phrase("classic-summary")
    }

    fn picture(&self) -> &'static str {
        "a3 b3 b2 a1 c1"
    }

    fn how_to_play(&self, rules: Rules) -> Phrase {
        sentences([phrase("classic-how-to-play"), words::how_it_ends(rules)])
    }

    fn usual_rules(&self) -> Rules {
        Rules::usual(Variant::Classic)
    }

    /// On another board the game is no longer tic-tac-toe, and goes by its size.
    fn board_name(&self, rules: Rules) -> words::BoardName {
        match rules.with_misere(false) {
            Rules::CLASSIC => words::BoardName::new(self.name(), Rules::CLASSIC, rules),
            _ => words::BoardName::by_size(rules),
        }
    }

    /// No notice is needed, because the mark that already fills the cell shakes.
    fn explain_refusal(&self, _: &Position, _: &MoveRefused) -> Option<Phrase> {
        None
    }
}
