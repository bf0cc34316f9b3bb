//! The computer opponent, with no Bevy in it but a `Reflect` derive. It plays on every board.
//!
//! To read it, start with `choice.rs`, which takes turns between the two searches: `search.rs`
//! looks for a good move, and `proof.rs` solves the game. `docs/engine.md` has the whole map.

mod analyse;
mod cell_values;
mod choice;
mod evaluation;
mod geometry;
mod level;
mod pairing;
mod pattern;
mod profile;
mod proof;
mod reason;
mod search;
mod search_board;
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
mod verdict;

pub use analyse::Engine;
pub(crate) use cell_values::{CellValues, Proof};
pub use level::{Level, LevelError};
pub(crate) use reason::{Point, Reason, Threat};
pub(crate) use survey::Survey;
pub use value::{Analysis, Value};
pub(crate) use verdict::{Fault, Standing, Verdict};
