//! One game in the list: a button that opens it, and one that deletes it.

use bevy::{prelude::*, ui::InteractionDisabled};

use super::{CONFIRM_DELETE, Deleting, ListEntry, thumbnail::thumbnail};
use crate::language::details;
use crate::ui::*;
use crate::view::words;

/// The distance from the top of one row to the top of the next.
pub(super) const ROW: f32 = 74.0;
const GAP: f32 = 6.0;

#[derive(Component, Clone, Copy)]
pub(super) struct ListRow {
    pub(super) index: usize,
    /// The button that opens its game.
    pub(super) button: Entity,
}

pub(super) fn place_of_row(index: usize) -> Node {
    Node {
        position_type: PositionType::Absolute,
        top: px(ROW * index as f32),
        width: percent(100),
        height: px(ROW - GAP),
        column_gap: px(GAP),
        ..default()
    }
}

pub(super) fn spawn_row(
    commands: &mut Commands,
    entry: &ListEntry,
    index: usize,
    is_on_board: bool,
    layout: &Layout,
    language: &Words,
) -> (Entity, ListRow) {
    let mut opener = commands.spawn(open_button(entry.clone(), is_on_board));
    opener.insert_if(InteractionDisabled, || !entry.game.is_valid());
    opener.with_child(thumbnail(entry.game.clone(), index, is_on_board));
    opener.with_child(lines(entry, layout, language));
    if entry.is_waiting() {
        opener.with_child(dot());
    }
    let button = opener.id();
    let row = ListRow { index, button };
    let mut entity = commands.spawn((row, place_of_row(index), Pickable::IGNORE));
    entity.add_child(button);
    entity.with_child(delete_button(entry.clone(), index));
    (entity.id(), row)
}

fn open_button(entry: ListEntry, is_on_board: bool) -> impl Bundle {
    let node = Node {
        flex_direction: FlexDirection::Row,
        justify_content: JustifyContent::Start,
        padding: px(GAP).all(),
        column_gap: px(10),
        ..tile(0.0, 1.0)
    };
    let mut spoken = vec![entry.board_name(), words::opponent(&entry.game)];
    spoken.extend([entry.status(), words::date(entry.game.played_at)]);
    spoken.extend(is_on_board.then_some(phrase("on-the-board")));
    let open = move |world: &mut World| {
        entry.open(world);
        NextState::set_if_neq(&mut world.resource_mut(), Panel::CLOSED);
    };
    let caption = Caption::spoken_only(details(spoken));
    (node, caption, pressable(open))
}

/// A row's three lines of text: the board, the game's status, and the opponent and date.
fn lines(entry: &ListEntry, layout: &Layout, language: &Words) -> impl Bundle + use<> {
    let is_narrow = layout.window.x < 400.0;
    let small = if is_narrow { 12.0 } else { 13.0 };
    let board = entry.board_name();
    // A letter is about seven pixels wide, and the picture and the bin take the rest of the row.
    let is_long = 7.0 * width_in_letters(&language.say(&board)) as f32 > layout.window.x - 160.0;
    let status_font = if entry.is_waiting() { bold } else { regular };
    let column = Node {
        align_items: AlignItems::Start,
        row_gap: px(1),
        min_width: px(0),
        overflow: Overflow::clip_x(),
        ..column()
    };
    let lines = children![
        phrase_word(
            board,
            bold(if is_long { 11.0 } else { small + 2.0 }),
            ThemeColor::Text
        ),
        phrase_word(entry.status(), status_font(small + 1.0), ThemeColor::Text),
        phrase_word(entry.opponent_and_date(), regular(small), ThemeColor::Muted),
    ];
    (column, Pickable::IGNORE, lines)
}

fn delete_button(entry: ListEntry, index: usize) -> impl Bundle {
    let ask = move |mut commands: Commands, position: Single<&ScrollPosition, With<ScrollArea>>| {
        commands.insert_resource(Deleting {
            entry: entry.clone(),
            index,
            offset: position.y,
        });
        commands.set_state(CONFIRM_DELETE);
    };
    button(Caption::icon(icons::BIN, phrase("delete-game")), ask).flex(BUTTON, 0.0)
}
