//! What a button or a card shows: words, an icon, a number under a title, or a game.

use bevy::{prelude::*, ui::InteractionDisabled};

use super::icons::{self, Icon, icon};
use super::{Fill, picture::picture, tile::Prominent};
use crate::game::{History, Turn, Winner};
use crate::rules::{Mark, Variant};
use crate::view::{Layout, ThemeColor, ViewStep, bold, regular, text, word, words};

pub(super) fn plugin(app: &mut App) {
    let draw = (draw_captions, show_turn).chain();
    app.add_systems(Update, draw.in_set(ViewStep::Arrange));
}

#[derive(Component, Clone, PartialEq)]
#[require(Fill, Outline)]
pub(crate) struct Caption {
    content: Content,
    /// What a screen reader says.
    pub spoken: String,
    /// A dot in its corner calls for attention.
    has_dot: bool,
}

#[derive(Clone, PartialEq)]
enum Content {
    Words(String),
    Icon(Icon),
    Card(Card),
    /// Its picture, its name and a sentence.
    Game(Variant),
    /// Whoever spawned the tile draws on it.
    Unseen,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Card {
    pub title: String,
    pub number: String,
    /// Whose wins it counts.
    pub side: Option<Mark>,
    /// It opens a panel, and says so with a chevron.
    pub opens: bool,
    /// Under 52 pixels, the type is smaller.
    pub height: f32,
}

/// On each child that shows the caption. Any other child is a plugin's, and stays.
#[derive(Component)]
struct Part;

/// Underlines a side's card on its turn. It is no part of the caption, so a move redraws no card.
#[derive(Component)]
struct TurnBar(Mark);

impl Caption {
    fn new(content: Content, spoken: String) -> Self {
        Self {
            content,
            spoken,
            has_dot: false,
        }
    }

    pub(crate) fn icon(icon: Icon, spoken: &str) -> Self {
        Self::new(Content::Icon(icon), spoken.into())
    }

    pub(crate) fn words(words: impl Into<String>, spoken: impl Into<String>) -> Self {
        Self::new(Content::Words(words.into()), spoken.into())
    }

    pub(crate) fn unseen(spoken: String) -> Self {
        Self::new(Content::Unseen, spoken)
    }

    pub(super) fn game(variant: Variant) -> Self {
        let [name, sentence] = words::game(variant);
        Self::new(Content::Game(variant), words::setting(name, sentence))
    }

    pub(super) fn with_dot(self, has_dot: bool) -> Self {
        Self { has_dot, ..self }
    }

    pub(super) fn is_icon(&self) -> bool {
        matches!(self.content, Content::Icon(_))
    }

    pub(super) fn card(card: Card, spoken: String) -> Self {
        Self::new(Content::Card(card), spoken)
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
    captions: Query<(Entity, Ref<Caption>)>,
    children: Query<&Children>,
    parts: Query<Entity, With<Part>>,
    states: Query<(Has<InteractionDisabled>, Has<Prominent>)>,
) {
    for (entity, caption) in &captions {
        if !caption.is_changed() && !layout.is_changed() {
            continue;
        }
        let color = match states.get(entity) {
            Ok((true, _)) => ThemeColor::Disabled,
            Ok((_, true)) => ThemeColor::Background,
            _ => ThemeColor::Text,
        };
        let size = if layout.is_narrow() { 14.0 } else { 16.0 };
        for part in parts.iter_many(children.relationship_sources(entity)) {
            commands.entity(part).despawn();
        }
        let mut tile = commands.entity(entity);
        tile.insert(Name::new(caption.spoken.clone()));
        match &caption.content {
            Content::Words(words) => _ = tile.with_child((Part, word(words, regular(size), color))),
            Content::Icon(paths) => _ = tile.with_child((Part, icon(paths, color))),
            Content::Card(card) => draw_card(&mut tile, card, &layout),
            Content::Game(variant) => draw_game(&mut tile, *variant, color),
            Content::Unseen => {}
        }
        if caption.has_dot {
            tile.with_child((Part, dot()));
        }
    }
}

/// A dot in a tile's top right corner.
pub(super) fn dot() -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        right: px(3),
        top: px(3),
        width: px(11),
        height: px(11),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let color = ThemeColor::Mark(Mark::X);
    (Name::new("Dot"), node, color, Pickable::IGNORE)
}

fn draw_game(tile: &mut EntityCommands, variant: Variant, color: ThemeColor) {
    let [name, sentence] = words::game(variant);
    let column = Node {
        flex_direction: FlexDirection::Column,
        flex_basis: px(0),
        flex_grow: 1.0,
        ..default()
    };
    let lines = children![
        text(name, bold(15.0), color),
        text(sentence, regular(13.0), color)
    ];
    tile.with_child((Part, picture(variant)));
    tile.with_child((Part, column, Pickable::IGNORE, lines));
}

fn draw_card(tile: &mut EntityCommands, card: &Card, layout: &Layout) {
    let is_narrow = layout.column.width() < 280.0;
    let title = regular(if is_narrow { 11.0 } else { 13.0 });
    let number = bold(if card.height < 52.0 { 17.0 } else { 22.0 });
    let color = card.side.map_or(ThemeColor::Muted, ThemeColor::Mark);
    tile.with_child((Part, word(&card.title, title, color)));
    tile.with_child((Part, word(&card.number, number, ThemeColor::Text)));

    let Some(side) = card.side else { return };
    if card.opens {
        let corner = Node {
            position_type: PositionType::Absolute,
            right: px(4),
            bottom: px(if card.height < 52.0 { 4 } else { 10 }),
            ..default()
        };
        let chevron = children![icon(icons::CHEVRON, ThemeColor::Muted)];
        tile.with_child((Part, corner, Pickable::IGNORE, chevron));
    }
    let bar = Node {
        position_type: PositionType::Absolute,
        left: px(12),
        right: px(12),
        bottom: px(0),
        height: px(3),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let name = Name::new(format!("{side}'s turn"));
    tile.with_child((Part, name, TurnBar(side), bar, color, Pickable::IGNORE));
}

fn show_turn(
    turn: Res<Turn>,
    winner: Res<Winner>,
    history: Res<History>,
    mut bars: Query<(&TurnBar, &mut Visibility)>,
) {
    for (bar, mut visibility) in &mut bars {
        visibility.set_if_neq(match winner.get() {
            None if turn.get() == bar.0 && history.game().stop.is_none() => Visibility::Inherited,
            _ => Visibility::Hidden,
        });
    }
}
