//! The rules of the game, with no Bevy in them: marks, cells, lines, positions and the game record.

mod cell;
mod grid;
mod mark;
mod outcome;
mod position;
mod record;
mod variant;

pub use cell::{Cell, CellError};
pub(crate) use grid::Grid;
pub use grid::Line;
pub use mark::Mark;
pub use outcome::Outcome;
pub(crate) use outcome::status;
pub use position::{IllegalMove, Position};
pub use record::RecordError;
pub use variant::{Rules, RulesError};
