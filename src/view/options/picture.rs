//! The small picture of each game on the Games page.

use bevy::prelude::*;

use crate::rules::Mark;
use crate::ui::{ThemeColor, icon, icons, put, square};
use crate::view::games::GameView;

/// The size of a picture's cell, and of the margin around its grid, in pixels.
const CELL: f32 = 18.0;
const EDGE: f32 = 5.0;

/// Draws the nine signs that `GameView::picture` returns. `X` and `O` are marks, `x` is a mark that
/// is about to vanish, `#` is a small board, and `v` is an arrow that points down.
pub(super) fn picture(game: &dyn GameView) -> impl Bundle + use<> {
    let at = |rect: Rect| {
        let mut node = Node::default();
        put(&mut node, rect.translate(Vec2::splat(EDGE)));
        (node, Pickable::IGNORE)
    };
    let signs = game.picture().bytes().filter(|&sign| sign != b' ');
    let signs = signs.zip(0_u8..).filter_map(move |(sign, index)| {
        let (paths, color) = match sign {
            b'X' => (icons::CLOSE, ThemeColor::Mark(Mark::X)),
            b'O' => (icons::RING, ThemeColor::Mark(Mark::O)),
            b'x' => (icons::CLOSE, ThemeColor::Disabled),
            b'#' => (icons::GRID, ThemeColor::Disabled),
            b'v' => (icons::CHEVRON, ThemeColor::Muted),
            _ => return None,
        };
        let middle = (vec2((index % 3).into(), (index / 3).into()) + 0.5) * CELL;
        let place = at(Rect::from_center_size(middle, Vec2::splat(20.0)));
        Some((place, children![icon(paths, color)]))
    });
    let vertical = |x: f32| Rect::new(x * CELL - 1.0, 0.0, x * CELL, 3.0 * CELL);
    let horizontal = |y: f32| Rect::new(0.0, y * CELL - 1.0, 3.0 * CELL, y * CELL);
    let lines = match game.has_floor() {
        true => vec![vertical(1.0), vertical(2.0), horizontal(3.0)],
        false => [[1.0, 2.0].map(vertical), [1.0, 2.0].map(horizontal)].concat(),
    };
    let draw_line = move |line| (at(line), ThemeColor::Disabled);
    let lines = lines.into_iter().map(draw_line);
    let parts = Children::spawn((SpawnIter(lines), SpawnIter(signs)));
    let node = square(3.0 * CELL + 2.0 * EDGE, 8.0);
    (node, ThemeColor::Background, Pickable::IGNORE, parts)
}
