//! Words for the start and the end of a game, which name the players rather than X and O.

use std::cmp::Ordering;

use super::player_name;
use crate::game::session::EarlyEnd;
use crate::game::{Player, Players};
use crate::rules::{Mark, Outcome};

pub const CHANGED_HANDS: &str = "This game changed hands, so it is not scored.";
pub const SECOND_TRY: &str = "This is a second try, so it is not scored.";
pub const BY_LINK: &str = "A game that comes by a link is not scored.";

/// Returns a sentence about whoever plays `mark`: "You" and then `you`, or a name and then `other`.
fn sentence(players: Players, mark: Mark, [you, other]: [&str; 2]) -> String {
    let player = players.get(mark);
    let is_alike = player == players.get(mark.other());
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
        _ => sentence(players, Mark::X, ["start, as X.", "starts, as X."]),
    }
}

pub fn who_starts_next(players: Players) -> String {
    let endings = ["start the rematch.", "starts the rematch."];
    sentence(players, Mark::O, endings)
}

/// Names a winner by their mark if both are human, since by link neither knows who is Player 1.
pub fn result_without_score(outcome: Outcome, players: Players) -> String {
    match outcome {
        Outcome::Win(mark) if players.has_same_kinds(Players::default()) => format!("{mark} wins."),
        _ => result(outcome, players, None),
    }
}

/// Returns who has won and who leads. `wins` are those of X and of O, if the two have a score.
pub fn result(outcome: Outcome, players: Players, wins: Option<[u32; 2]>) -> String {
    let result = match outcome {
        Outcome::Win(mark) => sentence(players, mark, ["win.", "wins."]),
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
        let both = sentence(players, leader, ["win and lead", "wins and leads"]);
        format!("{both} {score}.")
    } else {
        let leads = sentence(players, leader, ["lead", "leads"]);
        format!("{result} {leads} {score}.")
    }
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

/// Returns what a spectator calls a player. The name stays with the person when the sides swap.
pub fn seat_name(players: Players, mark: Mark) -> &'static str {
    ["Inviter", "Guest"][players.number(mark)]
}
