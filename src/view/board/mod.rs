//! The board, in the 2D world: its cells, the grid, the marks and the highlights.

mod board_view;
mod cells;
mod grid;
mod highlights;
mod labels;
mod mark_look;
mod marks;
mod raster;
mod shape;

use bevy::prelude::*;

pub use board_view::{BoardView, Leaving, PlacedMark};
pub(super) use grid::{GridPart, Weight, lines};
pub(crate) use mark_look::TakesMarkLook;
pub(super) use marks::{MarkStyle, band_behind, bar_along};
pub use {cells::BoardCell, grid::GridLine, highlights::Ghost, mark_look::MarkLook};
pub(super) use {cells::middle, highlights::Highlights, raster::Raster};
pub use {marks::WinningLine, shape::Shape};

/// The alpha of a move that a review calls a mistake, and of the marks outside a winning line.
pub(super) const DIMMED: f32 = 0.4;

/// The z coordinate of each kind of shape. Transparent shapes with the same z would flicker.
pub(super) mod layer {
    pub const PLATE: f32 = 1.0;
    pub const TINT: f32 = 1.3;
    /// A mark in a game whose grid is a frame in front of the marks.
    pub const BEHIND_GRID: f32 = 1.9;
    pub const GRID: f32 = 2.0;
    pub const OVER_GRID: f32 = 2.5;
    pub const BAND: f32 = 3.0;
    pub const THREAT: f32 = 3.2;
    pub const GHOST: f32 = 4.0;
    pub const MARK: f32 = 5.0;
    pub const OVER_MARKS: f32 = 5.5;
    pub const CURSOR: f32 = 6.0;
}

use crate::inspectors::ShowToInspectors;

pub(super) fn plugin(app: &mut App) {
    app.show_to_inspectors::<PlacedMark>()
        .show_to_inspectors::<Leaving>()
        .add_plugins((shape::plugin, cells::plugin, grid::plugin, marks::plugin))
        .add_plugins((highlights::plugin, labels::plugin, mark_look::plugin));
}
