//! What the screen says, as whole sentences and names, ready to be translated.
//!
//! Each game has its own words in `view/games/`, and each extra in its folder. The five status
//! texts and a record's errors are in `rules/`. A character beyond Latin-1 must be added to the
//! font in `build.rs`.

#![allow(
    dead_code,
    reason = "some words are used only on the desktop, and others only in a browser"
)]

mod board;
mod help;
mod picker;
mod series;
mod your_games;

pub use {board::*, help::*, picker::*, series::*, your_games::*};

use crate::engine::Level;
use crate::game::{Player, Players};
use crate::rules::{Cell, Mark, RecordError, Rules};

pub const TITLE: &str = "Tic-Tac-Toe";

pub fn window_title(status: &str) -> String {
    format!("{status} - {TITLE}")
}

// Buttons around the board.
pub const UNDO: &str = "Undo";
pub const REDO: &str = "Redo";
pub const NEW_GAME: &str = "New game";
pub const SAME_SIDES: &str = "same sides";
pub const ON_THIS_SCREEN: &str = "on this screen";
pub const REMATCH: &str = "Rematch";
pub const SHARE: &str = "Share";
pub const SEND_MOVE: &str = "Send your move";
pub const HELP: &str = "Help";
pub const HELP_SIGN: &str = "?";
pub const OPTIONS: &str = "Options";
pub const WHOLE_BOARD: &str = "Whole board";
pub const TIES: &str = "Ties";
pub const NO_NUMBER: &str = "–";

pub fn player_name(player: Player) -> &'static str {
    match player {
        Player::Human => "Human",
        Player::Friend => "Friend",
        Player::Computer(Level::Easy) => "Easy",
        Player::Computer(Level::Medium) => "Medium",
        Player::Computer(Level::Hard) => "Hard",
        Player::Computer(Level::Expert) => "Expert",
    }
}

/// Returns a card's title, and what a screen reader says. `wins` is `None` if there is no score.
pub fn score_card(players: Players, mark: Mark, wins: Option<u32>) -> [String; 2] {
    let name = match players.get(mark) {
        // A watcher sees no "You", and needs names that stay with the players when the sides swap.
        Player::Friend if players.are_alike() => ["Inviter", "Guest"][players.number(mark)],
        player => player_name(player),
    };
    let title = match players.get(mark) {
        Player::Human if players.are_alike() => format!("Player {mark}"),
        Player::Human => format!("{mark} · You"),
        _ => format!("{mark} · {name}"),
    };
    match wins {
        None => [title, format!("{mark}, {name}, no score")],
        Some(1) => [title, format!("{mark}, {name}, 1 win")],
        Some(wins) => [title, format!("{mark}, {name}, {wins} wins")],
    }
}

pub fn ties_card(ties: Option<u32>) -> [String; 2] {
    let number = ties.map_or("no score".into(), |ties| ties.to_string());
    [TIES.into(), setting(TIES, number)]
}

// Panels, and the web page's dialogs.
pub const PLAYERS: &str = "Players";
pub const RESET_SCORE: &str = "Reset score";
pub const RESET_QUESTION: &str = "Reset the score?";
pub const RESET_WARNING: &str = "These two players' wins and ties on this board go back to zero. Undo does not bring them back.";
pub const KEEP_IT: &str = "Keep it";
pub const RESET_IT: &str = "Reset it";
pub const FRESH_GAME_QUESTION: &str = "Start a fresh game?";
pub const FRESH_GAME: &str = "Fresh game";
pub const KEEP_THIS_GAME: &str = "Keep this game";
pub const SHARING: &str = "Sharing";
pub const SHARE_THIS_GAME: &str = "Share this game";
pub const PASTE: &str = "Paste a link or a game";
pub const LOOK: &str = "Look";
pub const THEME: &str = "Theme";
pub const SYSTEM: &str = "System";
pub const LIGHT: &str = "Light";
pub const DARK: &str = "Dark";
pub const MORE: &str = "More";
pub const MOTION: &str = "Motion";
pub const FULL: &str = "Full";
pub const REDUCED: &str = "Reduced";
pub const COPY_THIS_LINK: &str = "Copy this link";
pub const PASTE_HERE: &str = "Paste a link or a game record";
pub const OPEN: &str = "Open";

pub fn fresh_game_reason(mark: Mark, player: Player) -> String {
    let name = match player {
        Player::Human => "A human",
        other => player_name(other),
    };
    format!(
        "{name} will play {mark}. A fresh game leaves this one in Your games. You can keep this \
         one instead, but a game that changes hands is not scored."
    )
}

pub fn who_plays(mark: Mark) -> String {
    format!("Who plays {mark}?")
}

// The note under the status.
pub fn tap_again(rules: Rules, cell: Cell) -> String {
    let cell = place(rules, cell);
    format!("Tap {cell} again to play there, or pinch to zoom.")
}

pub fn lost_by_line(loser: Mark) -> String {
    format!("{loser} completed a line, which loses.")
}

// Notices about links and the clipboard.
pub const GAME_COPIED: &str = "The game is copied. Send it to a friend.";
pub const LINK_COPIED: &str = "This position's link is copied. Send it to a friend.";
pub const NO_CLIPBOARD: &str = "The clipboard cannot be reached.";
pub const EMPTY_CLIPBOARD: &str = "The clipboard holds no text.";
pub const LINK_NEEDS_AN_EXTRA: &str = "That link needs a feature that this copy of the game lacks.";
pub const NO_GAME_IN_TEXT: &str = "There is no game in that text.";

pub fn cannot_open(error: &RecordError) -> String {
    format!("Cannot open that game: {error}.")
}

pub const NO_SUCH_FILE: &str = "there is no such file";

pub fn bad_theme(file: impl std::fmt::Display, fault: &str) -> String {
    format!("Cannot use {file}: {fault}.")
}

// Why drawing has failed. The page's loader, or the terminal, tells the player.
pub const DRIVER_STOPPED: &str = "the graphics driver has stopped";
pub const DRIVER_IS_FULL: &str = "the graphics driver has run out of memory";
pub const DRIVER_CANNOT_DRAW: &str = "the graphics driver cannot draw the game";

// What only a screen reader says.
pub const GAME: &str = "Game";
pub const CANVAS: &str = "Tic-tac-toe";
pub const GAME_IS_OVER: &str = "The game is over.";
pub const NOT_YOUR_TURN: &str = "It is not your turn.";
pub const COMPUTERS_TURN: &str = "It is the computer's turn.";

/// A setting and its value, as in `Theme: Dark`.
pub fn setting(name: impl std::fmt::Display, value: impl std::fmt::Display) -> String {
    format!("{name}: {value}")
}

pub fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "On" } else { "Off" }
}

pub fn played(mark: Mark, cell: Cell) -> String {
    format!("{mark} played {cell}.")
}

pub fn taken(cell: Cell) -> String {
    format!("{cell} is taken.")
}

pub fn taken_back(cells: &[Cell]) -> String {
    format!("Took back {}.", list(cells.iter().map(Cell::to_string)))
}

pub fn number(number: usize) -> String {
    const FROM_TWO: [&str; 8] = [
        "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    let word = FROM_TWO.get(number.wrapping_sub(2));
    word.map_or(number.to_string(), |&word| word.into())
}

pub fn capital(words: &str) -> String {
    words[..1].to_uppercase() + &words[1..]
}

pub fn list(items: impl IntoIterator<Item = String>) -> String {
    match &Vec::from_iter(items)[..] {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        items => items.concat(),
    }
}
