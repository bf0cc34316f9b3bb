//! A theme's seven colours, and the JSON that holds them in `assets/themes/`.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{Phrase, phrase};
use crate::rules::Mark;

/// A set of colours. The resource is the theme in use. You may change it, and your change lasts
/// until the player or the system picks another theme. Each of the
/// [`Themes`](crate::view::Themes) is an asset of this type.
#[derive(Resource, Asset, Clone, Debug, PartialEq, Reflect)]
#[reflect(Resource)]
#[non_exhaustive]
pub struct Theme {
    /// The window's background.
    pub background: Color,
    /// Buttons and cards.
    pub surface: Color,
    /// The grid.
    pub lines: Color,
    /// The status, and the words on buttons.
    pub text: Color,
    /// Notes and coordinates.
    pub muted: Color,
    /// X's marks.
    pub x: Color,
    /// O's marks.
    pub o: Color,
}

impl Theme {
    /// The game's dark theme, to start from.
    pub fn dark() -> Self {
        Self::from_json(include_str!("../../assets/themes/dark.json")).expect("it is a theme")
    }

    /// The game's light theme, to start from.
    pub fn light() -> Self {
        Self::from_json(include_str!("../../assets/themes/light.json")).expect("it is a theme")
    }

    /// The theme for a player who has asked the system for more contrast.
    pub(crate) fn high_contrast(is_dark: bool) -> Self {
        let json = match is_dark {
            true => include_str!("../../assets/themes/contrast-dark.json"),
            false => include_str!("../../assets/themes/contrast-light.json"),
        };
        Self::from_json(json).expect("it is a theme")
    }

    /// The colour of a player's marks.
    pub fn mark(&self, mark: Mark) -> Color {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    /// Whether the text is lighter than the background.
    pub fn is_dark(&self) -> bool {
        self.background.luminance() < self.text.luminance()
    }

    /// Parses a theme's file. An error says what is wrong, in words for the player.
    pub(crate) fn from_json(json: &str) -> Result<Self, Phrase> {
        let fields: BTreeMap<String, serde_json::Value> =
            serde_json::from_str(json).map_err(|error| Phrase::from(error.to_string()))?;
        let color = |name: &str| {
            let mut fields = fields.iter();
            let field = fields.find(|(key, _)| key.eq_ignore_ascii_case(name));
            let (_, value) =
                field.ok_or_else(|| phrase("theme-file-lacks-key").with("key", name))?;
            let color = value.as_str().and_then(|hex| Srgba::hex(hex.trim()).ok());
            let fault = || {
                phrase("theme-file-bad-color")
                    .with("key", name)
                    .with("value", value.to_string())
            };
            color.map(Color::from).ok_or_else(fault)
        };
        Ok(Self {
            background: color("background")?,
            surface: color("surface")?,
            lines: color("lines")?,
            text: color("text")?,
            muted: color("muted")?,
            x: color("x")?,
            o: color("o")?,
        })
    }
}
