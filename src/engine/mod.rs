//! The computer opponent. It plays every game on every board, and uses Bevy only for `Reflect`.
//!
//! Start at `searcher.rs`, which lists what a search can do. For the classic game, `choice.rs`
//! alternates between `search.rs`, which looks for a good move, and `proof.rs`, which solves the
//! game. `variants/` has the other games. `docs/engine.md` explains the terms and every file.

mod analyse;
mod cell_set;
mod cell_values;
mod choice;
mod evaluation;
mod geometry;
mod level;
mod pattern;
mod profile;
mod proof;
mod reason;
mod search;
mod search_board;
mod searcher;
mod spans;
mod survey;
mod table;
mod tactic;
mod task;
#[cfg(test)]
mod tests;
mod threats;
mod value;
mod variants;
mod verdict;

pub use analyse::Engine;
pub(crate) use cell_values::{CellValues, Proof};
pub use level::{Level, LevelError};
pub(crate) use reason::{Reason, ThreatLine};
pub(crate) use survey::Survey;
pub(crate) use tactic::Tactic;
pub use value::{Analysis, Value};
pub(crate) use verdict::{MistakeKind, Standing, Verdict};
