//! Words for the start and the end of a game. They name the sides as the score cards do: two players
//! of a kind are X and O, and otherwise they are You, Your friend or the computer's level.

use std::cmp::Ordering;

use super::player_name;
use crate::game::session::EarlyEnd;
use crate::game::{Player, Players};
use crate::rules::{Mark, Outcome};

pub const CHANGED_HANDS: &str = "This game changed hands, so it is not scored.";
pub const SECOND_TRY: &str = "This is a second try, so it is not scored.";
pub const BY_LINK: &str = "A game that comes by a link is not scored.";
pub const SIDES_SWAPPED: &str = "The sides are swapped, and so is the score.";
pub const SEND_AND_WAIT: &str = "Your friend plays next, from your link.";
pub const YOUR_TURN: &str = "Your turn.";

/// Returns a sentence about whoever plays `mark`: "You" and then `you`, or a name and then `other`.
fn sentence(players: Players, mark: Mark, [you, other]: [&str; 2]) -> String {
    match players.get(mark) {
        _ if players.are_alike() => format!("{mark} {other}"),
        Player::Human => format!("You {you}"),
        Player::Friend => format!("Your friend {other}"),
        computer => format!("{} {other}", player_name(computer)),
    }
}

pub fn you_are(mark: Mark) -> String {
    format!("You are {mark}.")
}

pub fn who_starts(players: Players) -> String {
    sentence(players, Mark::X, ["start.", "starts."])
}

pub fn who_starts_next(players: Players) -> String {
    match players.are_alike() {
        true => "A rematch swaps the sides.".into(),
        false => sentence(
            players,
            Mark::O,
            ["start the rematch.", "starts the rematch."],
        ),
    }
}

/// Returns who has won and who leads. `wins` are those of X and of O, if the two have a score.
/// The status has told two players of a kind who won, so they get only the score.
pub fn result(outcome: Outcome, players: Players, wins: Option<[u32; 2]>) -> Option<String> {
    let result = match outcome {
        _ if players.are_alike() => return wins.map(|wins| standing(players, wins)),
        Outcome::Win(mark) => sentence(players, mark, ["win.", "wins."]),
        Outcome::Tie => "A tie.".into(),
    };
    Some(match (outcome, wins) {
        (_, None) => result,
        (Outcome::Win(mark), Some(wins)) if leader(wins) == Some(mark) => {
            let both = sentence(players, mark, ["win and lead", "wins and leads"]);
            format!("{both} {}.", score(wins))
        }
        (_, Some(wins)) => format!("{result} {}", standing(players, wins)),
    })
}

fn standing(players: Players, wins: [u32; 2]) -> String {
    match leader(wins) {
        Some(mark) => format!(
            "{} {}.",
            sentence(players, mark, ["lead", "leads"]),
            score(wins)
        ),
        None => format!("It is level at {}.", score(wins)),
    }
}

fn leader([x, o]: [u32; 2]) -> Option<Mark> {
    match x.cmp(&o) {
        Ordering::Greater => Some(Mark::X),
        Ordering::Less => Some(Mark::O),
        Ordering::Equal => None,
    }
}

fn score([x, o]: [u32; 2]) -> String {
    format!("{}–{}", x.max(o), x.min(o))
}

// The window's title, while a friend waits.
pub const YOUR_TURN_TITLE: &str = "● Your Turn";
pub const FRIEND_WAITS_TITLE: &str = "● A Friend Is Waiting";

/// The status of a game that has ended with no result on its board.
pub(crate) fn ended_early(early_end: EarlyEnd, players: Players) -> &'static str {
    match early_end {
        EarlyEnd::Resigned(Mark::X) => "Player X Resigned",
        EarlyEnd::Resigned(Mark::O) => "Player O Resigned",
        EarlyEnd::Left(mark) if players.get(mark) == Player::Human => "You Left",
        EarlyEnd::Left(mark) if players.get(mark.other()) == Player::Human => "Your Friend Left",
        EarlyEnd::Left(Mark::X) => "Player X Left",
        EarlyEnd::Left(Mark::O) => "Player O Left",
    }
}
