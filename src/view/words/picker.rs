//! Words for choosing a game and an opponent.

use crate::engine::Level;
use crate::rules::Rules;

pub const CHOOSE_A_GAME: &str = "Choose a game";
pub const CUSTOM: &str = "Custom";
pub const CUSTOM_SUMMARY: &str = "Other sizes, and misère.";
/// A number's name, and those of the buttons that lower and raise it.
pub const WIDTH: [&str; 3] = ["Width", "Width: one less", "Width: one more"];
pub const HEIGHT: [&str; 3] = ["Height", "Height: one less", "Height: one more"];
pub const IN_A_ROW: [&str; 3] = ["In a row", "In a row: one less", "In a row: one more"];
pub const MISERE: &str = "Misère: a line loses";
pub const CHOOSE_OPPONENT: &str = "Choose the opponent";

pub const BESIDE_YOU: &str = "Someone beside you";
pub const BESIDE_YOU_SUMMARY: &str = "Take turns on this screen";
pub const FRIEND_BY_LINK: &str = "A friend by link";
pub const LINK_SUMMARY: &str = "Send a link after each move";
pub const HUMAN_SUMMARY: &str = "Someone at this screen";

pub fn who_is_the_opponent(goal: &str) -> String {
    format!("{goal} Who will you play?")
}

/// Only on 3×3 is best play both a tie and quick enough to find on any device.
pub fn how_it_plays(level: Level, rules: Rules) -> &'static str {
    match level {
        Level::Easy => "Makes plenty of mistakes",
        Level::Medium => "Careful, but falls for traps",
        Level::Hard => "Looks a few moves ahead",
        Level::Expert if rules.with_misere(false) == Rules::CLASSIC => "Never loses this game",
        Level::Expert => "Looks as far ahead as it can",
    }
}

fn star_count(level: Level) -> usize {
    Level::ALL.iter().filter(|&&other| other <= level).count()
}

/// Returns a solid star for the level and for each below it, and a hollow one for each above.
pub fn stars(level: Level) -> String {
    "★".repeat(star_count(level)) + &"☆".repeat(Level::ALL.len() - star_count(level))
}

pub fn spoken_stars(level: Level, how_it_plays: &str) -> String {
    let (count, most) = (star_count(level), Level::ALL.len());
    format!("{count} of {most} stars. {how_it_plays}")
}
