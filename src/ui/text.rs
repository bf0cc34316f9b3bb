//! Helpers that make UI text in the game's font, and the system that keeps it in the player's language.

use bevy::{prelude::*, text::FontFeatureTag};

use super::{ThemeColor, ViewStep};
use crate::language::{Phrase, Words, is_chinese};

/// Inter's forms of `l` with a tail and `I` with bars, so that the two cannot be confused.
const DISTINCT_LETTERS: [FontFeatureTag; 2] =
    [FontFeatureTag::new(b"cv05"), FontFeatureTag::new(b"cv08")];

pub(super) fn plugin(app: &mut App) {
    // This runs after `Update`, so that a plugin's new phrase gets its text in the same frame.
    app.add_systems(PostUpdate, write_phrases.in_set(ViewStep::Write));
}

fn write_phrases(words: Res<Words>, mut texts: Query<(Ref<Phrase>, &mut Text)>) {
    for (phrase, mut text) in &mut texts {
        if phrase.is_changed() || words.is_changed() {
            text.set_if_neq(Text(words.say(&phrase)));
        }
    }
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

/// Like `text`, in the player's language.
pub(crate) fn phrase_text(phrase: Phrase, font: TextFont, color: ThemeColor) -> impl Bundle {
    (text("", font, color), phrase)
}

/// Like `word`, in the player's language.
pub(crate) fn phrase_word(phrase: Phrase, font: TextFont, color: ThemeColor) -> impl Bundle {
    (word("", font, color), phrase)
}

/// Estimates a text's width, in Latin letters. A Chinese character is as wide as two.
pub(crate) fn width_in_letters(text: &str) -> usize {
    text.chars()
        .map(|sign| 1 + usize::from(is_chinese(sign)))
        .sum()
}
