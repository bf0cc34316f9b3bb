//! How a game ends, and the five status texts.

use bevy::reflect::Reflect;

use super::Mark;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
pub enum Outcome {
    /// This player won: by completing a line or, under misère, because the other did.
    Win(Mark),
    /// There is no line, and no room to go on.
    Tie,
}

pub(crate) const fn status(turn: Mark, outcome: Option<Outcome>) -> &'static str {
    match (outcome, turn) {
        (Some(Outcome::Win(Mark::X)), _) => "Player X Wins!",
        (Some(Outcome::Win(Mark::O)), _) => "Player O Wins!",
        (Some(Outcome::Tie), _) => "Tie Game! Game Over!",
        (None, Mark::X) => "Player X's Turn",
        (None, Mark::O) => "Player O's Turn",
    }
}
