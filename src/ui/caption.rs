//! What a button or a card shows: words, an icon, a number under a title, or a sentence under one.

use bevy::{prelude::*, ui::InteractionDisabled};

use super::{icons::Icon, *};
use crate::rules::Mark;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_captions.in_set(ViewStep::Arrange));
}

#[derive(Component, Clone, PartialEq)]
#[require(Fill, Outline)]
pub(crate) struct Caption {
    kind: CaptionKind,
    /// What a screen reader says.
    pub spoken: String,
    /// Whether the tile has a dot in its corner, to draw attention to it.
    has_dot: bool,
}

#[derive(Clone, PartialEq)]
pub(crate) enum CaptionKind {
    Words(String),
    Icon(Icon),
    Card(Card),
    /// A title, and a sentence that explains it.
    Explained(&'static str, &'static str),
    /// Nothing is drawn. The code that spawned the tile adds children of its own.
    SpokenOnly,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Card {
    pub title: String,
    pub title_color: ThemeColor,
    pub number: String,
    /// Whether there is room for the larger font.
    pub is_tall: bool,
}

/// Marks the children that show the caption. Other children are kept when it is redrawn.
#[derive(Component)]
struct Part;

impl Caption {
    pub(crate) fn new(kind: CaptionKind, spoken: String) -> Self {
        Self {
            kind,
            spoken,
            has_dot: false,
        }
    }

    pub(crate) fn icon(icon: Icon, spoken: &str) -> Self {
        Self::new(CaptionKind::Icon(icon), spoken.into())
    }

    pub(crate) fn words(words: impl Into<String>, spoken: impl Into<String>) -> Self {
        Self::new(CaptionKind::Words(words.into()), spoken.into())
    }

    pub(crate) fn spoken_only(spoken: String) -> Self {
        Self::new(CaptionKind::SpokenOnly, spoken)
    }

    pub(crate) fn with_dot(self, has_dot: bool) -> Self {
        Self { has_dot, ..self }
    }

    pub(super) fn is_icon(&self) -> bool {
        matches!(self.kind, CaptionKind::Icon(_))
    }
}

impl From<&str> for Caption {
    fn from(words: &str) -> Self {
        Self::words(words, words)
    }
}

fn draw_captions(
    mut commands: Commands,
    layout: Res<Layout>,
    captions: Query<(Entity, Ref<Caption>, Has<OnPress>)>,
    children: Query<&Children>,
    parts: Query<Entity, With<Part>>,
    states: Query<(Has<InteractionDisabled>, Has<Prominent>)>,
) {
    for (entity, caption, is_button) in &captions {
        if !caption.is_changed() && !layout.is_changed() {
            continue;
        }
        let color = match states.get(entity) {
            Ok((true, _)) => ThemeColor::Disabled,
            Ok((_, true)) => ThemeColor::Background,
            _ => ThemeColor::Text,
        };
        let font = regular(if layout.is_narrow() { 14.0 } else { 16.0 });
        for part in parts.iter_many(children.relationship_sources(entity)) {
            commands.entity(part).despawn();
        }
        let mut tile = commands.entity(entity);
        tile.insert(Name::new(caption.spoken.clone()));
        match &caption.kind {
            CaptionKind::Words(words) => _ = tile.with_child((Part, word(words, font, color))),
            CaptionKind::Icon(paths) => _ = tile.with_child((Part, icon(paths, color))),
            CaptionKind::Card(card) => draw_card(&mut tile, card, is_button, &layout),
            CaptionKind::Explained(title, about) => draw_explained(&mut tile, title, about, color),
            CaptionKind::SpokenOnly => {}
        }
        if caption.has_dot {
            tile.with_child((Part, dot()));
        }
    }
}

/// A dot in a tile's top right corner.
pub(crate) fn dot() -> impl Bundle {
    let node = Node {
        right: px(3),
        top: px(3),
        ..pill(px(11), px(11))
    };
    let color = ThemeColor::Mark(Mark::X);
    (Name::new("Dot"), node, color, Pickable::IGNORE)
}

fn draw_explained(tile: &mut EntityCommands, title: &str, sentence: &str, color: ThemeColor) {
    let column = Node {
        flex_basis: px(0),
        flex_grow: 1.0,
        ..column()
    };
    let title = text(title.to_owned(), bold(15.0), color);
    let sentence = text(sentence.to_owned(), regular(13.0), color);
    tile.with_child((Part, column, Pickable::IGNORE, children![title, sentence]));
}

/// Draws a card's title and number, and a chevron if the card can be pressed.
fn draw_card(tile: &mut EntityCommands, card: &Card, is_button: bool, layout: &Layout) {
    let is_narrow = layout.column.width() < 280.0;
    let title = regular(if is_narrow { 11.0 } else { 13.0 });
    let number = bold(if card.is_tall { 22.0 } else { 17.0 });
    tile.with_child((Part, word(&card.title, title, card.title_color)));
    tile.with_child((Part, word(&card.number, number, ThemeColor::Text)));
    if is_button {
        let corner = Node {
            position_type: PositionType::Absolute,
            right: px(4),
            bottom: px(if card.is_tall { 10 } else { 4 }),
            ..default()
        };
        let chevron = children![icon(icons::CHEVRON, ThemeColor::Muted)];
        tile.with_child((Part, corner, Pickable::IGNORE, chevron));
    }
}
