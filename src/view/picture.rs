//! A small picture of a position, for the picker and the list of games.

use bevy::prelude::*;

use super::board::{GridPart, MarkStyle, Raster, band_behind, layer, middle};
use crate::rules::Position;
use crate::ui::{Layout, Theme, ViewStep, ViewSystems};
use crate::view::{Shape, view_of};

pub(super) fn plugin(app: &mut App) {
    let draw = draw_pictures.after(ViewStep::Restyle).in_set(ViewSystems);
    app.add_systems(Update, draw.ambiguous_with_all());
}

/// In a cell of fewer physical pixels than this, a mark is a dot.
const ROOM_FOR_A_SHAPE: f32 = 6.5;
/// Drawing takes time, so a picture has at most this many pixels a side, and is stretched if need be.
const MAX_SIDE: f32 = 384.0;

/// Shows a position in its node, which must be a square with a width in pixels.
#[derive(Component, PartialEq)]
#[require(Node, Pickable::IGNORE)]
pub(super) struct Picture(pub Position);

fn draw_pictures(
    mut commands: Commands,
    theme: Res<Theme>,
    layout: Res<Layout>,
    pictures: Query<(Entity, Ref<Picture>, &Node)>,
    mut images: ResMut<Assets<Image>>,
) {
    for (entity, picture, node) in &pictures {
        if let Val::Px(width) = node.width
            && (picture.is_changed() || theme.is_changed() || layout.is_changed())
        {
            let side = (width / layout.pixel).round().clamp(1.0, MAX_SIDE);
            let image = images.add(draw(&picture.0, &theme, side));
            commands.entity(entity).insert(ImageNode::new(image));
        }
    }
}

fn draw(position: &Position, theme: &Theme, side: f32) -> Image {
    let rules = position.rules();
    let game = view_of(rules);
    let cells = Vec2::new(rules.width().into(), rules.height().into());
    // The margin leaves room for the edge of a frame.
    let cell = side / (cells.max_element() + 0.1);
    let at = |cell, depth| Transform::from_translation(middle(rules, cell).extend(depth));

    let mut shapes = Vec::new();
    for part in game.grid(cells) {
        let mut shape = part.shape((1.0 / cell).max(0.034), theme);
        // Lines that are close together would hide the marks, so they are drawn fainter.
        if let GridPart::Line(..) = part {
            let alpha = shape.color.alpha() * (cell / 12.0).clamp(0.25, 1.0);
            shape.color.set_alpha(alpha);
        }
        shapes.push((shape, part.place()));
    }
    for (place, mark) in position.marks() {
        let alpha = match game.mark_style(position, place) {
            MarkStyle::Usual => 1.0,
            MarkStyle::Covered | MarkStyle::Fading => 0.25,
        };
        let shape = Shape::themed_mark(mark, theme, alpha);
        let shape = match cell < ROOM_FOR_A_SHAPE {
            true => Shape::bar(0.96, 0.96, shape.color),
            false => game.restyle(shape.with_stroke((1.2 / cell).max(0.1))),
        };
        shapes.push((shape, at(place, game.mark_layer())));
    }
    for (centre, mark) in game.large_marks(position) {
        let place = at(centre, layer::OVER_MARKS).with_scale(Vec3::splat(3.0));
        shapes.push((Shape::themed_mark(mark, theme, 1.0), place));
    }
    let lines = position.lines();
    shapes.extend(lines.iter().map(|line| band_behind(rules, line, theme)));

    shapes.sort_by(|(_, one), (_, other)| one.translation.z.total_cmp(&other.translation.z));
    let mut raster = Raster::new(side as u32, cell, theme.background);
    for (shape, place) in shapes {
        raster.draw(&shape, place, theme);
    }
    raster.into_image()
}
