//! The list's rows. There may be thousands, so only those in or near the view are entities.

use std::ops::Range;

use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible, tab_navigation::TabIndex};
use bevy::{ecs::system::SystemParam, prelude::*};

use super::YOUR_GAMES;
use super::entries::{ListEntry, entries};
use super::row::{ListRow, ROW, place_of_row, spawn_row};
use super::thumbnail::Thumbnail;
use crate::game::{History, session::KeptGames};
use crate::language::{Phrase, Words, phrase};
use crate::ui::{AddKey, Layout, ScrollArea, ViewStep, button, key, paragraph};
use crate::view::{ExtraGames, picture::Picture};

/// How many rows are spawned at once. They are replaced `BATCH` at a time, while far out of view.
const SPAWNED: usize = 50;
const BATCH: usize = 10;

pub(super) fn plugin(app: &mut App) {
    let show = (read_games, jump, spawn_rows, draw_thumbnails).chain();
    let show = show.run_if(in_state(YOUR_GAMES));
    app.add_systems(Update, show.in_set(ViewStep::List));
    for (name, steps) in [
        ("ArrowDown", 1),
        ("ArrowUp", -1),
        ("PageDown", 5),
        ("PageUp", -5),
        ("End", isize::MAX),
        ("Home", isize::MIN),
    ] {
        let step = key(name, step_through_list.with_input(steps)).repeats();
        app.add_key(step.keeps_notice().enabled_if(in_state(YOUR_GAMES)));
    }
}

#[derive(Component, Default)]
#[require(Node)]
pub(super) struct List {
    entries: Vec<ListEntry>,
    /// The entries that have rows. It is `None` if all the rows are out of date.
    spawned: Option<Range<usize>>,
    /// The entry that the list is to scroll to.
    jump_to: Option<usize>,
    /// The entry that is to get the focus, once it has a row.
    focus_on: Option<usize>,
}

/// The row that the focus is in.
#[derive(SystemParam)]
struct FocusedRow<'w, 's> {
    focus: Res<'w, InputFocus>,
    parents: Query<'w, 's, &'static ChildOf>,
    rows: Query<'w, 's, &'static ListRow>,
}

impl FocusedRow<'_, '_> {
    fn index(&self) -> Option<usize> {
        let row = self.parents.get(self.focus.get()?).ok()?.parent();
        Some(self.rows.get(row).ok()?.index)
    }
}

/// Moves the focus this many games down the list, or up. From outside the list it starts at the
/// first game in view.
fn step_through_list(
    InMut(&mut steps): InMut<isize>,
    mut list: Single<&mut List>,
    position: Single<&ScrollPosition, With<ScrollArea>>,
    focused: FocusedRow,
    mut is_visible: ResMut<InputFocusVisible>,
) {
    let index = match focused.index().filter(|_| is_visible.0) {
        Some(index) => index.saturating_add_signed(steps),
        None if steps.unsigned_abs() == 1 => first_in_view(&position),
        None => first_in_view(&position).saturating_add_signed(steps),
    };
    list.go_to(index);
    is_visible.0 = true;
}

impl List {
    pub(super) fn new(focus_on: Option<usize>) -> Self {
        Self {
            focus_on,
            ..default()
        }
    }

    fn go_to(&mut self, index: usize) {
        let index = index.min(self.entries.len().saturating_sub(1));
        let has_row = matches!(&self.spawned, Some(rows) if rows.contains(&index));
        self.jump_to = (!has_row).then_some(index);
        self.focus_on = Some(index);
    }
}

/// Estimates the first visible row's index. It ignores the scores above, so it may overshoot.
fn first_in_view(position: &ScrollPosition) -> usize {
    (position.y / ROW) as usize
}

