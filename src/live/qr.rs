//! A link as a QR code on the screen.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::view::ui::{Caption, responsive};
use crate::view::words;

/// The white edge that a camera needs round the code, in the code's own squares.
const EDGE: i32 = 4;

pub(super) fn qr_node(link: &str, images: &mut Assets<Image>) -> Option<impl Bundle + use<>> {
    let image = qr_code(link)?;
    let (name, size) = (
        Caption::unseen(words::code_of(link)),
        code_size(image.width()),
    );
    Some((name, size, ImageNode::new(images.add(image))))
}

/// One pixel for each square. A page's address can be too long for any code.
fn qr_code(link: &str) -> Option<Image> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let range = || -EDGE..code.size() + EDGE;
    let squares = range().flat_map(|y| range().map(move |x| (x, y)));
    let color = |(x, y)| {
        if code.get_module(x, y) {
            [0, 0, 0, 255]
        } else {
            [255; 4]
        }
    };
    let side = range().len() as u32;
    let mut image = Image::new(
        Extent3d {
            width: side,
            height: side,
            ..default()
        },
        TextureDimension::D2,
        squares.flat_map(color).collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    image.sampler = ImageSampler::nearest();
    Some(image)
}

/// Each square gets a whole number of the screen's pixels.
fn code_size(squares: u32) -> impl Bundle {
    responsive(move |layout, node| {
        let room = (layout.window.y - 62.0).clamp(120.0, 272.0);
        let step = squares as f32 * layout.pixel;
        let side = px((room / step).floor().max(1.0) * step);
        (node.width, node.height, node.flex_shrink) = (side, side, 0.0);
        node.align_self = AlignSelf::Center;
    })
}
