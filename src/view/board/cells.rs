//! The board's root, which is scaled so that one unit is one cell, and the cells under it.
//!
//! A resize or a zoom changes the root's transform and nothing under it, so it cannot upset an animation.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::input_focus::tab_navigation::{TabGroup, TabIndex};
use bevy::ui::ComputedUiRenderTargetInfo;
use bevy::{ecs::system::SystemParam, prelude::*};

use super::Shape;
use crate::rules::{Cell, Mark, Rules, Variant};
use crate::view::{Layout, ViewStep, Zoom};

pub(super) fn plugin(app: &mut App) {
    let fit = (spawn_board, fit_board).chain().in_set(ViewStep::Board);
    app.register_type::<BoardCell>()
        .register_type::<PlacedMark>()
        .register_type::<Leaving>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, fit.run_if(resource_changed::<Zoom>));
}

/// Depths. Blended shapes of one depth would flicker where they overlap.
pub(super) mod layer {
    pub const TINT: f32 = 1.0;
    pub const GRID: f32 = 2.0;
    pub const BAND: f32 = 3.0;
    pub const THREAT: f32 = 3.2;
    pub const GHOST: f32 = 4.0;
    pub const MARK: f32 = 5.0;
    pub const WON_BOARD: f32 = 5.5;
    pub const CURSOR: f32 = 6.0;
}

/// A cell's entity: the still, invisible square that Bevy's picking hits. Its mark is its child.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct BoardCell {
    /// Which cell it is.
    pub cell: Cell,
}

/// A mark on the screen: a [`Shape`], and a child of its cell's entity.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct PlacedMark {
    /// Where it stands.
    pub cell: Cell,
    /// Whose it is.
    pub mark: Mark,
}

/// A copy of something that has just left the board, in its place and its last
/// [`Pose`](crate::view::Pose). It lasts as long as it is animated, so one that is given no
/// animation in its first frame is never seen.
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

#[derive(Component)]
pub(super) struct BoardRoot {
    rules: Rules,
    /// In the order of [`Rules::cells`].
    cells: Vec<Entity>,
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
    nodes: Query<
        'w,
        's,
        (
            &'static UiGlobalTransform,
            &'static ComputedUiRenderTargetInfo,
        ),
    >,
    layout: Option<Res<'w, Layout>>,
    zoom: Option<Res<'w, Zoom>>,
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

    /// The [`Leaving`] copy of the mark that last left this cell, while it lasts. Marks that go
    /// with their whole board, at a change of rules, have none.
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
        Some(
            self.layout
                .as_ref()?
                .to_world(place.translation / window.scale_factor()),
        )
    }

    /// The side of a cell, in logical pixels. It follows the zoom.
    pub fn cell_size(&self) -> Option<f32> {
        Some(self.root().and(self.zoom.as_ref())?.cell())
    }
}

/// The middle of a cell, in the root's units.
pub(super) fn middle(rules: Rules, cell: Cell) -> Vec2 {
    let size = Vec2::new(rules.width().into(), rules.height().into());
    Vec2::new(cell.column().into(), cell.row().into()) + 0.5 - size / 2.0
}

/// A bar with round ends that lies over a run of cells, and its place at the depth of a band.
pub(super) fn bar_along(
    rules: Rules,
    ends: [Cell; 2],
    breadth: f32,
    color: Color,
) -> (Shape, Transform) {
    let [start, end] = ends.map(|cell| middle(rules, cell));
    // A line of ultimate's large board lies over whole small boards.
    let is_large = rules.variant() == Variant::Ultimate && start.distance(end) > 3.0;
    let breadth = if is_large { 3.0 * breadth } else { breadth };
    let place = Transform::from_translation(start.midpoint(end).extend(layer::BAND))
        .with_rotation(Quat::from_rotation_z((end - start).to_angle()));
    (
        Shape::bar(start.distance(end) + breadth, breadth, color),
        place,
    )
}

fn spawn_camera(mut commands: Commands) {
    // Shapes and UI smooth their own edges.
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off));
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

    // Tab comes to the board after what is above it. It stops at one cell, at first the middle one.
    let root = (Name::new("Board"), Transform::default(), TabGroup::new(4));
    let root = commands.spawn((root, Visibility::default())).id();
    let tab_stop = Cell::new(rules.width() / 2, rules.height() / 2);
    let cells = rules.cells().map(|cell| {
        // A hair more than a cell, so that no press falls between two.
        let hitbox = Sprite::from_color(Color::NONE, Vec2::splat(1.001));
        let place = Transform::from_translation(middle(rules, cell).extend(0.0));
        commands
            .spawn((BoardCell { cell }, hitbox, Pickable::default(), place))
            .insert((Name::new(cell.to_string()), NoFrustumCulling, ChildOf(root)))
            .insert_if(TabIndex(0), || cell == tab_stop)
            .id()
    });
    let cells = cells.collect();
    commands.entity(root).insert(BoardRoot { rules, cells });
}

fn fit_board(
    layout: Res<Layout>,
    zoom: Res<Zoom>,
    mut root: Single<&mut Transform, With<BoardRoot>>,
) {
    // A line that is an odd number of pixels thick must lie on a pixel's middle.
    let nudge = (zoom.line_thickness() / layout.pixel).round() % 2.0 * layout.pixel / 2.0;
    root.translation = layout.to_world(zoom.grid().center() + nudge).extend(0.0);
    root.scale = Vec2::splat(zoom.cell()).extend(1.0);
}
