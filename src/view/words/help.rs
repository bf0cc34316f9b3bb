//! Words for the help. The keys' own names come from the table of keys.

pub const HOW_TO_PLAY: &str = "How to play";

pub const TOUCH: &str = "Touch";
pub const HOW_TO_TAP: &str = "Tap where you want to play. To change your mind, slide your finger away before you lift it. Where the board is very small, tap once to choose and again to play.";
pub const HOW_TO_PINCH: &str =
    "On a large board, pinch with two fingers to zoom, and drag to move it.";

pub const PLAYING_BY_LINK: &str = "Playing by link";
pub const HOW_TO_PLAY_BY_LINK: &str = "Press the game's name, choose a game, and then A friend by link. After each move, press Send your move, and paste it into a message. Your friend opens it, plays, and sends theirs back.";

pub const KEYS: &str = "Keys";
pub const KEYS_DIGITS: &str = "Play, as a number pad";
pub const KEYS_COLUMNS: &str = "Play in that column";
pub const KEYS_ARROWS: &str = "Move the cursor";
pub const KEYS_ENTER: &str = "Play there; Space too";
pub const KEYS_TAB: &str = "Next control";
pub const KEYS_ZOOM: &str = "Zoom in, out, reset";
pub const KEYS_UNDO: &str = "Undo, redo";
pub const KEYS_OPTIONS: &str = "Options, share";
pub const KEYS_PASTE: &str = "Open a pasted game";
pub const KEYS_HELP: &str = "This page";
pub const KEYS_CLOSE: &str = "Close, or go back";
pub const KEYS_FULL_SCREEN: &str = "Full screen";
pub const KEYS_QUIT: &str = "Quit";

pub const ABOUT: &str = "About";
pub const VERSION: &str = concat!(
    "Tic-Tac-Toe, version ",
    env!("CARGO_PKG_VERSION"),
    ", is free software under the MIT licence."
);
pub const LICENCES: &str = "It is built with Bevy and other Rust libraries, under the MIT, Apache 2.0, BSD and other open licences. Its font is Inter, by the Inter Project Authors, under the SIL Open Font License 1.1.";
