//! The window and the UI take on the theme's colours.

use bevy::prelude::*;

use super::Theme;
use crate::engine::Value;
use crate::rules::Mark;
use crate::view::ViewStep;

pub(super) fn plugin(app: &mut App) {
    let background = paint_background.run_if(resource_changed::<Theme>);
    app.insert_resource(ClearColor(Theme::dark().background))
        .add_systems(Update, background.in_set(ViewStep::Show))
        .add_systems(PostUpdate, paint_nodes.in_set(ViewStep::Paint));
}

/// Colours a text, or else a node's background, by its part in the theme.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum ThemeColor {
    Background,
    Surface,
    Text,
    Muted,
    Disabled,
    Mark(Mark),
    /// Green for a win, gold for a draw and pink for a loss, in the shade that reads on the background.
    Value(Value),
}

impl ThemeColor {
    pub(in crate::view) fn of(self, theme: &Theme) -> Color {
        match self {
            Self::Background => theme.background,
            Self::Surface => theme.surface,
            Self::Text => theme.text,
            Self::Muted => theme.muted,
            Self::Disabled => theme.muted.mix(&theme.background, 0.4),
            Self::Mark(mark) => theme.mark(mark),
            Self::Value(value) => match (value, theme.is_dark()) {
                (Value::Draw, true) => Color::srgb_u8(0xf2, 0xd9, 0x6b),
                (Value::Draw, false) => Color::srgb_u8(0x66, 0x50, 0x00),
                (Value::Win, true) => Color::srgb_u8(0x7a, 0xe5, 0x8f),
                (Value::Win, false) => Color::srgb_u8(0x12, 0x62, 0x2a),
                (Value::Loss, true) => Color::srgb_u8(0xff, 0x8f, 0xc7),
                (Value::Loss, false) => Color::srgb_u8(0xa3, 0x0f, 0x5c),
            },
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
    let is_stale = |color: &Ref<ThemeColor>| theme.is_changed() || color.is_changed();
    for (color, mut background) in nodes.iter_mut().filter(|it| is_stale(&it.0)) {
        background.0 = color.of(&theme);
    }
    for (color, mut text, mut font) in texts.iter_mut().filter(|it| is_stale(&it.0)) {
        text.0 = color.of(&theme);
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
