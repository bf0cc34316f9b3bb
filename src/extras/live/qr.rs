//! A link as a QR code on the screen.

use bevy::image::{ImageSampler, ToExtents};
use bevy::prelude::*;
use bevy::render::render_resource::{TextureDimension, TextureFormat};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::language::phrase;
use crate::ui::{Caption, responsive};

/// The white border that a camera needs around the code, in the code's own squares.
const EDGE: i32 = 4;

pub(super) fn qr_node(link: &str, images: &mut Assets<Image>) -> Option<impl Bundle + use<>> {
    let image = qr_code(link)?;
    let name = Caption::spoken_only(phrase("qr-code").with("link", link));
    let size = code_size(image.width());
    Some((name, size, ImageNode::new(images.add(image))))
}

/// Draws one pixel for each square. Returns `None` if the link is too long for a QR code.
fn qr_code(link: &str) -> Option<Image> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let range = || -EDGE..code.size() + EDGE;
    let squares = range().flat_map(|y| range().map(move |x| (x, y)));
    let color = |(x, y)| match code.get_module(x, y) {
        true => [0, 0, 0, 255],
        false => [255; 4],
    };
    let side = range().len() as u32;
    let size = UVec2::splat(side).to_extents();
    let pixels = squares.flat_map(color).collect();
    let format = TextureFormat::Rgba8UnormSrgb;
    let mut image = Image::new(size, TextureDimension::D2, pixels, format, default());
    image.sampler = ImageSampler::nearest();
    Some(image)
}

/// Each square gets a whole number of the screen's pixels.
fn code_size(squares: u32) -> impl Bundle {
    responsive(move |layout, node| {
        let room = (layout.window.y - 62.0).clamp(120.0, 272.0);
        let step = squares as f32 * layout.pixel;
        let side = px((room / step).floor().max(1.0) * step);
        node.width = side;
        node.height = side;
        node.flex_shrink = 0.0;
        node.align_self = AlignSelf::Center;
    })
}
