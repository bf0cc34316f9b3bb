//! The start and the end of a game, in the players' terms.

use std::cmp::Ordering;

use super::{player_name, seat_name};
use crate::engine::Level;
use crate::game::{Player, Players};
use crate::rules::{Mark, Outcome};

pub const PLAY_THE_COMPUTER: &str = "Play the computer";
pub const CHANGED_HANDS: &str = "This game changed hands, so it is not scored.";
pub const SECOND_TRY: &str = "This is a second try, so it is not scored.";
pub const BY_LINK: &str = "A game that comes by a link is not scored.";
pub const TIE_IS_BEST: &str = "That is the best there is. Try a larger game?";
pub const LARGER_GAME: &str = "5×5";

pub fn how_it_plays(level: Level) -> &'static str {
    match level {
        Level::Easy => "Makes plenty of mistakes",
        Level::Medium => "Careful, but falls for traps",
        Level::Hard => "Looks a few moves ahead",
        Level::Expert => "Never loses classic 3×3",
    }
}

/// A side's player as the subject of a sentence, with the verb's form that goes with it.
fn does(players: Players, mark: Mark, [you, other]: [&str; 2]) -> String {
    let (player, is_alike) = (
        players.get(mark),
        players.get(mark) == players.get(mark.other()),
    );
    match (player, is_alike) {
        (Player::Human, false) => format!("You {you}"),
        (Player::Friend, false) => format!("Your friend {other}"),
        (Player::Human, true) => format!("Player {} {other}", players.number(mark) + 1),
        (Player::Friend, true) => {
            format!("The {} {other}", seat_name(players, mark).to_lowercase())
        }
        (_, false) => format!("{} {other}", player_name(player)),
        (_, true) => format!("{} ({mark}) {other}", player_name(player)),
    }
}

pub fn who_starts(players: Players) -> String {
    match [Mark::X, Mark::O].map(|mark| players.is_human(mark)) {
        [false, true] => format!("{} starts. You are O.", player_name(players.get(Mark::X))),
        _ => does(players, Mark::X, ["start, as X.", "starts, as X."]),
    }
}

pub fn who_starts_next(players: Players) -> String {
    does(
        players,
        Mark::O,
        ["start the rematch.", "starts the rematch."],
    )
}

/// Two people at two devices cannot tell who is Player 1, so they go by their marks.
pub fn result_without_score(outcome: Outcome, players: Players) -> String {
    match outcome {
        Outcome::Win(mark) if players.are_like(Players::default()) => format!("{mark} wins."),
        _ => result(outcome, players, None),
    }
}

/// `wins` are those of X and of O, if these two have any score.
pub fn result(outcome: Outcome, players: Players, wins: Option<[u32; 2]>) -> String {
    let result = match outcome {
        Outcome::Win(mark) => does(players, mark, ["win.", "wins."]),
        Outcome::Tie => "A tie.".into(),
    };
    let Some([x, o]) = wins else { return result };
    let score = format!("{}–{}", x.max(o), x.min(o));
    let leader = match x.cmp(&o) {
        Ordering::Equal => return format!("{result} It is level at {score}."),
        Ordering::Greater => Mark::X,
        Ordering::Less => Mark::O,
    };
    if outcome == Outcome::Win(leader) {
        let both = does(players, leader, ["win and lead", "wins and leads"]);
        format!("{both} {score}.")
    } else {
        let leads = does(players, leader, ["lead", "leads"]);
        format!("{result} {leads} {score}.")
    }
}

pub fn next_level(level: Level) -> String {
    let name = player_name(Player::Computer(level));
    format!("You keep winning. Try {name}?")
}

/// On one line, and on two.
pub fn play(what: &str) -> [String; 2] {
    [format!("Play {what}"), format!("Play\n{what}")]
}
