//! The colours, from `assets/themes/`.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{PaintSystems, text};
use crate::{
    interface::{Device, Options, ThemeChoice},
    rules::Mark,
};

/// The present colours. The resource changes when the player or the system picks another theme.
#[derive(Resource, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Theme {
    /// Behind everything.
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

/// Colours a text, or else a node's background, by its part in the theme.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(super) enum Ink {
    Background,
    Text,
    Muted,
    Disabled,
    Mark(Mark),
}

impl Theme {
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

    fn embedded(light: bool) -> Self {
        let json = if light {
            include_str!("../../assets/themes/light.json")
        } else {
            include_str!("../../assets/themes/dark.json")
        };
        let colours: BTreeMap<&str, &str> = serde_json::from_str(json).expect("a theme is JSON");
        let colour = |name| {
            Srgba::hex(colours[name])
                .expect("a theme's colours are hex")
                .into()
        };
        Self {
            background: colour("background"),
            surface: colour("surface"),
            lines: colour("lines"),
            text: colour("text"),
            muted: colour("muted"),
            x: colour("x"),
            o: colour("o"),
        }
    }

    fn ink(&self, ink: Ink) -> Color {
        match ink {
            Ink::Background => self.background,
            Ink::Text => self.text,
            Ink::Muted => self.muted,
            Ink::Disabled => self.muted.mix(&self.background, 0.4),
            Ink::Mark(mark) => self.mark(mark),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let theme = Theme::embedded(false);
    app.insert_resource(ClearColor(theme.background))
        .insert_resource(theme)
        .add_systems(PostUpdate, paint_ink.in_set(PaintSystems));
}

pub(super) fn choose_theme(
    options: Res<Options>,
    device: Res<Device>,
    mut theme: ResMut<Theme>,
    mut clear: ResMut<ClearColor>,
) {
    if options.is_changed() || device.is_changed() {
        theme.set_if_neq(Theme::embedded(match options.theme {
            ThemeChoice::System => device.prefers_light,
            ThemeChoice::Light => true,
            ThemeChoice::Dark => false,
        }));
        clear.0 = theme.background;
    }
}

fn paint_ink(
    theme: Res<Theme>,
    mut inked: Query<(
        Ref<Ink>,
        AnyOf<((&mut TextColor, &mut TextFont), &mut BackgroundColor)>,
    )>,
) {
    for (ink, target) in &mut inked {
        match target {
            _ if !theme.is_changed() && !ink.is_changed() => {}
            (Some((mut text, mut font)), _) => {
                text.0 = theme.ink(*ink);
                text::even_out(&mut font, theme.is_dark() != (*ink == Ink::Background));
            }
            (None, Some(mut background)) => background.0 = theme.ink(*ink),
            (None, None) => {}
        }
    }
}
