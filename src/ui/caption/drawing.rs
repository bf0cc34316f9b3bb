//! Gives each tile the children that show its caption.

use bevy::{prelude::*, ui::InteractionDisabled};

use crate::{rules::Mark, ui::*};

pub(in crate::ui) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_captions.in_set(ViewStep::Arrange));
}

/// Marks the children that show the caption. Other children are kept when it is redrawn.
#[derive(Component)]
struct Part;

/// Marks the text of a card's number. It is kept when the card is redrawn, so it can be animated.
#[derive(Component)]
pub(crate) struct CardNumber;

fn draw_captions(
    mut commands: Commands,
    layout: Res<Layout>,
    words: Res<Words>,
    captions: Query<(Entity, Ref<Caption>, Has<OnPress>)>,
    children: Query<&Children>,
    parts: Query<Entity, With<Part>>,
    numbers: Query<Entity, With<CardNumber>>,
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
        for part in parts.iter_many(children.relationship_sources(entity)) {
            commands.entity(part).despawn();
        }
        let mut tile = commands.entity(entity);
        tile.insert(Name::new(words.in_english(&caption.name)));
        match &caption.kind {
            CaptionKind::Label(label) => draw_label(&mut tile, label, color, &layout),
            CaptionKind::Icon(paths) => _ = tile.with_child((Part, icon(paths, color))),
            CaptionKind::Card(card) => {
                let mut numbers = numbers.iter_many(children.relationship_sources(entity));
                draw_card(&mut tile, card, numbers.next(), is_button, &layout);
            }
            CaptionKind::Choice(choice) => draw_choice(&mut tile, choice, color, &layout),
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

fn draw_label(tile: &mut EntityCommands, label: &ButtonLabel, color: ThemeColor, layout: &Layout) {
    let is_compact = label.icon.is_some() && !label.has_chevron && layout.has_compact_controls();
    let size = match layout.is_narrow() {
        _ if is_compact => 12.0,
        true => 14.0,
        false => 16.0,
    };
    let words = phrase_word(label.words.clone(), regular(size), color);
    if label.icon.is_none() && !label.has_chevron {
        tile.with_child((Part, words));
    } else {
        let is_stacked = is_compact && label.detail.is_none();
        let is_tight = layout.is_narrow() && !(label.icon.is_some() && label.has_chevron);
        let line = Node {
            min_width: px(BUTTON - 4.0),
            column_gap: px(if is_tight { 3 } else { 6 }),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..if is_stacked { column() } else { default() }
        };
        tile.with_children(|tile| {
            let mut line = tile.spawn((Part, line, Pickable::IGNORE));
            if let Some(paths) = label.icon {
                line.with_child(icon(paths, color));
            }
            line.with_child(words);
            if label.has_chevron {
                // The chevron fills only the middle of its square.
                let trimmed = Node {
                    margin: px(-4).all(),
                    ..default()
                };
                let chevron = children![icon(icons::CHEVRON, ThemeColor::Muted)];
                line.with_child((trimmed, Pickable::IGNORE, chevron));
            }
        });
    }
    if let Some(detail) = &label.detail {
        let font = regular(if layout.is_narrow() { 11.0 } else { 12.0 });
        tile.with_child((Part, phrase_word(detail.clone(), font, color)));
    }
}

fn draw_choice(tile: &mut EntityCommands, choice: &Choice, color: ThemeColor, layout: &Layout) {
    let is_roomy = layout.window.cmpge(vec2(360.0, 560.0)).all();
    let size = if is_roomy { 17.0 } else { 14.0 };
    let row = Node {
        width: percent(100),
        padding: px(4).horizontal(),
        column_gap: px(size / 2.0),
        align_items: AlignItems::Center,
        ..default()
    };
    let badge = Node {
        width: px(4.4 * size),
        flex_shrink: 0.0,
        justify_content: JustifyContent::Center,
        ..default()
    };
    let lines = Node {
        flex_basis: px(0),
        flex_grow: 1.0,
        ..column()
    };
    // On a prominent tile, only the main colour has enough contrast.
    let if_plain = |other| {
        if color == ThemeColor::Text {
            other
        } else {
            color
        }
    };
    let title = phrase_text(choice.title.clone(), bold(size), color);
    let font = regular(if is_roomy { 14.0 } else { 12.0 });
    let sentence = phrase_text(choice.sentence.clone(), font, if_plain(ThemeColor::Muted));
    tile.with_children(|tile| {
        let mut row = tile.spawn((Part, row, Pickable::IGNORE));
        row.with_children(|row| {
            let mut badge = row.spawn((badge, Pickable::IGNORE));
            match &choice.badge {
                Badge::Icons(all) => {
                    for paths in *all {
                        badge.with_child(icon(paths, color));
                    }
                }
                Badge::Signs(signs) => {
                    badge.with_child(word(signs, regular(size), if_plain(ThemeColor::Neutral)));
                }
            }
        });
        row.with_child((lines, Pickable::IGNORE, children![title, sentence]));
    });
}

/// Draws a card's title and number, and a chevron if the card can be pressed.
fn draw_card(
    tile: &mut EntityCommands,
    card: &Card,
    number: Option<Entity>,
    is_button: bool,
    layout: &Layout,
) {
    let is_narrow = layout.column.width() < 280.0;
    let mut commands = tile.commands();
    let font = regular(if is_narrow { 11.0 } else { 13.0 });
    let title = (
        Part,
        phrase_word(card.title.clone(), font, card.title_color),
    );
    let title = commands.spawn(title).id();
    let number = number.unwrap_or_else(|| commands.spawn(CardNumber).id());
    let font = bold(if card.is_tall { 22.0 } else { 17.0 });
    let digits = word(&card.number, font, ThemeColor::Text);
    commands.entity(number).insert(digits);
    tile.insert_children(0, &[title, number]);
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