fn read_games(
    kept: Res<KeptGames>,
    extra: Res<ExtraGames>,
    layout: Res<Layout>,
    focused: FocusedRow,
    list: Single<(&mut List, &mut Node)>,
) {
    let (mut list, mut node) = list.into_inner();
    let have_games_changed = kept.is_changed() || extra.is_changed();
    if list.is_added() || have_games_changed || layout.is_changed() {
        list.entries = entries(&kept, &extra);
        list.spawned = None;
        let last = list.entries.len().saturating_sub(1);
        let focus_on = list.focus_on.or(focused.index());
        list.focus_on = focus_on.map(|index| index.min(last));
        node.height = px(ROW * list.entries.len().max(1) as f32);
    }
}

fn jump(mut list: Single<&mut List>, mut position: Single<&mut ScrollPosition, With<ScrollArea>>) {
    if let Some(index) = list.jump_to.take() {
        position.y = ROW * index as f32;
    }
}

fn spawn_rows(
    mut commands: Commands,
    history: Res<History>,
    layout: Res<Layout>,
    language: Res<Words>,
    position: Single<&ScrollPosition, With<ScrollArea>>,
    list: Single<(Entity, &mut List, Option<&Children>)>,
    rows: Query<&ListRow>,
    mut focus: ResMut<InputFocus>,
) {
    let (parent, mut list, children) = list.into_inner();
    let count = list.entries.len();
    let start = (first_in_view(&position).min(count) / BATCH).saturating_sub(2) * BATCH;
    let wanted = start..count.min(start + SPAWNED);
    if list.spawned.as_ref() == Some(&wanted) && list.focus_on.is_none() {
        return;
    }

    let mut staying = Vec::new();
    for &child in children.into_iter().flatten() {
        match rows.get(child) {
            Ok(row) if list.spawned.is_some() && wanted.contains(&row.index) => {
                staying.push((child, *row));
            }
            _ => commands.entity(child).despawn(),
        }
    }
    // The Tab key and screen readers both visit the children in their order.
    let mut in_order = Vec::new();
    if let Some(above) = wanted.start.checked_sub(1) {
        in_order.push(spawn_more(&mut commands, phrase("show-games-above"), above));
    }
    for index in wanted.clone() {
        let old = staying.iter().find(|(_, row)| row.index == index).copied();
        let entry = &list.entries[index];
        let is_on_board = entry.game.id == history.game().id;
        let (entity, row) = old.unwrap_or_else(|| {
            spawn_row(&mut commands, entry, index, is_on_board, &layout, &language)
        });
        in_order.push(entity);
        if list.focus_on == Some(index) {
            focus.set(row.button, FocusCause::Navigated);
        }
    }
    if wanted.end < count {
        let more = spawn_more(&mut commands, phrase("show-games-below"), wanted.end);
        in_order.push(more);
    }
    if count == 0 {
        in_order.push(commands.spawn(paragraph(phrase("no-games-yet"))).id());
    }
    commands.entity(parent).replace_children(&in_order);
    list.spawned = Some(wanted);
    list.focus_on = None;
}

/// Spawns a button that scrolls to the entry at `index`. It is always out of view, and is there for
/// screen readers, which can reach the last spawned row without scrolling.
fn spawn_more(commands: &mut Commands, words: Phrase, index: usize) -> Entity {
    let go_on = move |mut list: Single<&mut List>| list.go_to(index);
    let mut more = commands.spawn(button(words, go_on));
    more.insert((place_of_row(index), TabIndex(-1))).id()
}

/// Draws the thumbnails of the rows that are in or near the view. Drawing them all would be slow.
fn draw_thumbnails(
    mut commands: Commands,
    layout: Res<Layout>,
    position: Single<&ScrollPosition, With<ScrollArea>>,
    blank: Query<(Entity, &Thumbnail), Without<Picture>>,
) {
    let first = first_in_view(&position);
    let near = first.saturating_sub(5)..first + (layout.window.y / ROW) as usize + 2;
    for (entity, thumbnail) in &blank {
        if near.contains(&thumbnail.index) {
            let picture = Picture(thumbnail.game.position());
            commands.entity(entity).insert(picture);
        }
    }
}
