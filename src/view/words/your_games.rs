//! Words for the list of the player's games.

use chrono::{DateTime, Datelike, Local, Timelike};

use super::{player_name, series::about_side, short_name};
use crate::game::Player;
use crate::game::session::{EarlyEnd, FINISHED_GAMES_KEPT, Game, Origin, Tally, Timestamp};
use crate::language::{Phrase, details, phrase};
use crate::rules::{Mark, Outcome};

pub(crate) fn how_many_are_kept() -> Phrase {
    phrase("how-many-are-kept")
        .with("thousands", FINISHED_GAMES_KEPT / 1000)
        .with("rest", format!("{:03}", FINISHED_GAMES_KEPT % 1000))
}

pub(crate) fn opponent(game: &Game) -> Phrase {
    let is_by_link = game.origin == Origin::Elsewhere;
    match game.players.sorted() {
        [Player::Human, Player::Human] if is_by_link => phrase("listed-by-link"),
        [Player::Human, Player::Human] => phrase("listed-two-players"),
        [Player::Human, other] => player_name(other),
        [Player::Friend, Player::Friend] => phrase("listed-watched"),
        _ => versus([Mark::X, Mark::O].map(|mark| game.players.get(mark))),
    }
}

fn versus(players: [Player; 2]) -> Phrase {
    let [first, second] = players.map(|player| short_name(player, 6));
    phrase("listed-versus")
        .with("first", first)
        .with("second", second)
}

/// The result, or whose turn it is.
pub(crate) fn game_status(game: &Game) -> Phrase {
    let about = |message, mark| about_side(message, game.players, mark);
    let status = match (game.early_end, game.outcome) {
        (Some(EarlyEnd::Resigned(mark)), _) => return about(phrase("listed-resigned"), mark),
        (Some(EarlyEnd::Left(mark)), _) => return about(phrase("listed-left"), mark),
        (_, Some(Outcome::Tie)) => phrase("listed-tie"),
        (_, Some(Outcome::Win(mark))) => about(phrase("listed-won"), mark),
        _ if game.moves.is_empty() && game.origin == Origin::Here => phrase("listed-no-moves"),
        _ => about(phrase("listed-turn"), Mark::after(game.played)),
    };
    match game.origin {
        Origin::Branch => details([status, phrase("listed-second-try")]),
        _ => status,
    }
}

/// Formats a date in the device's time zone. The more recent it is, the more exactly it is given.
pub(crate) fn date(when: Option<Timestamp>) -> Phrase {
    let local = |Timestamp(seconds)| {
        let instant = DateTime::from_timestamp(seconds.try_into().ok()?, 0)?;
        Some(instant.with_timezone(&Local))
    };
    let Some((then, now)) = when.and_then(local).zip(local(Timestamp::now())) else {
        return phrase("date-unknown");
    };
    let date = match now.num_days_from_ce() - then.num_days_from_ce() {
        0 => phrase("date-today"),
        1 => phrase("date-yesterday"),
        _ if then.year() == now.year() => phrase("date-this-year"),
        _ => phrase("date-with-year"),
    };
    date.with("time", format!("{:02}:{:02}", then.hour(), then.minute()))
        .with("day", then.day())
        .with("month", then.month())
        .with("year", then.year())
}

/// Returns a title that names two players, and the first one's wins, losses and ties.
pub(crate) fn score_against(players: [Player; 2], [won, lost, tied]: Tally) -> [Phrase; 2] {
    let title = match players {
        [Player::Human, Player::Human] => phrase("listed-two-players"),
        [Player::Human, Player::Friend] => phrase("against-friends"),
        [Player::Human, other] => phrase("against-level").with("name", player_name(other)),
        _ => versus(players),
    };
    let tally = match players {
        [Player::Human, Player::Human] => phrase("tally-of-two-players"),
        _ => phrase("tally"),
    };
    [
        title,
        tally.with("won", won).with("lost", lost).with("tied", tied),
    ]
}
