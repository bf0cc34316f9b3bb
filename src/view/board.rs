//! The board's entities: a root that is scaled so that one unit is one cell, the cells, the grid.
//!
//! A resize changes the root's transform and nothing under it, so it cannot upset an animation.

use std::f32::consts::FRAC_PI_2;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{PlacedMark, Shape, Theme, layout::Layout};
use crate::rules::{Cell, Rules};

/// Depths. Blended shapes of one depth would flicker where they overlap.
pub(super) mod layer {
    pub const TINT: f32 = 1.0;
    pub const GRID: f32 = 2.0;
    pub const BAND: f32 = 3.0;
    pub const GHOST: f32 = 4.0;
    pub const MARK: f32 = 5.0;
    pub const CURSOR: f32 = 6.0;
}

/// A cell's entity: the still, invisible square that Bevy's picking hits. Its mark is its child.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardCell {
    /// Which cell it is.
    pub cell: Cell,
}

/// One of the lines between the cells: a [`Shape`] that is drawn from the left or from the top.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GridLine {
    /// How far across the board it lies, from zero at the top or left to one at the far side.
    pub across: f32,
    length: f32,
}

#[derive(Component)]
pub(super) struct BoardRoot {
    rules: Rules,
    /// In the order of [`Rules::cells`].
    cells: Vec<Entity>,
}

/// Finds the board's entities, and where they are in the 2D world.
///
/// Each method gives `None` until the board is spawned, in the first frame's
/// [`ViewSystems`](super::ViewSystems). A change of rules respawns it, with all its children.
#[derive(SystemParam)]
pub struct BoardView<'w, 's> {
    roots: Query<'w, 's, (Entity, &'static BoardRoot)>,
    children: Query<'w, 's, &'static Children>,
    marks: Query<'w, 's, (), With<PlacedMark>>,
    layout: Option<Res<'w, Layout>>,
}

impl BoardView<'_, '_> {
    /// The parent of all that is on the board. Its origin is the board's middle, and one of its
    /// units is one cell.
    pub fn root(&self) -> Option<Entity> {
        Some(self.roots.single().ok()?.0)
    }

    /// The entity with this cell's [`BoardCell`].
    pub fn cell(&self, cell: Cell) -> Option<Entity> {
        let (_, root) = self.roots.single().ok()?;
        Some(root.cells[root.rules.index(cell)?])
    }

    /// The entity with this cell's [`PlacedMark`], if it holds one.
    pub fn mark(&self, cell: Cell) -> Option<Entity> {
        let children = self.children.get(self.cell(cell)?).ok()?;
        children.iter().find(|&child| self.marks.contains(child))
    }

    /// The middle of a cell, in the 2D world: logical pixels from the middle of the window, y up.
    pub fn position(&self, cell: Cell) -> Option<Vec2> {
        let layout = self.cell(cell).and(self.layout.as_ref())?;
        Some(layout.to_world(layout.cell_rect(cell).center()))
    }

    /// The side of a cell, in logical pixels.
    pub fn cell_size(&self) -> Option<f32> {
        Some(self.root().and(self.layout.as_ref())?.cell)
    }
}

/// The middle of a cell, in the root's units.
pub(super) fn middle(rules: Rules, cell: Cell) -> Vec2 {
    Vec2::new(cell.column().into(), cell.row().into()) + 0.5 - size(rules) / 2.0
}

fn size(rules: Rules) -> Vec2 {
    Vec2::new(rules.width().into(), rules.height().into())
}

pub(super) fn spawn_board(
    mut commands: Commands,
    layout: Res<Layout>,
    old: Option<Single<(Entity, &BoardRoot)>>,
) {
    let rules = layout.rules;
    match old.as_deref() {
        Some((_, root)) if root.rules == rules => return,
        Some(&(root, _)) => commands.entity(root).despawn(),
        None => {}
    }

    let root = commands
        .spawn((
            Name::new("Board"),
            Transform::default(),
            Visibility::default(),
        ))
        .id();
    let cells = rules.cells().map(|cell| {
        // A hair more than a cell, so that no press falls between two.
        let hitbox = (
            Sprite::from_color(Color::NONE, Vec2::splat(1.001)),
            Pickable::default(),
        );
        let place = Transform::from_translation(middle(rules, cell).extend(0.0));
        let name = Name::new(cell.to_string());
        commands
            .spawn((name, BoardCell { cell }, hitbox, place, ChildOf(root)))
            .id()
    });
    let cells = cells.collect();
    commands.entity(root).insert(BoardRoot { rules, cells });

    let Vec2 {
        x: width,
        y: height,
    } = size(rules);
    let rows = (1..rules.height()).map(f32::from).map(|row| {
        (
            row / height,
            width,
            Transform::from_xyz(0.0, height / 2.0 - row, layer::GRID),
        )
    });
    let columns = (1..rules.width()).map(f32::from).map(|column| {
        let place = Transform::from_xyz(column - width / 2.0, 0.0, layer::GRID);
        (
            column / width,
            height,
            place.with_rotation(Quat::from_rotation_z(-FRAC_PI_2)),
        )
    });
    for (across, length, place) in rows.chain(columns) {
        let line = (
            GridLine { across, length },
            Shape::bar(length, 0.0, Color::NONE),
        );
        commands.spawn((Name::new("Grid line"), line, place, ChildOf(root)));
    }
}

pub(super) fn fit_board(
    layout: Res<Layout>,
    theme: Res<Theme>,
    mut root: Single<&mut Transform, With<BoardRoot>>,
    mut lines: Query<(&GridLine, &mut Shape)>,
) {
    // A line that is an odd number of pixels thick must lie on a pixel's middle.
    let thickness = layout.line_thickness();
    let nudge = (thickness / layout.pixel).round() % 2.0 * layout.pixel / 2.0;
    root.translation = layout.to_world(layout.grid.center() + nudge).extend(0.0);
    root.scale = Vec2::splat(layout.cell).extend(1.0);
    for (line, mut shape) in &mut lines {
        shape.set_if_neq(Shape::bar(
            line.length - 0.04,
            thickness / layout.cell,
            theme.lines,
        ));
    }
}
