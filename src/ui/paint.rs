//! Applies the theme's colours to the window and the UI.

use bevy::prelude::*;

use super::{Theme, ViewStep};
use crate::inspectors::ShowToInspectors;
use crate::rules::Mark;

pub(super) fn plugin(app: &mut App) {
    let background = paint_background.run_if(resource_changed::<Theme>);
    app.insert_resource(Theme::dark())
        .insert_resource(ClearColor(Theme::dark().background))
        .add_systems(Update, background.in_set(ViewStep::Show))
        .add_systems(PostUpdate, paint_nodes.in_set(ViewStep::Paint));
    app.show_to_inspectors::<Theme>();
}

/// Says which of the theme's colours a text has or, on any other node, its background.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum ThemeColor {
    Background,
    Surface,
    Text,
    Muted,
    Disabled,
    Mark(Mark),
    /// These three are green, gold and pink, each in a shade that can be read on the background.
    Good,
    Neutral,
    Bad,
}

impl ThemeColor {
    pub(crate) fn of(self, theme: &Theme) -> Color {
        match self {
            Self::Background => theme.background,
            Self::Surface => theme.surface,
            Self::Text => theme.text,
            Self::Muted => theme.muted,
            Self::Disabled => theme.muted.mix(&theme.background, 0.4),
            Self::Mark(mark) => theme.mark(mark),
            Self::Good if theme.is_dark() => Color::srgb_u8(0x7a, 0xe5, 0x8f),
            Self::Good => Color::srgb_u8(0x12, 0x62, 0x2a),
            Self::Neutral if theme.is_dark() => Color::srgb_u8(0xf2, 0xd9, 0x6b),
            Self::Neutral => Color::srgb_u8(0x66, 0x50, 0x00),
            Self::Bad if theme.is_dark() => Color::srgb_u8(0xff, 0x8f, 0xc7),
            Self::Bad => Color::srgb_u8(0xa3, 0x0f, 0x5c),
        }
    }
}

fn paint_background(theme: Res<Theme>, mut clear: ResMut<ClearColor>) {
    clear.0 = theme.background;
}

fn paint_nodes(
    theme: Res<Theme>,
    mut nodes: Query<(Ref<ThemeColor>, &mut BackgroundColor), Without<TextFont>>,
    mut texts: Query<(Ref<ThemeColor>, &mut TextColor, &mut TextFont)>,
) {
    for (color, mut background) in &mut nodes {
        if theme.is_changed() || color.is_changed() {
            background.0 = color.of(&theme);
        }
    }
    for (color, mut text, mut font) in &mut texts {
        if !theme.is_changed() && !color.is_changed() {
            continue;
        }
        text.0 = color.of(&theme);
        // Bevy's blending thickens light letters and thins dark ones. These weights make up for it.
        let is_light = theme.is_dark() != (*color == ThemeColor::Background);
        font.weight = FontWeight(match (font.weight >= FontWeight::SEMIBOLD, is_light) {
            (false, true) => 400,
            (false, false) => 560,
            (true, true) => 600,
            (true, false) => 680,
        });
    }
}
