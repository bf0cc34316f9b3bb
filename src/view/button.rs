//! How a button or a card is drawn from its face, and how it answers the mouse and the focus.

use bevy::{
    prelude::*,
    window::{CursorIcon, PrimaryWindow, SystemCursorIcon},
};

use super::{
    BoardCell, Pose, Theme,
    icons::{self, Icon, icon},
    layout::{BUTTON, Layout},
    text::{bold, regular, word},
    theme::Ink,
};
use crate::{
    game::{Board, Turn, Winner},
    interface::{Action, Focus, Hover, Seat},
    rules::Mark,
};

/// Pressing this node stands for an action.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Control {
    pub action: Action,
    pub is_enabled: bool,
}

/// The colour that a button or a card has at rest. It changes with hover, choice and theme.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[require(Pose)]
#[non_exhaustive]
pub struct Fill {
    /// That colour.
    pub color: Color,
}

/// What a button or a card shows. `faces.rs` derives it from the game.
#[derive(Component, Clone, Default, PartialEq)]
#[require(Drawing, Fill, bevy::ui::Outline = bevy::ui::Outline::new(px(2), px(1), Color::NONE))]
pub(super) struct Face {
    pub content: Content,
    /// What a screen reader calls it.
    pub name: String,
    pub is_hidden: bool,
    pub is_disabled: bool,
    /// Drawn with the theme's colours reversed.
    pub stands_out: bool,
    /// Set for a toggle, or one of a set of choices.
    pub is_selected: Option<bool>,
}

#[derive(Clone, Default, PartialEq)]
pub(super) enum Content {
    #[default]
    Nothing,
    Words(String),
    Icon(Icon),
    Card(Card),
}

/// What a face's children show. Setting text is slow, so they stay for as long as this does.
#[derive(Component, Default, PartialEq)]
pub(super) struct Drawing(Option<(Content, Ink)>);

/// A number under a title.
#[derive(Clone, PartialEq)]
pub(super) struct Card {
    pub title: String,
    pub count: u32,
    /// Whose wins it counts.
    pub side: Option<Mark>,
    /// It is no higher than a button.
    pub is_low: bool,
}

/// Underlines a side's card on its turn. It is no part of the face, so that a move redraws no card.
#[derive(Component)]
pub(super) struct TurnBar(Mark);

/// A face that starts from a width of `basis`, and takes a `grow` share of what its row has left.
pub(super) fn tile(basis: Val, grow: f32) -> impl Bundle {
    let node = Node {
        flex_basis: basis,
        flex_grow: grow,
        min_width: px(BUTTON),
        min_height: px(BUTTON),
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        padding: UiRect::horizontal(px(4)),
        border_radius: BorderRadius::all(px(12)),
        ..default()
    };
    (node, Face::default())
}

pub(super) fn button(action: Action, basis: Val, grow: f32) -> impl Bundle {
    (
        Name::new("Button"),
        Control {
            action,
            is_enabled: true,
        },
        tile(basis, grow),
    )
}

pub(super) fn draw_faces(
    mut commands: Commands,
    layout: Res<Layout>,
    mut faces: Query<(
        Entity,
        Ref<Face>,
        &mut Drawing,
        &mut Node,
        Option<&mut Control>,
    )>,
) {
    for (entity, face, mut drawing, mut node, control) in &mut faces {
        if !face.is_changed() && !layout.is_changed() {
            continue;
        }
        node.display = if face.is_hidden {
            Display::None
        } else {
            Display::Flex
        };
        if let Some(mut control) = control {
            control.is_enabled = !face.is_hidden && !face.is_disabled;
        }
        let ink = match (face.is_disabled, face.stands_out) {
            (true, _) => Ink::Disabled,
            (_, true) => Ink::Background,
            _ => Ink::Text,
        };
        if !drawing.set_if_neq(Drawing(Some((face.content.clone(), ink)))) && !layout.is_changed() {
            continue;
        }
        let size = if layout.is_narrow() { 14.0 } else { 16.0 };
        let mut parent = commands.entity(entity);
        parent.despawn_children();
        match &face.content {
            Content::Nothing => {}
            Content::Words(words) => _ = parent.with_child(word(words, regular(size), ink)),
            Content::Icon(paths) => _ = parent.with_child(icon(paths, ink)),
            Content::Card(card) => draw_card(&mut parent, card, &layout),
        }
    }
}

