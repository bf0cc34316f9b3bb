//! Draws shapes into an image, as `shape.wgsl` draws them on the screen. The UI cannot show a
//! `Shape`, and its own nodes are rounded to whole pixels, which is too coarse for a small picture.

use bevy::render::render_resource::{TextureDimension, TextureFormat};
use bevy::{image::ToExtents, math::Affine2, prelude::*};

use super::shape::{Figure, Shape};
use crate::ui::Theme;

/// A square image, on which one cell is `cell` pixels wide. The board's middle is at its middle.
pub(crate) struct Raster {
    side: u32,
    cell: f32,
    pixels: Vec<Srgba>,
}

impl Raster {
    pub(crate) fn new(side: u32, cell: f32, background: Color) -> Self {
        let pixels = vec![background.to_srgba(); (side * side) as usize];
        Self { side, cell, pixels }
    }

    /// Draws a shape over what is there. `place` is measured in cells, as on the board.
    pub(crate) fn draw(&mut self, shape: &Shape, place: Transform, theme: &Theme) {
        let middle = Vec2::splat(self.side as f32 / 2.0);
        let angle = place.rotation.to_euler(EulerRot::ZYX).0;
        let (scale, shift) = (place.scale.truncate(), place.translation.truncate());
        let to_image =
            Affine2::from_scale_angle_translation(vec2(self.cell, -self.cell), 0.0, middle)
                * Affine2::from_scale_angle_translation(scale, angle, shift);
        let to_shape = to_image.inverse();

        // Only the pixels within the shape's bounds are visited.
        let half_size = (shape.size / 2.0).max(Vec2::splat(shape.disc));
        let reach = to_image.matrix2.abs() * half_size + 1.0;
        let first = (to_image.translation - reach).as_uvec2();
        let end = (to_image.translation + reach + 1.0).as_uvec2();
        let end = end.min(UVec2::splat(self.side));

        let [color, ink] = [shape.color, shape.ink(theme)].map(Srgba::from);
        let coverage = |distance: f32| (0.5 - distance * self.cell * scale.x).clamp(0.0, 1.0);
        for y in first.y..end.y {
            for x in first.x..end.x {
                let point = to_shape.transform_point2(uvec2(x, y).as_vec2() + 0.5);
                let (edge, to_ink) = distances(shape, point);
                let paint = color.mix(&ink, coverage(to_ink)).with_alpha(1.0);
                let pixel = &mut self.pixels[(y * self.side + x) as usize];
                *pixel = pixel.mix(&paint, color.alpha * coverage(edge));
            }
        }
    }

    pub(crate) fn into_image(self) -> Image {
        let bytes = Vec::from_iter(self.pixels.iter().flat_map(|pixel| pixel.to_u8_array()));
        let size = UVec2::splat(self.side).to_extents();
        let format = TextureFormat::Rgba8UnormSrgb;
        Image::new(size, TextureDimension::D2, bytes, format, default())
    }
}

/// Returns how far a point is outside the shape, and how far outside the part in its second colour.
fn distances(shape: &Shape, point: Vec2) -> (f32, f32) {
    let arm = (shape.size.x - shape.thickness) / 2.0;
    let to_box = || {
        let beyond = point.abs() - shape.size / 2.0 + shape.radius;
        beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - shape.radius
    };
    let to_stroke = match shape.figure {
        Figure::Box if shape.thickness > 0.0 => (to_box() + shape.thickness / 2.0).abs(),
        Figure::Box => return (to_box(), f32::INFINITY),
        Figure::Holes => {
            let from_corner = point + shape.size.floor() / 2.0;
            let to_hole = (from_corner.fract_gl() - 0.5).length() - shape.disc;
            return (to_box().max(-to_hole), to_hole);
        }
        Figure::Cross => {
            let along = (point.abs().element_sum() / 2.0).min(arm);
            point.abs().distance(Vec2::splat(along))
        }
        Figure::Ring => (point.length() - arm).abs(),
    };
    let to_mark = to_stroke - shape.thickness / 2.0;
    match shape.disc > 0.0 {
        true => (point.length() - shape.disc, to_mark),
        false => (to_mark, f32::INFINITY),
    }
}
