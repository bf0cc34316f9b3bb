//! Words for the start and the end of a game. They name the sides as the score cards do: two players
//! of a kind are X and O, and otherwise they are You, Your friend or the computer's level.

use std::cmp::Ordering;

use super::player_name;
use crate::game::{Player, Players};
use crate::language::{Phrase, phrase, sentences};
use crate::rules::{Mark, Outcome};

/// Tells a message who plays `mark`, so that it can select on `$who` and name them by `$name`.
pub(super) fn about_side(message: Phrase, players: Players, mark: Mark) -> Phrase {
    let (who, name) = match players.get(mark) {
        _ if players.are_alike() => ("mark", mark.into()),
        Player::Human => ("you", mark.into()),
        Player::Friend => ("friend", mark.into()),
        computer => ("computer", player_name(computer)),
    };
    message.with("who", who).with("name", name)
}

pub(crate) fn you_are(mark: Mark) -> Phrase {
    phrase("you-are").with("mark", mark)
}

pub(crate) fn who_starts(players: Players) -> Phrase {
    about_side(phrase("who-starts"), players, Mark::X)
}

pub(crate) fn who_starts_next(players: Players) -> Phrase {
    match players.are_alike() {
        true => phrase("rematch-swaps-sides"),
        false => about_side(phrase("who-starts-rematch"), players, Mark::O),
    }
}

/// Returns who has won and who leads. `wins` are those of X and of O, if the two have a score.
/// The status has told two players of a kind who won, so they get only the score.
pub(crate) fn result(outcome: Outcome, players: Players, wins: Option<[u32; 2]>) -> Option<Phrase> {
    let result = match outcome {
        _ if players.are_alike() => return wins.map(|wins| standing(players, wins)),
        Outcome::Win(mark) => about_side(phrase("who-wins"), players, mark),
        Outcome::Tie => phrase("result-tie"),
    };
    Some(match (outcome, wins) {
        (_, None) => result,
        (Outcome::Win(mark), Some(wins)) if leader(wins) == Some(mark) => {
            about_side(phrase("who-wins-and-leads"), players, mark).with("score", score(wins))
        }
        (_, Some(wins)) => sentences([result, standing(players, wins)]),
    })
}

fn standing(players: Players, wins: [u32; 2]) -> Phrase {
    let standing = match leader(wins) {
        Some(mark) => about_side(phrase("who-leads"), players, mark),
        None => phrase("score-is-level"),
    };
    standing.with("score", score(wins))
}

fn leader([x, o]: [u32; 2]) -> Option<Mark> {
    match x.cmp(&o) {
        Ordering::Greater => Some(Mark::X),
        Ordering::Less => Some(Mark::O),
        Ordering::Equal => None,
    }
}

fn score([x, o]: [u32; 2]) -> Phrase {
    phrase("score")
        .with("first", x.max(o))
        .with("second", x.min(o))
}
