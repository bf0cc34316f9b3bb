//! The strip of moves in a review. It shows who was winning after each move, and the mistakes.
//!
//! A bar goes up for X and down for O. It is solid if proved, and hollow if estimated.

use bevy::camera::visibility::VisibilitySystems;
use bevy::ui::{Checkable, Checked, UiSystems};
use bevy::{input_focus::tab_navigation::TabIndex, prelude::*};

use super::reviewer::{ANALYSIS_LIMIT, Reviewer};
use super::{with_reviewer, words};
use crate::engine::{MistakeKind, Standing};
use crate::{prelude::*, ui::*, view::Review};

/// A longer game has no room for the moves' numbers.
const MAX_NUMBERED_MOVES: usize = 12;

/// Where the bars start, in percent of the strip's height from its top.
const BASELINE: f32 = 64.0;
/// The height of a full bar, in percent of the strip's height.
const FULL_BAR: f32 = 26.0;

pub(super) fn plugin(app: &mut App) {
    // An app with no view has no theme.
    let can_show = resource_exists::<Reviewer>.and_then(resource_exists::<Theme>);
    let has_changed = resource_changed::<Reviewer>.or_eager(resource_changed::<Theme>);
    let show = (show_moves, show_progress).run_if(can_show.and_then(has_changed));
    let hide = hide_crowded_numbers
        .after(UiSystems::Layout)
        .before(VisibilitySystems::VisibilityPropagate);
    app.add_systems(OnEnter(Review::Open), spawn_strip)
        .add_systems(PostUpdate, hide.run_if(resource_exists::<Reviewer>))
        .add_systems(Update, show.after(ViewStep::Show).before(ViewStep::Buttons));
}

/// One move in the strip, and how it was last drawn.
#[derive(Component)]
struct StripMove {
    index: usize,
    drawn: Option<MoveStyle>,
}

#[derive(Clone, Copy, PartialEq)]
struct MoveStyle {
    standing: Standing,
    mistake: Option<MistakeKind>,
    is_current: bool,
}

/// The number over a move that is no mistake.
#[derive(Component)]
struct MoveNumber;

#[derive(Component)]
struct ProgressText;

pub(super) fn spawn_strip(mut commands: Commands, board: Res<Board>) {
    let sides = [Mark::X, Mark::O].map(|mark| {
        let (paths, offset) = match mark {
            Mark::X => (icons::CLOSE, -0.7),
            Mark::O => (icons::RING, 0.7),
        };
        let node = Node {
            position_type: PositionType::Absolute,
            top: percent(BASELINE + offset * FULL_BAR),
            margin: UiRect::new(px(-3), px(0), px(-10), px(0)),
            ..default()
        };
        (node, children![icon(paths, ThemeColor::Mark(mark))])
    });
    let legend = Node {
        width: px(12),
        flex_shrink: 0.0,
        ..default()
    };
    let legend = (legend, Children::spawn(SpawnIter(sides.into_iter())));
    commands.spawn((legend, Slot::LessonHeader, DespawnOnExit(Review::Open)));

    let row = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        padding: px(6).horizontal(),
        border_radius: BorderRadius::all(px(12)),
        ..default()
    };
    let row = (Name::new("Moves"), row, ThemeColor::Surface);
    let moves = (0..board.moves().len()).map(|index| {
        let jump = pressable(with_reviewer(move |reviewer| reviewer.go_to(index + 1)));
        let strip_move = StripMove { index, drawn: None };
        (strip_move, Node::default(), Checkable, jump)
    });
    let row = (row, Children::spawn(SpawnIter(moves)));
    commands.spawn((row, Slot::LessonHeader, DespawnOnExit(Review::Open)));

    let node = Node {
        display: Display::None,
        width: px(56),
        flex_shrink: 0.0,
        align_self: AlignSelf::Center,
        ..default()
    };
    let label = phrase_word(Phrase::default(), regular(11.0), ThemeColor::Muted);
    let progress = (ProgressText, node, label);
    commands.spawn((progress, Slot::LessonHeader, DespawnOnExit(Review::Open)));
}

fn show_progress(
    reviewer: Res<Reviewer>,
    progress: Single<(&mut Phrase, &mut Node), With<ProgressText>>,
) {
    let (mut text, node) = progress.into_inner();
    let spent = reviewer.analysis_time.unwrap_or_default();
    let progress = phrase("review-progress").with("spent", spent.as_secs());
    text.set_if_neq(progress.with("limit", ANALYSIS_LIMIT.as_secs()));
    // A small board is analysed so quickly that the text would only flash.
    set_shown(node, spent.as_millis() >= 300);
}

