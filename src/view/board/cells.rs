//! Spawns the board: a root entity, and under it one entity for each cell.
//!
//! An entity is an id with values attached to it, which are called components. A cell's entity is
//! an invisible square. Bevy's hit testing, called picking, reports the square that is pressed, and
//! `input/press.rs` turns that press into a move. The root is scaled so that its children measure
//! lengths in cells. A resize or a zoom changes only the root, so it cannot disturb an animation.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::input_focus::tab_navigation::{TabGroup, TabIndex};
use bevy::{picking::hover::Hovered, prelude::*};

use crate::game::Board;
use crate::inspectors::ShowToInspectors;
use crate::rules::{Cell, Rules};
use crate::ui::{Layout, ViewStep};
use crate::view::{Zoom, view_of};

pub(super) fn plugin(app: &mut App) {
    // A `Startup` system runs once, and an `Update` system in each frame that `run_if` allows.
    // `chain` runs systems in order, and `in_set` puts them in a named step of the frame.
    // The `Zoom` resource says where the board is in the window and how large its cells are. It
    // also changes with the window's size and with the rules, so it is the only trigger needed.
    let fit = (spawn_board, fit_board).chain().in_set(ViewStep::Board);
    app.show_to_inspectors::<BoardCell>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, fit.run_if(resource_changed::<Zoom>));
}

/// The component of a cell's entity, an invisible square. The cell's X or O is a child entity.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[require(Hovered)]
#[non_exhaustive]
pub struct BoardCell {
    /// Which cell it is.
    pub cell: Cell,
}

/// The component of the cells' parent. It records the rules that they were spawned for.
#[derive(Component)]
pub(super) struct BoardRoot {
    pub rules: Rules,
    /// The cells' entities, in reading order.
    pub cells: Vec<Entity>,
}

/// Spawns the board in the first frame, and replaces it whenever a game has other rules.
/// `Commands` spawns and despawns entities, and `Single` finds the one with the given components.
pub(super) fn spawn_board(
    mut commands: Commands,
    board: Res<Board>,
    old: Option<Single<(Entity, &BoardRoot)>>,
) {
    let rules = board.rules();
    match old.as_deref() {
        Some((_, root)) if root.rules == rules => return,
        Some(&(root, _)) => commands.entity(root).despawn(),
        None => {}
    }

    // The Tab key reaches the board after the rows above it, and stops at its middle cell.
    let root = (Name::new("Board"), Transform::default(), TabGroup::new(4));
    let root = commands.spawn((root, Visibility::default())).id();
    let tab_stop = Cell::new(rules.width() / 2, rules.height() / 2);
    let cells = rules.cells().map(|cell| {
        // The square is slightly larger than its cell, so that no press falls between two.
        let hitbox = Sprite::from_color(Color::NONE, Vec2::splat(1.001));
        let place = Transform::from_translation(middle(rules, cell).extend(0.0));
        // `NoFrustumCulling` makes Bevy treat the cell as visible even when it is off the screen.
        commands
            .spawn((BoardCell { cell }, hitbox, Pickable::default(), place))
            .insert((Name::new(cell.to_string()), NoFrustumCulling, ChildOf(root)))
            .insert_if(TabIndex(0), || cell == tab_stop)
            .id()
    });
    let cells = cells.collect();
    commands.entity(root).insert(BoardRoot { rules, cells });
}

/// Returns the middle of a cell, in cells from the middle of the board.
pub(crate) fn middle(rules: Rules, cell: Cell) -> Vec2 {
    let size = Vec2::new(rules.width().into(), rules.height().into());
    Vec2::new(cell.column().into(), cell.row().into()) + 0.5 - size / 2.0
}

fn spawn_camera(mut commands: Commands) {
    // Multisampling is off, because the shapes and the UI smooth their own edges.
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off));
}

/// Moves and scales the root so that the board fills its place in the window.
fn fit_board(
    layout: Res<Layout>,
    zoom: Res<Zoom>,
    mut root: Single<&mut Transform, With<BoardRoot>>,
) {
    // A grid line is sharp only if it covers whole pixels, so the board may move by half a pixel.
    let nudge = zoom.nudge(view_of(layout.rules).grid_inset());
    // The layout measures from the window's top left corner, and the 2D world from its middle.
    root.translation = layout.to_world(zoom.grid().center() + nudge).extend(0.0);
    root.scale = Vec2::splat(zoom.cell()).extend(1.0);
}
