//! The rules, with no Bevy in them but a `Reflect` derive. [`Position`] alone says which moves are
//! legal and what a move does.

mod cell;
mod grid;
mod mark;
mod outcome;
mod position;
mod record;
mod variant;

pub use cell::{Cell, CellError};
pub use grid::Line;
pub use mark::Mark;
pub use outcome::Outcome;
pub(crate) use outcome::status;
pub use position::{IllegalMove, Position};
pub use record::RecordError;
pub use variant::{Rules, RulesError};
