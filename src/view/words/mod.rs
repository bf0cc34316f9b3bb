//! Chooses the messages that depend on the state of a game, and gives them their arguments.
//!
//! The messages themselves are in `assets/languages/`. One that needs no choosing is named where it
//! is shown, as in `phrase("undo")`.

mod board;
mod picker;
mod record;
mod series;
mod your_games;

pub(crate) use {board::*, picker::*, record::*, series::*, your_games::*};

use crate::engine::Level;
use crate::game::{Player, Players};
use crate::language::{Phrase, phrase, sentences, setting};
use crate::rules::Mark;

/// How many letters of a bot's name are shown.
const LONGEST_NAME: usize = 16;

pub(crate) fn player_name(player: Player) -> Phrase {
    match player {
        Player::Human => phrase("player-human"),
        Player::Friend => phrase("player-friend"),
        Player::Computer(Level::Easy) => phrase("level-easy"),
        Player::Computer(Level::Medium) => phrase("level-medium"),
        Player::Computer(Level::Hard) => phrase("level-hard"),
        Player::Computer(Level::Expert) => phrase("level-expert"),
        Player::Bot(name) => shortened(name, LONGEST_NAME).into(),
    }
}

/// Like `player_name`, where a bot's name has room for only this many letters.
fn short_name(player: Player, letters: usize) -> Phrase {
    match player {
        Player::Bot(name) => shortened(name, letters.min(LONGEST_NAME)).into(),
        _ => player_name(player),
    }
}

/// Returns a name that fits on one line, in this many letters. A save may hold any name at all.
fn shortened(name: &str, letters: usize) -> String {
    let mut signs = name.chars().filter(|sign| !sign.is_control());
    let mut start = String::from_iter(signs.by_ref().take(letters));
    if signs.next().is_some() {
        start.pop();
        start.push('…');
    }
    start
}

/// Returns a card's title, and what a screen reader says. `wins` is `None` if there is no score.
/// The title has room for a name of this many `letters`.
pub(crate) fn score_card(
    players: Players,
    mark: Mark,
    wins: Option<u32>,
    letters: usize,
) -> [Phrase; 2] {
    let name = match (players.get(mark), players.number(mark)) {
        // A watcher sees no "You", and needs names that stay with the players when the sides swap.
        (Player::Friend, 0) if players.are_alike() => phrase("player-inviter"),
        (Player::Friend, _) if players.are_alike() => phrase("player-guest"),
        (player, _) => player_name(player),
    };
    let title = match players.get(mark) {
        Player::Human if players.are_alike() => phrase("card-player"),
        Player::Human => phrase("card-you"),
        _ => phrase("card-named"),
    };
    let spoken = match wins {
        None => phrase("card-spoken-no-score"),
        Some(wins) => phrase("card-spoken").with("wins", wins),
    };
    let shown = match players.get(mark) {
        bot @ Player::Bot(_) => short_name(bot, letters),
        _ => name.clone(),
    };
    let [title, spoken] = [title, spoken].map(|message| message.with("mark", mark));
    [title.with("name", shown), spoken.with("name", name)]
}

pub(crate) fn ties_card(ties: Option<u32>) -> [Phrase; 2] {
    let spoken = ties.map_or(phrase("ties-no-score"), |ties| {
        setting(phrase("ties"), ties)
    });
    [phrase("ties"), spoken]
}

pub(crate) fn fresh_game_reason(mark: Mark, player: Player) -> Phrase {
    let who = match player {
        Player::Human => phrase("human-will-play"),
        other => phrase("computer-will-play").with("name", player_name(other)),
    };
    sentences([who.with("mark", mark), phrase("fresh-game-choice")])
}

pub(crate) fn who_plays(mark: Mark) -> Phrase {
    phrase("who-plays").with("mark", mark)
}

pub(crate) fn lost_by_line(loser: Mark) -> Phrase {
    phrase("lost-by-line").with("mark", loser)
}

pub(crate) fn on_or_off(is_on: bool) -> Phrase {
    if is_on { phrase("on") } else { phrase("off") }
}