fn show_moves(
    mut commands: Commands,
    reviewer: Res<Reviewer>,
    theme: Res<Theme>,
    mut moves: Query<(Entity, &mut StripMove), Without<ProgressText>>,
) {
    let survey = &reviewer.survey;
    let is_numbered = survey.game().moves().len() <= MAX_NUMBERED_MOVES;
    for (entity, mut strip_move) in &mut moves {
        let index = strip_move.index;
        let style = MoveStyle {
            standing: survey.standing(index),
            mistake: survey.mistake(index),
            is_current: index + 1 == reviewer.step && !reviewer.is_in_line(),
        };
        if strip_move.drawn.replace(style) == Some(style) && !theme.is_changed() {
            continue;
        }
        let (sign, name) = words::in_strip(survey.game(), index, style.mistake, style.standing);
        let mut column = commands.entity(entity);
        column.despawn_children().remove::<Checked>();
        // The arrows step through all the moves, so Tab stops only at the mistakes.
        let tab = TabIndex(if style.mistake.is_some() { 0 } else { -1 });
        column.insert((Caption::spoken_only(name), tab, column_node(style)));
        column.with_child(bar(style.standing, &theme));
        if style.is_current {
            column.insert(Checked).with_child(highlight(&theme));
        }

        let number = is_numbered.then(|| (index + 1).to_string());
        let label = number.unwrap_or_default() + sign;
        match style.mistake {
            _ if label.is_empty() => {}
            Some(_) => _ = column.with_child(word(label, bold(12.0), ThemeColor::Bad)),
            None => {
                column.with_child((MoveNumber, word(label, regular(11.0), ThemeColor::Muted)));
            }
        }
    }
}

/// In a small window, several mistakes can leave the other moves too narrow for their numbers.
fn hide_crowded_numbers(
    mut numbers: Query<(&ComputedNode, &ChildOf, &mut Visibility), With<MoveNumber>>,
    columns: Query<&ComputedNode, With<StripMove>>,
) {
    for (number, child_of, mut visibility) in &mut numbers {
        let column = columns.get(child_of.parent());
        let fits = column.is_ok_and(|column| number.size.x <= column.size.x);
        visibility.set_if_neq(match fits {
            true => Visibility::Inherited,
            false => Visibility::Hidden,
        });
    }
}

/// A mistake is wider than the other moves, so that it is easy to tap in a long game. Its margin
/// leaves room for the focus ring.
fn column_node(style: MoveStyle) -> Node {
    let is_mistake = style.mistake.is_some();
    Node {
        flex_basis: px(if is_mistake { 18 } else { 2 }),
        margin: px(if is_mistake { 3 } else { 0 }).horizontal(),
        border_radius: BorderRadius::all(px(6)),
        flex_grow: 1.0,
        min_width: px(0),
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Start,
        padding: px(2).top(),
        ..default()
    }
}

pub(super) fn highlight(theme: &Theme) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(0),
        right: px(0),
        top: px(0),
        bottom: px(0),
        min_width: px(4),
        border: px(2).all(),
        border_radius: BorderRadius::all(px(6)),
        ..default()
    };
    (node, BorderColor::all(theme.text), Pickable::IGNORE)
}

fn bar(standing: Standing, theme: &Theme) -> impl Bundle {
    let is_solid = matches!(standing, Standing::Proved(_));
    let (side, size) = match standing {
        Standing::Proved(side) => (side, 1.0),
        Standing::Estimated(mark, lead) => (Some(mark), 0.1 + 0.7 * lead),
        Standing::Unknown => (None, 0.0),
    };
    let (top, height) = match side {
        Some(Mark::X) => (BASELINE - size * FULL_BAR, size * FULL_BAR),
        Some(Mark::O) => (BASELINE, size * FULL_BAR),
        None => (BASELINE - 3.0 * size, 6.0 * size),
    };
    let node = Node {
        position_type: PositionType::Absolute,
        left: percent(14),
        right: percent(14),
        top: percent(top),
        height: percent(height),
        border: px(u8::from(side.is_some())).all(),
        ..default()
    };
    let color = side.map_or(theme.muted, |mark| theme.mark(mark));
    let fill = BackgroundColor(if is_solid { color } else { Color::NONE });
    (node, fill, BorderColor::all(color), Pickable::IGNORE)
}
