//! The rounded box of a button or a card, and how it shows hover, choice and focus.

use bevy::input_focus::{IsFocused, IsFocusedHelper};
use bevy::{picking::hover::Hovered, prelude::*, ui::InteractionDisabled};

use crate::options::Device;
use crate::view::{BUTTON, Pose, Theme, ThemeColor, Touched, ViewStep};

pub(super) fn plugin(app: &mut App) {
    app.register_type::<Fill>()
        .add_systems(Update, choose_fills.in_set(ViewStep::Arrange))
        .add_systems(PostUpdate, paint_fills.in_set(ViewStep::Paint));
}

/// The colour that a button or a card has at rest. It changes with hover, choice and theme.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Reflect)]
#[reflect(Component)]
#[require(Pose)]
#[non_exhaustive]
pub struct Fill {
    /// That colour.
    pub color: Color,
}

/// A tile that is drawn with the theme's colours reversed.
#[derive(Component)]
pub(super) struct Prominent;

/// A tile starts from a width of `basis`, and takes a `grow` share of what its row has left.
pub(super) fn tile(basis: f32, grow: f32) -> Node {
    Node {
        flex_basis: px(basis),
        flex_grow: grow,
        min_width: px(BUTTON),
        min_height: px(BUTTON),
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        padding: UiRect::horizontal(px(4)),
        border_radius: BorderRadius::all(px(12)),
        ..default()
    }
}

fn choose_fills(
    theme: Res<Theme>,
    device: Res<Device>,
    touched: Res<Touched>,
    focus: IsFocusedHelper,
    mut tiles: Query<(Entity, &mut Fill, &mut Outline, Option<&Hovered>)>,
    states: Query<(Has<InteractionDisabled>, Has<Prominent>)>,
) {
    for (entity, mut fill, mut ring, hovered) in &mut tiles {
        let is_hovered = hovered.is_some_and(Hovered::get) || touched.0 == Some(entity);
        let color = match (states.get(entity).unwrap_or_default(), is_hovered) {
            ((true, _), _) => theme.surface.mix(&theme.background, 0.55),
            ((_, true), true) => theme.text.mix(&theme.background, 0.16),
            ((_, true), false) => theme.text,
            (_, true) if theme.is_dark() => theme.surface.mix(&theme.text, 0.08),
            (_, true) => theme.surface.mix(&theme.lines, 0.2),
            (_, false) => theme.surface,
        };
        fill.set_if_neq(Fill { color });
        // With high contrast every tile has an edge, and the focus ring is thicker.
        ring.set_if_neq(
            match (focus.is_focus_visible(entity), device.prefers_contrast) {
                (true, true) => Outline::new(px(4), px(1), theme.text),
                (true, false) => Outline::new(px(2), px(1), theme.text),
                (false, true) => Outline::new(px(1), px(0), theme.lines),
                (false, false) => Outline::new(px(2), px(1), Color::NONE),
            },
        );
    }
}

fn paint_fills(
    mut fills: Query<(&Fill, &mut BackgroundColor), (Changed<Fill>, Without<ThemeColor>)>,
) {
    for (fill, mut background) in &mut fills {
        background.0 = fill.color;
    }
}
