//! The board, in the 2D world: its cells, the grid, the marks, and what picks them out.

mod cells;
mod cursor_cell;
mod grid;
mod highlights;
mod labels;
mod mark_look;
mod marks;
mod shape;
mod small_boards;
mod threats;

use bevy::prelude::*;

pub use cells::{BoardCell, BoardView, Leaving, PlacedMark};
pub(crate) use cursor_cell::CursorCell;
pub use grid::GridLine;
pub use highlights::Ghost;
pub(crate) use mark_look::DrawnAs;
pub use mark_look::MarkLook;
pub use marks::WinningLine;
pub use shape::Shape;
pub use small_boards::WonBoard;

/// The alpha of a mistake, and of the marks that are no part of a winning line.
const DIMMED: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((shape::plugin, cells::plugin, grid::plugin, marks::plugin))
        .add_plugins((highlights::plugin, labels::plugin, mark_look::plugin))
        .add_plugins((small_boards::plugin, threats::plugin));
}
