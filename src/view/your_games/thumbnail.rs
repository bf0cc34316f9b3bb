//! A small picture of a game's board. It is an image, because its marks can be too small for UI
//! nodes, which Bevy rounds to whole pixels.

use std::sync::Arc;

use bevy::render::render_resource::{TextureDimension, TextureFormat};
use bevy::{image::ToExtents, prelude::*};

use crate::game::session::Game;
use crate::rules::{Cell, Mark, Position};
use crate::ui::{Theme, ThemeColor, square};

/// The image's side, and the margin round it, in logical pixels.
const SIDE: f32 = 48.0;
const MARGIN: f32 = 4.0;

/// In a cell of fewer physical pixels than this, a mark is a dot.
const ROOM_FOR_A_SHAPE: f32 = 6.5;

/// Marks the node that gets the image, once its row is near the view.
#[derive(Component)]
pub(super) struct Thumbnail {
    pub game: Arc<Game>,
    /// Its place in the list.
    pub index: usize,
}

/// The nodes for a thumbnail. It has a visible frame if its game is the one on the board.
pub(super) fn thumbnail(game: Arc<Game>, index: usize, is_on_board: bool) -> impl Bundle {
    let centring = |side, radius| Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..square(side, radius)
    };
    let frame = match is_on_board {
        true => ThemeColor::Text,
        false => ThemeColor::Background,
    };
    let image = (Thumbnail { game, index }, square(SIDE, 0.0));
    let image = children![(image, Pickable::IGNORE)];
    let inner = centring(SIDE + MARGIN, 6.0);
    let inner = (inner, ThemeColor::Background, Pickable::IGNORE, image);
    let outer = centring(SIDE + 2.0 * MARGIN, 8.0);
    (outer, frame, Pickable::IGNORE, children![inner])
}

/// Draws a position, pixel by pixel. `pixel` is the size of a physical pixel, in logical ones.
pub(super) fn draw(position: &Position, theme: &Theme, pixel: f32) -> Image {
    let side = (SIDE / pixel).round().clamp(1.0, 4.0 * SIDE) as u32;
    let rules = position.rules();
    let cells = Vec2::new(rules.width().into(), rules.height().into());
    let cell = side as f32 / cells.max_element();
    let corner = (side as f32 - cells * cell) / 2.0;
    let [background, lines] = [theme.background, theme.lines].map(Srgba::from);

    let color_at = |point: Vec2| {
        // `place` is measured in cells, from the board's top left.
        let place = (point - corner) / cell;
        if place.min_element() < 0.0 || place.cmpge(cells).any() {
            return background;
        }
        let nearest_line = place.round().clamp(Vec2::ONE, cells - 1.0);
        let to_line = (place - nearest_line).abs().min_element() * cell;
        let strength = (cell / 12.0).clamp(0.25, 1.0);
        let color = background.mix(&lines, coverage(to_line - 0.5) * strength);

        let from_middle = (place.fract() - 0.5) * cell;
        let row = cells.y - 1.0 - place.y.floor();
        let mark = position.get(Cell::new(place.x as u8, row as u8));
        mark.map_or(color, |mark| {
            let ink = Srgba::from(theme.mark(mark));
            color.mix(&ink, coverage(distance_to_mark(mark, from_middle, cell)))
        })
    };
    let pixels = (0..side).flat_map(|y| (0..side).map(move |x| uvec2(x, y).as_vec2() + 0.5));
    let bytes = Vec::from_iter(pixels.flat_map(|point| color_at(point).to_u8_array()));
    let size = UVec2::splat(side).to_extents();
    let format = TextureFormat::Rgba8UnormSrgb;
    Image::new(size, TextureDimension::D2, bytes, format, default())
}

/// Returns how far a point is outside a mark, in a cell of this size, all in physical pixels.
fn distance_to_mark(mark: Mark, from_middle: Vec2, cell: f32) -> f32 {
    let half_stroke = (cell * 0.07).max(0.6);
    match mark {
        _ if cell < ROOM_FOR_A_SHAPE => from_middle.length() - cell * 0.48,
        Mark::X => {
            let point = from_middle.abs();
            let along = ((point.x + point.y) / 2.0).min(cell * 0.24);
            point.distance(Vec2::splat(along)) - half_stroke
        }
        Mark::O => (from_middle.length() - cell * 0.27).abs() - half_stroke,
    }
}

/// How much of a pixel a shape covers, if the pixel's middle is this far outside it.
fn coverage(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}
