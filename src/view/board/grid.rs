//! The empty board: lines, or whatever else the game is played on.

use bevy::prelude::*;

use super::{cells::BoardRoot, cells::spawn_board, layer};
use crate::inspectors::ShowToInspectors;
use crate::ui::{Layout, Theme, ViewStep};
use crate::view::{Shape, Zoom, view_of};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Zoom>.or_eager(resource_changed::<Theme>);
    let fit = fit_grid.run_if(has_changed).after(spawn_board);
    app.show_to_inspectors::<GridLine>()
        .add_observer(spawn_grid)
        .add_systems(Update, fit.in_set(ViewStep::Board));
}

/// One of the board's lines: a [`Shape`] that is drawn from the left or from the top. Gomoku's star
/// points are of this kind too, and so is the whole frame of four in a row.
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct GridLine {
    /// How far across the board it lies, from zero at the top or left to one at the far side.
    pub across: f32,
}

/// One shape of an empty board. Points are in cells from the board's middle, with y up.
#[derive(Component, Clone, Copy)]
pub(crate) enum GridPart {
    Line([Vec2; 2], Weight),
    Dot(Vec2),
    /// A surface of this size, under the lines.
    Plate(Vec2),
    /// A frame that is this many cells wide and high, with a hole for each.
    Frame(Vec2),
}

#[derive(Clone, Copy)]
pub(crate) enum Weight {
    Light,
    Usual,
    Heavy,
}

/// Returns a horizontal line and a vertical one at each whole number of cells from the top left of
/// an area of this `size`, unless `weight` gives `None`. It is told how many cells lie on each side.
pub(crate) fn lines(
    size: Vec2,
    overhang: f32,
    weight: impl Fn(u8, u8) -> Option<Weight>,
) -> Vec<GridPart> {
    let end = size / 2.0 + overhang;
    let weights = |length: f32| {
        let count = length as u8;
        let all = (0..=count).map(move |before| (before, count - before));
        all.filter_map(|(before, after)| Some((f32::from(before), weight(before, after)?)))
    };
    let rows = weights(size.y).map(|(above, weight)| {
        let y = size.y / 2.0 - above;
        GridPart::Line([vec2(-end.x, y), vec2(end.x, y)], weight)
    });
    let columns = weights(size.x).map(|(left, weight)| {
        let x = left - size.x / 2.0;
        GridPart::Line([vec2(x, end.y), vec2(x, -end.y)], weight)
    });
    rows.chain(columns).collect()
}

impl GridPart {
    /// `thickness` is that of a usual line, in cells.
    pub(crate) fn shape(self, thickness: f32, theme: &Theme) -> Shape {
        match self {
            Self::Line([start, end], weight) => {
                // A heavy line is an odd multiple of a usual one, so its edges stay on whole pixels.
                let (thickness, color) = match weight {
                    Weight::Light => (thickness, theme.lines.with_alpha(0.5)),
                    Weight::Usual => (thickness, theme.lines),
                    Weight::Heavy => (3.0 * thickness, theme.lines),
                };
                Shape::bar(start.distance(end) + thickness, thickness, color)
            }
            Self::Dot(_) => {
                let size = (6.0 * thickness).clamp(0.2, 0.36);
                Shape::bar(size, size, theme.lines)
            }
            Self::Plate(size) => Shape::plate(size, theme.surface),
            Self::Frame(cells) => Shape::holes(cells, theme.lines.mix(&theme.background, 0.45)),
        }
    }

    pub(crate) fn place(self) -> Transform {
        match self {
            Self::Line([start, end], weight) => {
                let depth = layer::GRID + 0.1 * f32::from(weight as u8);
                Transform::from_translation(start.midpoint(end).extend(depth))
                    .with_rotation(Quat::from_rotation_z((end - start).to_angle()))
            }
            Self::Dot(point) => Transform::from_translation(point.extend(layer::GRID + 0.3)),
            Self::Plate(_) => Transform::from_xyz(0.0, 0.0, layer::PLATE),
            Self::Frame(_) => Transform::from_xyz(0.0, 0.0, layer::GRID),
        }
    }

    fn as_line(self, cells: Vec2) -> Option<GridLine> {
        let across = match self {
            Self::Line([start, end], _) if start.y == end.y => 0.5 - start.y / cells.y,
            Self::Line([start, _], _) => 0.5 + start.x / cells.x,
            Self::Dot(_) => 1.0,
            Self::Frame(_) => 0.0,
            Self::Plate(_) => return None,
        };
        Some(GridLine { across })
    }
}

/// This observer runs whenever a board is spawned. [`fit_grid`] then sets thickness and colour.
fn spawn_grid(root: On<Add, BoardRoot>, mut commands: Commands, layout: Res<Layout>) {
    for part in view_of(layout.rules).grid(layout.cells()) {
        let shape = (Shape::bar(0.0, 0.0, Color::NONE), part.place());
        let mut entity = commands.spawn((Name::new("Grid"), part, shape, ChildOf(root.entity)));
        if let Some(line) = part.as_line(layout.cells()) {
            entity.insert(line);
        }
    }
}

fn fit_grid(zoom: Res<Zoom>, theme: Res<Theme>, mut parts: Query<(&GridPart, &mut Shape)>) {
    let thickness = zoom.line_thickness() / zoom.cell();
    for (part, mut shape) in &mut parts {
        shape.set_if_neq(part.shape(thickness, &theme));
    }
}
