//! Words for choosing a game and an opponent.

use crate::engine::Level;
use crate::language::{Phrase, phrase, sentences};
use crate::rules::Rules;

/// Only on 3×3 is best play both a tie and quick enough to find on any device.
pub(crate) fn how_it_plays(level: Level, rules: Rules) -> Phrase {
    let is_classic = rules.with_misere(false) == Rules::CLASSIC;
    match level {
        Level::Easy => phrase("level-easy-summary"),
        Level::Medium => phrase("level-medium-summary"),
        Level::Hard => phrase("level-hard-summary"),
        Level::Expert if is_classic => phrase("level-perfect-summary"),
        Level::Expert => phrase("level-expert-summary"),
    }
}

fn star_count(level: Level) -> usize {
    Level::ALL.iter().filter(|&&other| other <= level).count()
}

/// Returns a solid star for the level and for each below it, and a hollow one for each above.
pub(crate) fn stars(level: Level) -> String {
    "★".repeat(star_count(level)) + &"☆".repeat(Level::ALL.len() - star_count(level))
}

pub(crate) fn spoken_stars(level: Level, how_it_plays: Phrase) -> Phrase {
    let stars = phrase("spoken-stars").with("count", star_count(level));
    sentences([stars.with("most", Level::ALL.len()), how_it_plays])
}
