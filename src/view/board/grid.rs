//! The lines between the cells.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{cells::BoardRoot, cells::spawn_board, layer};
use crate::ui::{Layout, Theme, ViewStep};
use crate::view::{Shape, Zoom, view_of};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Zoom>.or_eager(resource_changed::<Theme>);
    let fit = fit_grid.run_if(has_changed).after(spawn_board);
    app.register_type::<GridLine>()
        .add_observer(spawn_grid)
        .add_systems(Update, fit.in_set(ViewStep::Board));
}

/// One of the lines between the cells: a [`Shape`] that is drawn from the left or from the top.
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct GridLine {
    /// How far across the board it lies, from zero at the top or left to one at the far side.
    pub across: f32,
    length: f32,
    weight: Weight,
}

#[derive(Clone, Copy, Debug, PartialEq, Reflect)]
pub(crate) enum Weight {
    Light,
    Usual,
    Heavy,
}

/// This observer runs whenever a board is spawned. [`fit_grid`] then sets thickness and colour.
fn spawn_grid(root: On<Add, BoardRoot>, mut commands: Commands, layout: Res<Layout>) {
    let size = layout.cells();
    let game = view_of(layout.rules);
    let mut spawn = |across, length, weight, mut place: Transform| {
        place.translation.z = layer::GRID + 0.1 * f32::from(weight as u8);
        let shape = (Shape::bar(length, 0.0, Color::NONE), place);
        let line = GridLine {
            across,
            length,
            weight,
        };
        commands.spawn((Name::new("Grid line"), line, shape, ChildOf(root.entity)));
    };
    for row in 1..layout.rules.height() {
        let place = Transform::from_xyz(0.0, size.y / 2.0 - f32::from(row), 0.0);
        spawn(f32::from(row) / size.y, size.x, game.row_line(row), place);
    }
    if game.has_floor() {
        let place = Transform::from_xyz(0.0, -size.y / 2.0, 0.0);
        spawn(1.0, size.x, Weight::Heavy, place);
    }
    for column in 1..layout.rules.width() {
        let x = f32::from(column);
        let place = Transform::from_xyz(x - size.x / 2.0, 0.0, 0.0)
            .with_rotation(Quat::from_rotation_z(-FRAC_PI_2));
        spawn(x / size.x, size.y, game.column_line(column), place);
    }
}

fn fit_grid(zoom: Res<Zoom>, theme: Res<Theme>, mut lines: Query<(&GridLine, &mut Shape)>) {
    let thickness = zoom.line_thickness() / zoom.cell();
    for (line, mut shape) in &mut lines {
        // A heavy line is an odd multiple of the usual thickness, so its edges stay on whole
        // pixels.
        let (times, color) = match line.weight {
            Weight::Light => (1.0, theme.lines.with_alpha(0.5)),
            Weight::Usual => (1.0, theme.lines),
            Weight::Heavy => (3.0, theme.lines),
        };
        shape.set_if_neq(Shape::bar(line.length - 0.04, times * thickness, color));
    }
}
