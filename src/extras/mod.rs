//! The parts that the game can do without. Each is one folder, and registers its own buttons, keys,
//! panels and part of the save. Outside this folder, only `plugins.rs` and `prelude.rs` name them.

pub(crate) mod live;
pub(crate) mod opponent;
pub(crate) mod puzzles;
pub(crate) mod save;
pub(crate) mod sound;
pub(crate) mod study;
