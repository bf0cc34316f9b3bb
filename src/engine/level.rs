//! The four levels at which the computer plays.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// The percentage of turns on which Easy notices that the opponent is about to complete a line.
pub(super) const EASY_BLOCKS: u8 = 50;

/// How well the computer plays. Every level takes a win in one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "bevy", derive(bevy::reflect::Reflect))]
#[non_exhaustive]
pub enum Level {
    /// Plays somewhere near the other marks, and often forgets to block.
    Easy,
    /// Always blocks a line and knows a good shape, but does not look ahead.
    Medium,
    /// Plays by shape, but sees a forced win or loss a few moves ahead.
    Hard,
    /// Searches for as long as it may, and plays perfectly where it can prove the value.
    Expert,
}

/// The text is not a level's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is not a level; the levels are easy, medium, hard and expert")]
#[non_exhaustive]
pub struct LevelError;

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        })
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(name: &str) -> Result<Self, LevelError> {
        let is_named = |level: &Self| level.to_string().eq_ignore_ascii_case(name);
        Self::ALL.iter().copied().find(is_named).ok_or(LevelError)
    }
}
