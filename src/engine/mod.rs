//! The computer opponent. It plays every game on every board, and uses Bevy only for `Reflect`.
//!
//! Start at `searcher.rs`, which lists what a game's search can do. `deepening.rs` alternates
//! between a search for a good move and one that solves the game: for the classic game, `search.rs`
//! and `proof.rs`. `network/` guides that search at Gomoku. `variants/` has the other games, and
//! `worker.rs` runs searches for the screen. `docs/engine.md` explains the terms and every file.

mod analyse;
mod assets;
mod best_move;
mod budget;
mod cell_set;
mod cell_values;
mod choice;
mod deepening;
mod evaluation;
mod forced_win;
mod four_in_a_row;
mod geometry;
mod guide;
mod lane_marks;
mod level;
mod messages;
mod move_order;
mod network;
mod pattern;
mod profile;
mod proof;
mod pruning;
mod reason;
mod search;
mod search_board;
mod searcher;
mod spans;
mod survey;
mod table;
mod tactic;
#[cfg(test)]
mod tests;
mod threats;
#[cfg(feature = "tools")]
#[doc(hidden)]
pub mod tools;
mod value;
mod variants;
mod verdict;
#[cfg(all(feature = "worker", target_arch = "wasm32"))]
mod web_worker;
mod worker;

pub use analyse::Engine;
pub(crate) use cell_values::{CellValues, Proof};
pub(crate) use forced_win::ForcedWin;
pub(crate) use four_in_a_row::board::is_four_in_a_row;
pub use level::{Level, LevelError};
pub(crate) use messages::{Question, Report, Request, SearchId, Wanted};
pub(crate) use reason::{Reason, ThreatLine};
pub(crate) use survey::Survey;
pub(crate) use tactic::Tactic;
pub use value::{Analysis, Value};
pub(crate) use verdict::{MistakeKind, Standing, Verdict};
pub(crate) use worker::Worker;
