//! The screen as a list of named things, in reading order: what a screen reader is told.

use bevy::input_focus::tab_navigation::{TabGroup, TabIndex};
use bevy::ui::{Checkable, Checked, InteractionDisabled, UiGlobalTransform};
use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

use super::announcements::Announcements;
use super::ui::{Caption, PanelTitle, ScrollArea, rect_of, status::status};
use super::words::Aspect;
use super::{Advice, BoardView, Saying, ViewStep, Zoom, words};
use crate::engine::Proof;
use crate::game::{Board, History, Turn, Winner};
use crate::rules::{Cell, Mark};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ScreenDescription>()
        .add_systems(PostUpdate, describe_screen.in_set(ViewStep::Describe));
}

#[derive(Resource, Debug, Default, PartialEq)]
pub(crate) struct ScreenDescription {
    pub status: &'static str,
    pub sayings: Vec<Saying>,
    /// The part of the board, or of a panel's list, that is on show.
    pub seen: Rect,
    pub can_zoom: bool,
    /// The open panel's title. `items` are then that panel's alone.
    pub panel: Option<String>,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Item {
    pub entity: Entity,
    pub kind: ItemKind,
    /// In logical pixels from the top left.
    pub rect: Rect,
    /// It is a cell or in a list, and so may lie outside what is on show.
    pub is_clipped: bool,
    pub is_disabled: bool,
    /// Tab passes over it.
    pub is_skipped: bool,
    /// Set for a toggle, or one of a set of choices.
    pub is_checked: Option<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ItemKind {
    /// It is spelled out only when asked: there may be 361 of them at every move.
    Cell(Cell, Option<Mark>, Option<Aspect>, Option<Proof>),
    Button(String),
    Text(String),
}

impl ScreenDescription {
    /// The entity's item, if it is on the screen and not under a panel.
    pub(crate) fn item(&self, entity: Entity) -> Option<&Item> {
        self.items.iter().find(|item| item.entity == entity)
    }
}

impl Item {
    pub(crate) fn name(&self) -> String {
        match &self.kind {
            &ItemKind::Cell(cell, mark, aspect, proof) => words::cell(cell, mark, aspect, proof),
            ItemKind::Button(name) | ItemKind::Text(name) => name.clone(),
        }
    }

    pub(crate) fn can_be_pressed(&self) -> bool {
        !self.is_disabled && !matches!(self.kind, ItemKind::Text(_))
    }
}

#[derive(SystemParam)]
struct Nodes<'w, 's> {
    children: Query<'w, 's, &'static Children>,
    places: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    names: Query<
        'w,
        's,
        (
            AnyOf<(&'static Caption, &'static Text)>,
            Option<&'static TabIndex>,
        ),
    >,
    states: Query<'w, 's, (Has<InteractionDisabled>, Has<Checkable>, Has<Checked>)>,
    scroll_areas: Query<'w, 's, Entity, With<ScrollArea>>,
}

impl Nodes<'_, '_> {
    fn describe(&self, entity: Entity, is_clipped: bool, items: &mut Vec<Item>) {
        let children = self.children.get(entity).into_iter().flatten();
        let is_clipped = is_clipped || self.scroll_areas.contains(entity);
        match self.names.contains(entity) {
            true => items.extend(self.item(entity, is_clipped)),
            false => children.for_each(|&child| self.describe(child, is_clipped, items)),
        }
    }

    fn scroll_area(&self) -> Option<Rect> {
        let (node, place) = self.places.get(self.scroll_areas.single().ok()?).ok()?;
        Some(rect_of(node, place))
    }

    /// A hidden node has no size, and no item.
    fn item(&self, entity: Entity, is_clipped: bool) -> Option<Item> {
        let (node, place) = self.places.get(entity).ok().filter(|it| !it.0.is_empty())?;
        let (is_disabled, is_checkable, is_checked) = self.states.get(entity).ok()?;
        let (names, tab) = self.names.get(entity).ok()?;
        Some(Item {
            entity,
            kind: match (names, tab) {
                ((Some(caption), _), Some(_)) => ItemKind::Button(caption.spoken.clone()),
                ((Some(caption), _), None) => ItemKind::Text(caption.spoken.clone()),
                ((None, text), _) => ItemKind::Text(text?.0.replace('\n', " ")),
            },
            is_skipped: tab.is_some_and(|it| it.0 < 0),
            rect: rect_of(node, place),
            is_clipped,
            is_disabled,
            is_checked: is_checkable.then_some(is_checked),
        })
    }
}

fn describe_screen(
    board: Res<Board>,
    turn: Res<Turn>,
    winner: Res<Winner>,
    history: Res<History>,
    advice: Res<Advice>,
    zoom: Res<Zoom>,
    view: BoardView,
    nodes: Nodes,
    groups: Query<(Entity, &TabGroup)>,
    panel: Option<Single<(Entity, &PanelTitle)>>,
    said: Res<Announcements>,
    changed: Query<(), Or<(Changed<Caption>, Changed<Text>, Changed<UiGlobalTransform>)>>,
    mut screen: ResMut<ScreenDescription>,
    mut was_moving: Local<bool>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let has_news = board.is_changed() || advice.is_changed() || said.is_changed();
    let has_news = has_news || panel.is_some() != screen.panel.is_some();
    let has_moved = std::mem::replace(&mut *was_moving, zoom.is_changed());
    // To move 361 cells takes a page longer than the rest of its frame. They wait for a still one.
    if !has_news && zoom.is_changed() {
        redraw.write(RequestRedraw);
        return;
    }
    if !has_news && !has_moved && changed.is_empty() {
        return;
    }

    let shown = advice.shown(&board);
    let describe_cell = |cell: Cell| {
        Some(Item {
            entity: view.cell(cell)?,
            kind: ItemKind::Cell(
                cell,
                shown.get(cell),
                Aspect::of(shown, cell),
                advice.value(cell),
            ),
            rect: zoom.cell_rect(cell),
            is_clipped: true,
            is_disabled: false,
            is_skipped: false,
            is_checked: None,
        })
    };

    // The reading order is the order of Tab.
    let mut items = Vec::new();
    for (group, _) in groups.iter().sort_by_key::<&TabGroup, _>(|it| it.order) {
        match &panel {
            Some(panel) if panel.0 != group => {}
            _ if view.root() == Some(group) => {
                items.extend(board.rules().cells().filter_map(describe_cell));
            }
            _ => nodes.describe(group, false, &mut items),
        }
    }

    screen.set_if_neq(ScreenDescription {
        status: status(&winner, &turn, &history),
        sayings: said.sayings(),
        seen: nodes.scroll_area().unwrap_or(zoom.seen()),
        can_zoom: zoom.is_possible(),
        panel: panel.map(|panel| panel.1.0.clone()),
        items,
    });
}
