//! Words for the list of the player's games.

use chrono::{DateTime, Datelike, Local, Timelike};

use super::player_name;
use crate::game::session::{EarlyEnd, FINISHED_GAMES_KEPT, Game, Origin, Tally, Timestamp};
use crate::game::{Player, Players};
use crate::rules::{Mark, Outcome};

pub const YOUR_GAMES: &str = "Your games";
pub const A_FRIEND_WAITS: &str = "Your games, a friend is waiting";
pub const NO_GAMES_YET: &str = "Each game that you play will be here, finished or not.";
pub const ON_THE_BOARD: &str = "on the board";
pub const DAMAGED_GAME: &str = "Damaged: it does not open";
pub const SHOW_GAMES_ABOVE: &str = "Show the games above";
pub const SHOW_GAMES_BELOW: &str = "Show more games";
pub const DELETE_GAME: &str = "Delete this game";
pub const DELETE_QUESTION: &str = "Delete this game?";
pub const DELETE_WARNING: &str = "It cannot be brought back.";
pub const SCORE_STAYS: &str = "The score stays as it is.";
pub const DELETE: &str = "Delete";

const MONTHS: [&str; 12] = [
    "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
];

pub fn how_many_are_kept() -> String {
    let thousands = FINISHED_GAMES_KEPT / 1000;
    let rest = FINISHED_GAMES_KEPT % 1000;
    format!("The last {thousands},{rest:03} finished games are kept.")
}

pub(crate) fn opponent(game: &Game) -> String {
    match game.players.sorted() {
        [Player::Human, Player::Human] if game.origin == Origin::Elsewhere => "By link".into(),
        [Player::Human, Player::Human] => "Two players".into(),
        [Player::Human, other] => player_name(other).into(),
        [Player::Friend, Player::Friend] => "Watched".into(),
        _ => {
            let [x, o] = [Mark::X, Mark::O].map(|mark| player_name(game.players.get(mark)));
            format!("{x} v {o}")
        }
    }
}

/// The result, or whose turn it is.
pub(crate) fn game_status(game: &Game) -> String {
    if let Some(early_end) = game.early_end {
        let (mark, verb) = match early_end {
            EarlyEnd::Resigned(mark) => (mark, "resigned"),
            EarlyEnd::Left(mark) => (mark, "left"),
        };
        let name = side_name(game.players, mark);
        return format!("{} {verb}", name.as_deref().unwrap_or("You"));
    }
    let status = match game.outcome {
        Some(Outcome::Tie) => "A tie".into(),
        Some(Outcome::Win(mark)) => match side_name(game.players, mark) {
            Some(name) => format!("{name} won"),
            None => "You won".into(),
        },
        None if game.moves.is_empty() && game.origin == Origin::Here => "No moves yet".into(),
        None => match side_name(game.players, Mark::after(game.played)) {
            Some(name) => format!("{name}'s turn"),
            None => "Your turn".into(),
        },
    };
    match game.origin {
        Origin::Branch => format!("{status}, second try"),
        _ => status,
    }
}

/// Names a side's player. Returns `None` for a game's only human, who is called "you".
fn side_name(players: Players, mark: Mark) -> Option<String> {
    match (players.get(mark), players.get(mark.other())) {
        (player, other) if player == other => Some(mark.to_string()),
        (Player::Human, _) => None,
        (Player::Friend, _) => Some("Your friend".into()),
        (player, _) => Some(player_name(player).into()),
    }
}

/// Formats a date in the device's time zone. The more recent it is, the more exactly it is given.
pub(crate) fn date(when: Option<Timestamp>) -> String {
    let local = |Timestamp(seconds)| {
        let instant = DateTime::from_timestamp(seconds.try_into().ok()?, 0)?;
        Some(instant.with_timezone(&Local))
    };
    let Some((then, now)) = when.and_then(local).zip(local(Timestamp::now())) else {
        return "Earlier".into();
    };
    let date = format!("{} {}", then.day(), MONTHS[then.month0() as usize]);
    match now.num_days_from_ce() - then.num_days_from_ce() {
        0 => format!("Today, {:02}:{:02}", then.hour(), then.minute()),
        1 => "Yesterday".into(),
        _ if then.year() == now.year() => date,
        _ => format!("{date} {}", then.year()),
    }
}

/// Returns a title that names two players, and the first one's wins, losses and ties.
pub(crate) fn score_against(players: [Player; 2], [won, lost, tied]: Tally) -> [String; 2] {
    let title = match players {
        [Player::Human, Player::Human] => {
            return [
                "Two players".into(),
                format!("{won}–{lost}, and {tied} tied"),
            ];
        }
        [Player::Human, Player::Friend] => "Against friends".into(),
        [Player::Human, other] => format!("Against {}", player_name(other)),
        [first, second] => format!("{} v {}", player_name(first), player_name(second)),
    };
    [title, format!("{won} won, {lost} lost, {tied} tied")]
}