fn draw_card(card: &mut EntityCommands, content: &Card, layout: &Layout) {
    let &Card {
        ref title,
        count,
        side,
        is_low,
    } = content;
    let title_size = if layout.score.width() < 280.0 {
        11.0
    } else {
        13.0
    };
    let ink = side.map_or(Ink::Muted, Ink::Mark);
    card.with_child(word(title, regular(title_size), ink));
    card.with_child(word(
        count.to_string(),
        bold(if is_low { 17.0 } else { 22.0 }),
        Ink::Text,
    ));
    let Some(side) = side else { return };
    let absolute = Node {
        position_type: PositionType::Absolute,
        ..default()
    };
    let corner = Node {
        right: px(4),
        bottom: px(if is_low { 4 } else { 10 }),
        ..absolute.clone()
    };
    card.with_child((
        corner,
        Pickable::IGNORE,
        children![icon(icons::CHEVRON, Ink::Muted)],
    ));
    let (left, right, bottom, height) = (px(12), px(12), px(0), px(3));
    let bar = Node {
        left,
        right,
        bottom,
        height,
        border_radius: BorderRadius::MAX,
        ..absolute
    };
    let name = Name::new(format!("{side}'s turn"));
    card.with_child((name, TurnBar(side), bar, ink, Pickable::IGNORE));
}

pub(super) fn show_turn(
    (turn, winner): (Res<Turn>, Res<Winner>),
    mut bars: Query<(&TurnBar, &mut Visibility)>,
) {
    for (bar, mut visibility) in &mut bars {
        visibility.set_if_neq(if winner.get().is_none() && turn.get() == bar.0 {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
    }
}

pub(super) fn choose_fills(
    (theme, hover, focus): (Res<Theme>, Res<Hover>, Res<Focus>),
    mut faces: Query<(
        Entity,
        &Face,
        Has<Control>,
        &mut Fill,
        &mut bevy::ui::Outline,
    )>,
) {
    for (entity, face, is_control, mut fill, ring) in &mut faces {
        let is_hovered = is_control && hover.0 == Some(entity);
        let color = match (face.is_disabled, face.stands_out, is_hovered) {
            (true, ..) => theme.surface.mix(&theme.background, 0.55),
            (_, true, true) => theme.text.mix(&theme.background, 0.16),
            (_, true, false) => theme.text,
            (_, false, true) if theme.is_dark() => theme.surface.mix(&theme.text, 0.08),
            (_, false, true) => theme.surface.mix(&theme.lines, 0.2),
            (_, false, false) => theme.surface,
        };
        fill.set_if_neq(Fill { color });
        let color = if focus.visible() == Some(entity) {
            theme.text
        } else {
            Color::NONE
        };
        ring.map_unchanged(|ring| &mut ring.color).set_if_neq(color);
    }
}

pub(super) fn paint_fills(
    mut fills: Query<(&Fill, &Pose, &mut BackgroundColor), Or<(Changed<Fill>, Changed<Pose>)>>,
) {
    for (fill, pose, mut background) in &mut fills {
        background.0 = pose.color.unwrap_or(fill.color);
    }
}

/// The mouse becomes a hand over whatever a press would work on.
pub(super) fn point_cursor(
    mut commands: Commands,
    (hover, board, seat): (Res<Hover>, Res<Board>, Seat),
    targets: Query<AnyOf<(&BoardCell, &Face)>, Or<(With<BoardCell>, With<Control>)>>,
    window: Single<(Entity, Option<&CursorIcon>), With<PrimaryWindow>>,
) {
    let works = match hover.0.and_then(|entity| targets.get(entity).ok()) {
        Some((Some(target), _)) => seat.mark().is_some() && board.get(target.cell).is_none(),
        Some((_, Some(face))) => !face.is_disabled,
        _ => false,
    };
    let wanted = if works {
        SystemCursorIcon::Pointer
    } else {
        SystemCursorIcon::Default
    }
    .into();
    if window.1 != Some(&wanted) {
        commands.entity(window.0).try_insert(wanted);
    }
}
