//! What the player is told when saving fails.

pub const SAVE_IS_LATE: &str = "Saving has to wait: the disk or another window is busy.";
pub const SAVE_IS_NEWER: &str = "The save is from a newer version, so this game is not saved.";
pub const SAVE_IS_FULL: &str = "This game is not being saved: there are too many. Delete some.";
pub const DISK_IS_FULL: &str = "This game is not being saved: the disk is full.";
pub const BAD_FOLDER: &str = "This game is not being saved: its folder cannot be used.";
#[cfg(not(target_arch = "wasm32"))]
pub const NO_STORE: &str = "This game is not being saved: there is no home folder.";
#[cfg(target_arch = "wasm32")]
pub const NO_STORE: &str =
    "This game is not being saved: the browser's storage is blocked or full.";

pub fn was_large(new_name: &str) -> String {
    format!("The save was larger than 16 MiB. It is kept as {new_name}.")
}

pub fn was_damaged(new_name: &str) -> String {
    format!("The save was damaged. It is kept as {new_name}.")
}
