//! The rules, with no Bevy in them but a `Reflect` derive. [`Position`] alone says which moves are
//! legal and what a move does. For what differs from game to game, it asks that game's file:
//! `classic.rs`, `vanishing.rs`, `ultimate.rs` or `gravity.rs`.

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
pub use setup::{Rules, RulesError};
pub(crate) use ultimate::SmallBoard;
pub(crate) use vanishing::LAST_MOVE;
pub use variant::Variant;
