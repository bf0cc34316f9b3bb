//! The keyboard's cursor, which is Bevy's `InputFocus`, on a cell or a button.
//!
//! Bevy's `TabNavigationPlugin` would handle Tab ahead of the keys in the queue, and would stop at
//! disabled buttons. So this file takes only the order from Bevy, and moves the focus itself.

use std::iter::successors;

use bevy::input_focus::tab_navigation::NavAction::{Next, Previous};
use bevy::input_focus::tab_navigation::{TabIndex, TabNavigation};
use bevy::input_focus::{FocusCause, FocusGained, InputFocus, InputFocusVisible};
use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

use crate::language::phrase;
use crate::ui::{AddKey, KeyPress, OnPress, PanelTitle, key};
use crate::view::{BoardCell, BoardView, FirstTap, Item, Mover, ScreenDescription};

pub(super) fn plugin(app: &mut App) {
    let keep = keep_focus_on_screen.run_if(resource_changed::<ScreenDescription>);
    let arrows = key("Arrows", follow_arrow).help(phrase("keys-arrows"));
    let enter = key("Enter Space", press_focused).help(phrase("keys-enter"));
    let tab = key("Tab", follow_tab).help(phrase("keys-tab"));
    app.add_observer(move_tab_stop)
        .add_systems(Last, keep)
        .add_key(arrows.repeats().keeps_notice())
        .add_key(enter.keeps_notice())
        .add_key(tab.repeats().keeps_notice());
}

#[derive(SystemParam)]
pub(super) struct Cursor<'w, 's> {
    focus: ResMut<'w, InputFocus>,
    is_visible: ResMut<'w, InputFocusVisible>,
    first_tap: ResMut<'w, FirstTap>,
    screen: Res<'w, ScreenDescription>,
    tabs: TabNavigation<'w, 's>,
    panel: Query<'w, 's, Entity, With<PanelTitle>>,
    /// Where the cursor last was on the board.
    tab_stop: Query<'w, 's, (Entity, &'static BoardCell), With<TabIndex>>,
}

impl Cursor<'_, '_> {
    fn show(&mut self, entity: Option<Entity>) {
        match entity {
            Some(entity) => self.focus.set(entity, FocusCause::Navigated),
            None => self.focus.clear(),
        }
        self.is_visible.0 = true;
        self.first_tap.0 = None;
    }

    fn move_in_tab_order(&mut self, is_backwards: bool) {
        let way = if is_backwards { Previous } else { Next };
        let (tabs, screen) = (&self.tabs, &self.screen);
        let after = |from: &Entity| tabs.navigate(&InputFocus::from_entity(*from), way).ok();
        let first = match (self.focus.get(), self.panel.single()) {
            (Some(focused), _) if screen.item(focused).is_some() => after(&focused),
            (_, Ok(panel)) => tabs.initialize(panel, way).ok(),
            (_, Err(_)) => tabs.navigate(&default(), way).ok(),
        };
        let is_stop = |&entity: &Entity| screen.item(entity).is_some_and(Item::can_be_pressed);
        // The order wraps around and may hold nothing to press, so the search has a limit.
        let next = successors(first, after).take(100).find(is_stop);
        self.show(next);
    }
}

pub(super) fn focus_on(In(entity): In<Option<Entity>>, mut cursor: Cursor) {
    cursor.show(entity);
}

pub(super) fn hide(mut is_visible: ResMut<InputFocusVisible>) {
    is_visible.0 = false;
}

fn follow_tab(press: Res<KeyPress>, mut cursor: Cursor) {
    cursor.move_in_tab_order(press.shift);
}

/// Moves the cursor over the board, or from button to button in a panel.
fn follow_arrow(press: Res<KeyPress>, mut cursor: Cursor, view: BoardView) {
    let (right, up) = press.arrow().unwrap_or_default();
    if !cursor.panel.is_empty() {
        cursor.move_in_tab_order(right < 0 || up > 0);
    } else if let Ok((here, BoardCell { cell })) = cursor.tab_stop.single() {
        let next = cell.offset((right, up)).and_then(|next| view.cell(next));
        cursor.show(next.or(Some(here)));
    }
}

/// Presses what the cursor is on. If the cursor is hidden, it presses the cell where it last was.
fn press_focused(mut commands: Commands, mut cursor: Cursor) {
    let shown = cursor.focus.get().filter(|_| cursor.is_visible.0);
    let resting = cursor.tab_stop.single().ok().map(|(entity, _)| entity);
    if let Some(entity) = shown.or(resting.filter(|_| cursor.panel.is_empty())) {
        cursor.show(Some(entity));
        commands.run_system_cached_with(press, entity);
    }
}

/// Presses a cell or a button, for a key or a screen reader.
pub(super) fn press(
    In(entity): In<Entity>,
    mut commands: Commands,
    screen: Res<ScreenDescription>,
    mut mover: Mover,
    targets: Query<AnyOf<(&BoardCell, &OnPress)>>,
) {
    match targets.get(entity) {
        _ if !screen.item(entity).is_some_and(Item::can_be_pressed) => {}
        Ok((Some(pressed), _)) => mover.play(pressed.cell),
        Ok((_, Some(action))) => commands.queue(action.clone()),
        _ => {}
    }
}

/// The whole board is one stop for Tab: the cell that last had the focus.
fn move_tab_stop(
    gained: On<FocusGained>,
    mut commands: Commands,
    cells: Query<(), With<BoardCell>>,
    stop: Single<Entity, (With<BoardCell>, With<TabIndex>)>,
) {
    if cells.contains(gained.entity) {
        commands.entity(*stop).remove::<TabIndex>();
        commands.entity(gained.entity).insert(TabIndex(0));
    }
}

/// When the focused thing leaves the screen, the focus goes to what took its place: into a panel,
/// back to the button that opened it, or to the nearest button.
fn keep_focus_on_screen(
    mut cursor: Cursor,
    mut opener: Local<Option<Entity>>,
    mut before: Local<Vec<Item>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let screen = &cursor.screen;
    let before = std::mem::replace(&mut *before, screen.items.clone());
    let shown = cursor.focus.get().filter(|_| cursor.is_visible.0);
    let Some(lost) = shown.filter(|&entity| screen.item(entity).is_none()) else {
        return;
    };

    let mut usable = screen.items.iter().filter(|item| item.can_be_pressed());
    let replacement = if screen.panel.is_some() {
        opener.get_or_insert(lost);
        let chosen = usable.clone().find(|item| item.is_checked == Some(true));
        chosen.or(usable.next())
    } else {
        let lost_item = before.iter().find(|item| item.entity == lost);
        let place = lost_item.map_or(Vec2::ZERO, |item| item.rect.center());
        let nearest = usable.min_by_key(|item| item.rect.center().distance(place) as u32);
        opener.take().and_then(|id| screen.item(id)).or(nearest)
    };
    cursor.show(replacement.map(|item| item.entity));
    redraw.write(RequestRedraw);
}
