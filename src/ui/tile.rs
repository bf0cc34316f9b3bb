//! A tile is the rounded box of a button or a card. Its colours show hover, selection and focus.

use bevy::input_focus::{IsFocused, IsFocusedHelper};
use bevy::{picking::hover::Hovered, prelude::*, ui::InteractionDisabled};

use super::{BUTTON, Theme, ThemeColor, ViewStep, column};
use crate::inspectors::ShowToInspectors;
use crate::options::Device;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose_fills.in_set(ViewStep::Arrange))
        .add_systems(PostUpdate, paint_fills.in_set(ViewStep::Paint));
    app.show_to_inspectors::<Fill>();
}

/// A button's or card's colour before any animation. It follows hover, selection and the theme.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct Fill {
    /// The background colour.
    pub color: Color,
}

/// The cell or the button that a finger is down on, and will press if it lifts.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Touched(pub Option<Entity>);

/// Marks a tile that stands out: its text and background colours are swapped.
#[derive(Component)]
pub(super) struct Prominent;

/// A tile that is `basis` pixels wide, plus a `grow` share of the spare room in its row.
pub(crate) fn tile(basis: f32, grow: f32) -> Node {
    Node {
        flex_basis: px(basis),
        flex_grow: grow,
        min_width: px(BUTTON),
        min_height: px(BUTTON),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        padding: UiRect::horizontal(px(4)),
        border_radius: BorderRadius::all(px(12)),
        ..column()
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
        let (is_disabled, is_prominent) = states.get(entity).unwrap_or_default();
        let color = match (is_prominent, is_hovered) {
            _ if is_disabled => theme.surface.mix(&theme.background, 0.55),
            (true, true) => theme.text.mix(&theme.background, 0.16),
            (true, false) => theme.text,
            (false, true) if theme.is_dark() => theme.surface.mix(&theme.text, 0.08),
            (false, true) => theme.surface.mix(&theme.lines, 0.2),
            (false, false) => theme.surface,
        };
        fill.set_if_neq(Fill { color });
        // With high contrast every tile has an edge, and the focus ring is thicker.
        let has_focus = focus.is_focus_visible(entity);
        ring.set_if_neq(match (has_focus, device.prefers_contrast) {
            (true, true) => Outline::new(px(4), px(1), theme.text),
            (true, false) => Outline::new(px(2), px(1), theme.text),
            (false, true) => Outline::new(px(1), px(0), theme.lines),
            (false, false) => Outline::new(px(2), px(1), Color::NONE),
        });
    }
}

fn paint_fills(
    mut fills: Query<(&Fill, &mut BackgroundColor), (Changed<Fill>, Without<ThemeColor>)>,
) {
    for (fill, mut background) in &mut fills {
        background.0 = fill.color;
    }
}
