//! The computer opponent, with no Bevy in it but a `Reflect` derive. It plays on every board.
//!
//! To read it, start with `searcher.rs`, which says what a search must do. For the classic game,
//! `choice.rs` takes turns between `search.rs`, which looks for a good move, and `proof.rs`, which
//! solves the game. `variants/` has the other games. `docs/engine.md` has the whole map.

mod analyse;
mod cell_values;
mod choice;
mod evaluation;
mod foresight;
mod geometry;
mod level;
mod pairing;
mod pattern;
mod point;
mod profile;
mod proof;
mod reason;
mod search;
mod search_board;
mod searcher;
mod spans;
mod spots;
mod survey;
mod table;
mod task;
#[cfg(test)]
mod tests;
mod thinker;
mod threats;
mod value;
mod variants;
mod verdict;

pub use analyse::Engine;
pub(crate) use cell_values::{CellValues, Proof};
pub use level::{Level, LevelError};
pub(crate) use point::Point;
pub(crate) use reason::{Reason, Threat};
pub(crate) use survey::Survey;
pub use value::{Analysis, Value};
pub(crate) use verdict::{Fault, Standing, Verdict};
