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

pub(crate) fn player_name(player: Player) -> Phrase {
    match player {
        Player::Human => phrase("player-human"),
        Player::Friend => phrase("player-friend"),
        Player::Computer(Level::Easy) => phrase("level-easy"),
        Player::Computer(Level::Medium) => phrase("level-medium"),
        Player::Computer(Level::Hard) => phrase("level-hard"),
        Player::Computer(Level::Expert) => phrase("level-expert"),
    }
}

/// Returns a card's title, and what a screen reader says. `wins` is `None` if there is no score.
pub(crate) fn score_card(players: Players, mark: Mark, wins: Option<u32>) -> [Phrase; 2] {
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
    [title, spoken].map(|message| message.with("mark", mark).with("name", name.clone()))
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
