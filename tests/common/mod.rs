//! What the test binaries `game` and `without_bevy` share. Nothing here needs Bevy.

#![allow(dead_code, reason = "each binary uses only a part")]

mod positions;
#[cfg(feature = "cli")]
pub mod program;
mod properties;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use tictactoe::rules::Cell;

pub use positions::*;
pub use properties::*;

pub const X_TURN: &str = "Player X's Turn";
pub const O_TURN: &str = "Player O's Turn";
pub const X_WINS: &str = "Player X Wins!";
pub const O_WINS: &str = "Player O Wins!";
pub const TIED: &str = "Tie Game! Game Over!";

/// X wins on the bottom row.
pub const WIN: &str = "c1 a3 b1 b3 a1";
pub const TIE: &str = "b2 a3 c3 a1 a2 c2 b3 b1 c1";

/// Vanishing, ultimate and gravity, with and without misère. The gravity boards include some that
/// fit in one word of the engine's bits and some that need several.
pub const BOARDS: [&str; 10] = [
    "vanishing",
    "vanishing misere",
    "ultimate",
    "ultimate misere",
    "gravity",
    "gravity misere",
    "4x4x3 gravity",
    "3x8x5 gravity",
    "8x7x5 gravity",
    "9x7x6 gravity misere",
];

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// Each is `4x4x3 b2 a3 c1`. The page's tests read the same file.
pub fn shared_records() -> Vec<String> {
    serde_json::from_str(include_str!("../shared-records.json")).unwrap()
}

/// A folder for one test. It does not exist at first, and is removed at the end.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new() -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let name = format!("{}-{}", std::process::id(), COUNT.fetch_add(1, Relaxed));
        Self(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name))
    }

    pub fn holding(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        fs::create_dir_all(&folder.0).unwrap();
        fs::write(folder.0.join(name), bytes).unwrap();
        folder
    }

    pub fn read(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.0.join(name)).ok()
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}
