//! The rules of every variant, and the game record. This module needs no Bevy: the feature `bevy`
//! only adds a `Reflect` derive.
//!
//! [`Position`] alone decides which moves are legal and what a move does. What differs between the
//! variants is in `classic.rs`, `vanishing.rs`, `ultimate.rs` and `gravity.rs`.

mod cell;
mod classic;
mod gravity;
mod grid;
mod mark;
mod outcome;
mod position;
mod record;
mod setup;
mod ultimate;
mod vanishing;
mod variant;

pub use cell::{Cell, CellError};
pub use grid::Line;
pub use mark::Mark;
pub use outcome::Outcome;
pub(crate) use outcome::status;
pub use position::{IllegalMove, Position};
pub use record::RecordError;
pub(crate) use record::{MoveError, ParseError};
pub use setup::{Rules, RulesError};
pub(crate) use ultimate::SmallBoard;
pub(crate) use vanishing::LAST_MOVE;
pub use variant::Variant;
