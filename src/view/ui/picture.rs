//! The small picture that stands for a game in the picker.

use bevy::prelude::*;

use super::icons::{self, icon};
use super::put;
use crate::rules::{Mark, Variant};
use crate::view::ThemeColor;

/// A cell of a picture, and the picture's edge, in pixels.
const CELL: f32 = 18.0;
const EDGE: f32 = 5.0;

/// A game at a glance, on nine cells: `X` and `O`, `x` for a mark that fades, `#` for a small board
/// and `v` for a fall.
pub(super) fn picture(variant: Variant) -> impl Bundle {
    let cells = match variant {
        Variant::Classic => "XO. .X. O.X",
        Variant::Vanishing => "xO. .XO OX.",
        Variant::Ultimate => "X## #O# ###",
        Variant::Gravity => ".X. .vO XOX",
    };
    let at = |rect: Rect| {
        let mut node = Node::default();
        put(&mut node, rect.translate(Vec2::splat(EDGE)));
        (node, Pickable::IGNORE)
    };
    let signs = cells.replace(' ', "").into_bytes().into_iter().zip(0_u8..);
    let signs = signs.filter_map(move |(sign, index)| {
        let (paths, color) = match sign {
            b'X' => (icons::CLOSE, ThemeColor::Mark(Mark::X)),
            b'O' => (icons::RING, ThemeColor::Mark(Mark::O)),
            b'x' => (icons::CLOSE, ThemeColor::Disabled),
            b'#' => (icons::GRID, ThemeColor::Disabled),
            b'v' => (icons::CHEVRON, ThemeColor::Muted),
            _ => return None,
        };
        let middle = (vec2((index % 3).into(), (index / 3).into()) + 0.5) * CELL;
        Some((
            at(Rect::from_center_size(middle, Vec2::splat(20.0))),
            children![icon(paths, color)],
        ))
    });
    let upright = |it: f32| Rect::new(it * CELL - 1.0, 0.0, it * CELL, 3.0 * CELL);
    let level = |it: f32| Rect::new(0.0, it * CELL - 1.0, 3.0 * CELL, it * CELL);
    let rows = if variant == Variant::Gravity {
        &[3.0][..]
    } else {
        &[1.0, 2.0]
    };
    let lines = [1.0, 2.0]
        .map(upright)
        .into_iter()
        .chain(rows.iter().copied().map(level));
    let lines = lines.map(move |it| (at(it), ThemeColor::Disabled));
    let side = px(3.0 * CELL + 2.0 * EDGE);
    let square = Node {
        width: side,
        height: side,
        flex_shrink: 0.0,
        border_radius: BorderRadius::all(px(8)),
        ..default()
    };
    let parts = Children::spawn((SpawnIter(lines), SpawnIter(signs)));
    (square, ThemeColor::Background, Pickable::IGNORE, parts)
}
