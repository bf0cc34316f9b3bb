//! How a game ends, and the five status texts.

use super::Mark;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "bevy", derive(bevy::reflect::Reflect))]
pub enum Outcome {
    /// This player won: by completing a line or, under misère, because the other did.
    Win(Mark),
    /// Nobody has a line, and no further move can be played.
    Tie,
}

/// Returns the text that says who has won, or else whose turn it is.
pub(crate) const fn status(turn: Mark, outcome: Option<Outcome>) -> &'static str {
    match (outcome, turn) {
        (Some(Outcome::Win(Mark::X)), _) => "Player X Wins!",
        (Some(Outcome::Win(Mark::O)), _) => "Player O Wins!",
        (Some(Outcome::Tie), _) => "Tie Game! Game Over!",
        (None, Mark::X) => "Player X's Turn",
        (None, Mark::O) => "Player O's Turn",
    }
}
