//! The lines between the cells.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::Shape;
use super::cells::{BoardRoot, layer, spawn_board};
use crate::rules::Variant;
use crate::view::{Layout, Theme, ViewStep, Zoom};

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

/// Heavy lines part ultimate's small boards, and make gravity's floor.
#[derive(Clone, Copy, Debug, PartialEq, Reflect)]
enum Weight {
    Light,
    Usual,
    Heavy,
}

fn spawn_grid(root: On<Add, BoardRoot>, mut commands: Commands, layout: Res<Layout>) {
    let [width, height] = [layout.rules.width(), layout.rules.height()].map(f32::from);
    let variant = layout.rules.variant();
    let mut spawn = |across, length, weight, mut place: Transform| {
        place.translation.z += 0.1 * f32::from(weight as u8);
        let shape = (Shape::bar(length, 0.0, Color::NONE), place);
        let line = (
            Name::new("Grid line"),
            GridLine {
                across,
                length,
                weight,
            },
        );
        commands.spawn((line, shape, ChildOf(root.entity)));
    };
    let weight = |number: f32, is_row| match variant {
        Variant::Ultimate if number % 3.0 == 0.0 => Weight::Heavy,
        Variant::Ultimate => Weight::Light,
        Variant::Gravity if is_row && number == height => Weight::Heavy,
        Variant::Gravity if is_row => Weight::Light,
        _ => Weight::Usual,
    };
    let floors = u8::from(variant == Variant::Gravity);
    for row in (1..layout.rules.height() + floors).map(f32::from) {
        let place = Transform::from_xyz(0.0, height / 2.0 - row, layer::GRID);
        spawn(row / height, width, weight(row, true), place);
    }
    for column in (1..layout.rules.width()).map(f32::from) {
        let place = Transform::from_xyz(column - width / 2.0, 0.0, layer::GRID);
        let downward = Quat::from_rotation_z(-FRAC_PI_2);
        spawn(
            column / width,
            height,
            weight(column, false),
            place.with_rotation(downward),
        );
    }
}

fn fit_grid(zoom: Res<Zoom>, theme: Res<Theme>, mut lines: Query<(&GridLine, &mut Shape)>) {
    let thickness = zoom.line_thickness() / zoom.cell();
    for (line, mut shape) in &mut lines {
        // An odd multiple keeps a line on whole pixels.
        let (times, color) = match line.weight {
            Weight::Light => (1.0, theme.lines.with_alpha(0.5)),
            Weight::Usual => (1.0, theme.lines),
            Weight::Heavy => (3.0, theme.lines),
        };
        shape.set_if_neq(Shape::bar(line.length - 0.04, times * thickness, color));
    }
}
