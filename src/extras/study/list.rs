//! The list of moves, which a review has in a wide window. It shows the rows around the present move.

use std::ops::Range;

use bevy::ui::{Checkable, Checked};
use bevy::{input_focus::tab_navigation::TabIndex, prelude::*};

use super::{reviewer::Reviewer, strip::highlight, with_reviewer, words};
use crate::view::{Review, view_of, words::with_looped_l};
use crate::{prelude::*, ui::*};

/// The least width of one of X's moves together with O's answer.
const PAIR_WIDTH: f32 = 150.0;
const GAP: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    let can_show = resource_exists::<Reviewer>.and_then(resource_exists::<Theme>);
    let has_changed = resource_changed::<Reviewer>
        .or_eager(resource_changed::<Theme>)
        .or_eager(resource_changed::<Layout>);
    let show = show_list.run_if(can_show.and_then(has_changed));
    app.add_systems(OnEnter(Review::Open), spawn_list)
        .add_systems(Update, show.in_set(ViewStep::List));
}

#[derive(Component, Default)]
struct MoveList {
    first_row: usize,
    drawn: Vec<Entry>,
}

#[derive(PartialEq)]
struct Entry {
    index: usize,
    sign: &'static str,
    name: Phrase,
    is_current: bool,
}

fn spawn_list(mut commands: Commands) {
    let grid = responsive(|layout, node| {
        node.display = Display::Grid;
        node.width = percent(100);
        node.grid_template_columns = RepeatedGridTrack::flex(columns(layout) as u16, 1.0);
        node.grid_auto_rows = GridTrack::px(BUTTON);
        node.row_gap = px(GAP);
        node.column_gap = px(GAP);
    });
    let list = (
        Name::new("List of moves"),
        MoveList::default(),
        grid,
        Pickable::IGNORE,
    );
    commands.spawn((list, Slot::List, DespawnOnExit(Review::Open)));
}

/// The number is even, so that each side's moves stand under each other.
fn columns(layout: &Layout) -> usize {
    2 * (layout.column.width() / PAIR_WIDTH).max(1.0) as usize
}

impl MoveList {
    /// Scrolls as little as will show the present move and the rows beside it. Returns the moves in view.
    fn scroll_to(&mut self, step: usize, move_count: usize, layout: &Layout) -> Range<usize> {
        let columns = columns(layout);
        let rows = ((layout.list_height + GAP) / (BUTTON + GAP)) as usize;
        let current = step.saturating_sub(1) / columns;
        let first = self.first_row.min(current.saturating_sub(1));
        let first = first.max((current + 2).saturating_sub(rows));
        self.first_row = first.min(move_count.div_ceil(columns).saturating_sub(rows));
        let start = self.first_row * columns;
        start..move_count.min(start + rows * columns)
    }
}

fn show_list(
    mut commands: Commands,
    reviewer: Res<Reviewer>,
    layout: Res<Layout>,
    theme: Res<Theme>,
    list: Single<(Entity, &mut MoveList)>,
) {
    let (entity, mut list) = list.into_inner();
    let survey = &reviewer.survey;
    let game = survey.game();
    let in_view = list.scroll_to(reviewer.step, game.moves().len(), &layout);
    let entries = Vec::from_iter(in_view.map(|index| {
        let (sign, name) =
            words::in_strip(game, index, survey.mistake(index), survey.standing(index));
        let is_current = index + 1 == reviewer.step && !reviewer.is_in_line();
        Entry {
            index,
            sign,
            name,
            is_current,
        }
    }));
    if entries == list.drawn && !theme.is_changed() {
        return;
    }
    commands
        .entity(entity)
        .despawn_children()
        .with_children(|list| {
            for entry in &entries {
                let mut tile = list.spawn(entry_button(game, entry));
                // The arrows step through the moves, so Tab need not stop at each.
                tile.insert(TabIndex(-1));
                if entry.is_current {
                    tile.insert(Checked).with_child(highlight(&theme));
                }
            }
        });
    list.drawn = entries;
}

fn entry_button(game: &Position, entry: &Entry) -> impl Bundle + use<> {
    let index = entry.index;
    let cell = game.moves()[index];
    // Where a column is all that the player chooses, the move is called by that.
    let place = match view_of(game.rules()).cell_name(cell) {
        Some(_) => (cell.column() + 1).to_string(),
        None => with_looped_l(&cell.to_string()),
    };
    let node = Node {
        flex_direction: FlexDirection::Row,
        column_gap: px(3),
        border_radius: BorderRadius::all(px(6)),
        ..tile(0.0, 0.0)
    };
    let texts = children![
        word(format!("{}.", index + 1), regular(12.0), ThemeColor::Muted),
        word(place, bold(15.0), ThemeColor::Mark(Mark::after(index))),
        word(entry.sign, bold(15.0), ThemeColor::Bad),
    ];
    let jump = pressable(with_reviewer(move |reviewer| reviewer.go_to(index + 1)));
    (
        node,
        Caption::spoken_only(entry.name.clone()),
        Checkable,
        jump,
        texts,
    )
}
