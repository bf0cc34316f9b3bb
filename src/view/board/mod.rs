//! The board, in the 2D world: its cells, the grid, the marks and the highlights.

mod board_view;
mod cells;
mod grid;
mod highlights;
mod labels;
mod mark_look;
mod marks;
mod shape;

use bevy::prelude::*;

pub use board_view::{BoardView, Leaving, PlacedMark};
pub(crate) use mark_look::TakesMarkLook;
pub use {cells::BoardCell, grid::GridLine, highlights::Ghost, mark_look::MarkLook};
pub(super) use {grid::Weight, highlights::Highlights, marks::MarkStyle, marks::bar_along};
pub use {marks::WinningLine, shape::Shape};

/// The alpha of a move that a review calls a mistake, and of the marks outside a winning line.
pub(super) const DIMMED: f32 = 0.4;

/// The z coordinate of each kind of shape. Transparent shapes with the same z would flicker.
pub(super) mod layer {
    pub const TINT: f32 = 1.0;
    pub const GRID: f32 = 2.0;
    pub const BAND: f32 = 3.0;
    pub const THREAT: f32 = 3.2;
    pub const GHOST: f32 = 4.0;
    pub const MARK: f32 = 5.0;
    pub const OVER_MARKS: f32 = 5.5;
    pub const CURSOR: f32 = 6.0;
}

pub(super) fn plugin(app: &mut App) {
    app.register_type::<PlacedMark>()
        .register_type::<Leaving>()
        .add_plugins((shape::plugin, cells::plugin, grid::plugin, marks::plugin))
        .add_plugins((highlights::plugin, labels::plugin, mark_look::plugin));
}
