//! The game's font, and helpers that make UI text in it.

use bevy::{prelude::*, text::FontFeatureTag};

use super::ThemeColor;

/// Inter's forms of `l` with a tail and `I` with bars, so that the two cannot be confused.
const DISTINCT_LETTERS: [FontFeatureTag; 2] =
    [FontFeatureTag::new(b"cv05"), FontFeatureTag::new(b"cv08")];

/// Makes the font Inter Bevy's default, so that a plugin's text matches the game's.
pub(super) fn plugin(app: &mut App) {
    let inter = Font::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/inter.ttf")).to_vec());
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    let inserted = fonts.insert(AssetId::default(), inter);
    inserted.expect("the default font's id is always valid");
}

pub(crate) fn regular(size: f32) -> TextFont {
    TextFont {
        font_features: DISTINCT_LETTERS.into(),
        ..TextFont::from_font_size(FontSize::Px(size))
    }
}

pub(crate) fn bold(size: f32) -> TextFont {
    regular(size).with_font_weight(FontWeight::SEMIBOLD)
}

/// Text that lets presses through to what lies under it.
pub(crate) fn text(words: impl Into<String>, font: TextFont, color: ThemeColor) -> impl Bundle {
    (Text::new(words), font, color, Pickable::IGNORE)
}

/// Text that is never broken over lines.
pub(crate) fn word(words: impl Into<String>, font: TextFont, color: ThemeColor) -> impl Bundle {
    let layout = TextLayout::new(Justify::Center, LineBreak::NoWrap);
    (text(words, font, color), layout)
}
