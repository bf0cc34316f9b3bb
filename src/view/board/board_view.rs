//! How a plugin finds the entities on the board.

use bevy::{ecs::system::SystemParam, prelude::*, ui::ComputedUiRenderTargetInfo as WindowInfo};

use super::cells::BoardRoot;
use crate::rules::{Cell, Mark};
use crate::{ui::Layout, view::Zoom};

/// A mark on the screen: a [`Shape`](super::Shape), and a child of its cell's entity.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct PlacedMark {
    /// The cell that the mark is in.
    pub cell: Cell,
    /// Whether it is an X or an O.
    pub mark: Mark,
}

/// A copy of something that has just left the board. It is at rest in the place, size and opacity
/// that the original was last drawn with. The copy is despawned when it has no animation, so it is
/// never seen unless it is given one in its first frame.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub enum Leaving {
    /// A mark: removed from the board, or hidden by a step back in a review.
    Mark(PlacedMark),
    /// The [`Ghost`](crate::view::Ghost).
    Ghost,
    /// A [`WinningLine`](crate::view::WinningLine).
    WinningLine,
}

/// Finds the board's entities, and where they are in the 2D world.
///
/// Each method gives `None` until the board is spawned, in the first frame's
/// [`ViewSystems`](crate::view::ViewSystems). A change of rules respawns it, with all its children.
#[derive(SystemParam)]
pub struct BoardView<'w, 's> {
    roots: Query<'w, 's, (Entity, &'static BoardRoot)>,
    children: Query<'w, 's, &'static Children>,
    marks: Query<'w, 's, (), With<PlacedMark>>,
    leaving: Query<'w, 's, &'static Leaving>,
    nodes: Query<'w, 's, (&'static UiGlobalTransform, &'static WindowInfo)>,
    layout: Option<Res<'w, Layout>>,
    zoom: Option<Res<'w, Zoom>>,
}

impl BoardView<'_, '_> {
    /// The parent of everything on the board. Its origin is the middle of the board, and its unit
    /// of length is one cell.
    pub fn root(&self) -> Option<Entity> {
        Some(self.roots.single().ok()?.0)
    }

    /// The entity with this cell's [`BoardCell`](super::BoardCell).
    pub fn cell(&self, cell: Cell) -> Option<Entity> {
        let (_, root) = self.roots.single().ok()?;
        Some(root.cells[root.rules.index(cell)?])
    }

    /// The entity with this cell's [`PlacedMark`], if it holds one.
    pub fn mark(&self, cell: Cell) -> Option<Entity> {
        let children = self.children.get(self.cell(cell)?).ok()?;
        children.iter().find(|&child| self.marks.contains(child))
    }

    /// The [`Leaving`] copy of the mark that last left this cell, until that copy is despawned. A
    /// change of rules replaces the whole board, and leaves no copies.
    pub fn leaving_mark(&self, cell: Cell) -> Option<Entity> {
        let children = self.children.get(self.cell(cell)?).ok()?;
        let is_mark = |&child: &Entity| matches!(self.leaving.get(child), Ok(Leaving::Mark(_)));
        children.iter().rfind(is_mark)
    }

    /// The middle of a cell, in the 2D world: logical pixels from the middle of the window, y up.
    /// It follows the zoom, so it may be off the screen.
    pub fn position(&self, cell: Cell) -> Option<Vec2> {
        let layout = self.cell(cell).and(self.layout.as_ref())?;
        Some(layout.to_world(self.zoom.as_ref()?.cell_rect(cell).center()))
    }

    /// The middle of a UI node, such as a score card, in the units of [`position`](Self::position).
    /// It is where the node was last drawn.
    pub fn node_position(&self, node: Entity) -> Option<Vec2> {
        let (place, window) = self.nodes.get(node).ok()?;
        let layout = self.layout.as_ref()?;
        // A node's scale factor includes the scale of the UI.
        Some(layout.to_world(place.translation * layout.scale / window.scale_factor()))
    }

    /// The side of a cell, in logical pixels. It follows the zoom.
    pub fn cell_size(&self) -> Option<f32> {
        Some(self.root().and(self.zoom.as_ref())?.cell())
    }
}
