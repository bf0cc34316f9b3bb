//! What a position is worth: as a proved value, and as a rating inside the search.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Mark, Outcome, Rules};

/// What the engine has found out about a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The move to play. `None` if the game is over, or there was no time at all.
    pub best: Option<Cell>,
    /// What perfect play gives the side to move. `None` unless it is proved.
    pub value: Option<Value>,
}

/// What perfect play gives the side to move. A better value compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Value {
    /// The opponent can force a win.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// The side to move can force a win.
    Win,
}

impl Value {
    /// Returns what the end of a game is worth to one side.
    pub(crate) fn of(outcome: Outcome, side: Mark) -> Self {
        match outcome {
            Outcome::Win(mark) if mark == side => Self::Win,
            Outcome::Win(_) => Self::Loss,
            Outcome::Tie => Self::Draw,
        }
    }

    /// Returns the same result as the other side sees it.
    pub(crate) fn flipped(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }

    pub(super) fn sign(self) -> i32 {
        self as i32 - 1
    }

    /// Returns what a rating proves. A rating of zero may be a guess, so it never proves a draw.
    pub(super) fn proved_by(rating: Rating) -> Option<Self> {
        (rating.abs() > BEST_GUESS).then_some(if rating > 0 { Self::Win } else { Self::Loss })
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

/// How good a position is for the side to move. Beyond [`BEST_GUESS`] either way, it is a proof.
pub(super) type Rating = i32;

/// Alpha and beta. A search's rating is exact if it lies between them, and otherwise only a bound.
pub(super) type Window = (Rating, Rating);

/// A guess is this many times the logarithm of the odds of winning.
pub(super) const ODDS_UNIT: f32 = 200.0;

pub(super) const BEST_GUESS: Rating = 20_000;
pub(super) const INFINITE: Rating = 30_000;

/// Returns the factor for a guess: -1 under misère, where what normally helps a side harms it.
pub(super) fn misere_sign(rules: Rules) -> Rating {
    if rules.is_misere() { -1 } else { 1 }
}

/// Returns the rating of a win in this many moves, counting both sides'. Sooner is better.
/// The classic game counts from the empty board, and the other games from the position being rated.
pub(super) const fn win_in(moves: usize) -> Rating {
    INFINITE - moves as Rating
}
