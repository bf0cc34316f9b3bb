//! The window and the UI take on the theme's colours.

use bevy::prelude::*;

use super::Theme;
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
    Text,
    Muted,
    Disabled,
    Mark(Mark),
}

impl ThemeColor {
    fn of(self, theme: &Theme) -> Color {
        match self {
            Self::Background => theme.background,
            Self::Text => theme.text,
            Self::Muted => theme.muted,
            Self::Disabled => theme.muted.mix(&theme.background, 0.4),
            Self::Mark(mark) => theme.mark(mark),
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
