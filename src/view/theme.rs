//! The colours, from `assets/themes/`.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{Pose, ViewStep};
use crate::options::{Device, Options, ThemeChoice};
use crate::rules::Mark;

pub(super) fn plugin(app: &mut App) {
    let theme = Theme::embedded(false);
    let has_changed = resource_changed::<Options>.or_eager(resource_changed::<Device>);
    let choose = choose_theme.run_if(has_changed).in_set(ViewStep::Prepare);
    app.insert_resource(ClearColor(theme.background))
        .insert_resource(theme)
        .register_type::<Theme>()
        .add_systems(Update, choose)
        .add_systems(PostUpdate, paint_theme_colors.in_set(ViewStep::Paint));
}

/// The present colours. The resource changes when the player or the system picks another theme.
#[derive(Resource, Clone, Debug, PartialEq, Reflect)]
#[reflect(Resource)]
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
pub(crate) enum ThemeColor {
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

    pub(super) fn embedded(light: bool) -> Self {
        let json = match light {
            true => include_str!("../../assets/themes/light.json"),
            false => include_str!("../../assets/themes/dark.json"),
        };
        let colours: BTreeMap<&str, &str> = serde_json::from_str(json).expect("a theme is JSON");
        let colour = |name| Srgba::hex(colours[name]).expect("a colour is hex").into();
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

    fn get(&self, color: ThemeColor) -> Color {
        match color {
            ThemeColor::Background => self.background,
            ThemeColor::Text => self.text,
            ThemeColor::Muted => self.muted,
            ThemeColor::Disabled => self.muted.mix(&self.background, 0.4),
            ThemeColor::Mark(mark) => self.mark(mark),
        }
    }
}

fn choose_theme(
    options: Res<Options>,
    device: Res<Device>,
    mut theme: ResMut<Theme>,
    mut clear: ResMut<ClearColor>,
) {
    theme.set_if_neq(Theme::embedded(match options.theme {
        ThemeChoice::System => device.prefers_light,
        ThemeChoice::Light => true,
        ThemeChoice::Dark => false,
    }));
    clear.0 = theme.background;
}

fn paint_theme_colors(
    theme: Res<Theme>,
    mut nodes: Query<(Ref<ThemeColor>, &mut BackgroundColor), (Without<TextFont>, Without<Pose>)>,
    mut texts: Query<(Ref<ThemeColor>, &mut TextColor, &mut TextFont)>,
) {
    let is_stale = |color: &Ref<ThemeColor>| theme.is_changed() || color.is_changed();
    for (color, mut background) in nodes.iter_mut().filter(|it| is_stale(&it.0)) {
        background.0 = theme.get(*color);
    }
    for (color, mut text, mut font) in texts.iter_mut().filter(|it| is_stale(&it.0)) {
        text.0 = theme.get(*color);
        // Blending in linear light thickens light letters and thins dark ones. This makes up for it.
        let is_light = theme.is_dark() != (*color == ThemeColor::Background);
        font.weight = FontWeight(match (font.weight >= FontWeight::SEMIBOLD, is_light) {
            (false, true) => 400,
            (false, false) => 560,
            (true, true) => 600,
            (true, false) => 680,
        });
    }
}
