//! Describes the screen for screen readers, as a list of named items in reading order.

use bevy::input_focus::tab_navigation::{TabGroup, TabIndex};
use bevy::ui::{Checkable, Checked, InteractionDisabled, UiGlobalTransform};
use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

use super::{announcements::Announcements, status::status};
use crate::engine::Proof;
use crate::game::{Board, History, Turn, Winner};
use crate::language::{Phrase, Words, details, phrase};
use crate::rules::{Cell, Mark};
use crate::ui::{Caption, Layout, PanelTitle, ScrollArea, ViewStep, rect_of};
use crate::view::{Advice, Announcement, BoardView, Zoom, view_of, words};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ScreenDescription>()
        .add_systems(PostUpdate, describe_screen.in_set(ViewStep::Describe));
}

#[derive(Resource, Debug, Default, PartialEq)]
pub(crate) struct ScreenDescription {
    /// The tag of the language that all these words are in.
    pub language: &'static str,
    pub status: String,
    pub announcements: Vec<Announcement>,
    /// The visible part of the board, or of a panel's list.
    pub seen: Rect,
    pub can_zoom: bool,
    /// The open panel's title. While a panel is open, `items` has only what is in it.
    pub panel: Option<String>,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Item {
    pub entity: Entity,
    pub kind: ItemKind,
    /// Its place, in logical pixels from the window's top left.
    pub rect: Rect,
    /// Whether it is a cell or part of a list, and so may lie outside the visible area.
    pub is_clipped: bool,
    pub is_disabled: bool,
    /// Whether the Tab key skips it.
    pub is_skipped: bool,
    /// This is `Some` only for a toggle, or for one of a set of choices.
    pub is_checked: Option<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ItemKind {
    /// A cell's name is built only on demand, since up to 361 cells are described at every move.
    Cell(CellDescription),
    Button(String),
    Text(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CellDescription {
    cell: Cell,
    mark: Option<Mark>,
    state: Option<Phrase>,
    value: Option<Proof>,
    number: Option<usize>,
}

impl ScreenDescription {
    /// The entity's item, if it is on the screen and not under a panel.
    pub(crate) fn item(&self, entity: Entity) -> Option<&Item> {
        self.items.iter().find(|item| item.entity == entity)
    }
}

impl Item {
    pub(crate) fn name(&self, language: &Words) -> String {
        match &self.kind {
            ItemKind::Cell(about) => {
                let content = match about.mark {
                    Some(mark) => phrase("cell-marked").with("mark", mark),
                    None => phrase("cell-empty"),
                };
                let mut parts = vec![content.with("cell", about.cell)];
                parts.extend(
                    about
                        .number
                        .map(|number| phrase("cell-number").with("number", number)),
                );
                parts.extend(about.state.clone());
                parts.extend(about.value.map(words::value));
                language.say(&details(parts))
            }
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
    names: Query<'w, 's, AnyOf<(&'static Caption, &'static Text)>>,
    tab_indices: Query<'w, 's, &'static TabIndex>,
    states: Query<'w, 's, (Has<InteractionDisabled>, Has<Checkable>, Has<Checked>)>,
    scroll_areas: Query<'w, 's, Entity, With<ScrollArea>>,
    layout: Res<'w, Layout>,
    language: Res<'w, Words>,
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
        Some(self.layout.to_logical(rect_of(node, place)))
    }

    /// Returns the item for a node, or `None` if it is hidden. A hidden node has no size.
    fn item(&self, entity: Entity, is_clipped: bool) -> Option<Item> {
        let (node, place) = self.places.get(entity).ok()?;
        let (is_disabled, is_checkable, is_checked) = self.states.get(entity).ok()?;
        let tab = self.tab_indices.get(entity).ok();
        let kind = match self.names.get(entity).ok()? {
            _ if node.is_empty() => return None,
            (Some(caption), _) if tab.is_some() => {
                ItemKind::Button(self.language.say(&caption.spoken()))
            }
            (Some(caption), _) => ItemKind::Text(self.language.say(&caption.spoken())),
            (None, text) => ItemKind::Text(text?.0.replace('\n', " ")),
        };
        Some(Item {
            entity,
            kind,
            is_skipped: tab.is_some_and(|index| index.0 < 0),
            rect: self.layout.to_logical(rect_of(node, place)),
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
    let is_stale = board.is_changed() || advice.is_changed() || said.is_changed();
    let language = &nodes.language;
    let is_stale = is_stale || language.is_changed() || panel.is_some() != screen.panel.is_some();
    let has_moved = std::mem::replace(&mut *was_moving, zoom.is_changed());
    // A web page is slow to move 361 cells, so they are not described until the board stops moving.
    if !is_stale && zoom.is_changed() {
        redraw.write(RequestRedraw);
        return;
    }
    if !is_stale && !has_moved && changed.is_empty() {
        return;
    }

    let shown = advice.shown(&board);
    let describe_cell = |cell: Cell| {
        Some(Item {
            entity: view.cell(cell)?,
            kind: ItemKind::Cell(CellDescription {
                cell,
                mark: shown.get(cell),
                state: view_of(shown.rules()).cell_state(shown, cell),
                value: advice.value(cell),
                number: advice.has_numbers.then(|| shown.number_of(cell)).flatten(),
            }),
            rect: zoom.cell_rect(cell),
            is_clipped: true,
            is_disabled: false,
            is_skipped: false,
            is_checked: None,
        })
    };

    // Items are read in the order in which the Tab key visits them.
    let mut items = Vec::new();
    for (group, _) in groups.iter().sort_by_key::<&TabGroup, _>(|tabs| tabs.order) {
        match &panel {
            Some(panel) if panel.0 != group => {}
            _ if view.root() == Some(group) => {
                items.extend(board.rules().cells().filter_map(describe_cell));
            }
            _ => nodes.describe(group, false, &mut items),
        }
    }

    screen.set_if_neq(ScreenDescription {
        language: language.language(),
        status: language.say(&status(&winner, &turn, &history, &advice).0),
        announcements: said.to_vec(),
        seen: nodes.scroll_area().unwrap_or(zoom.visible_grid()),
        can_zoom: zoom.is_possible(),
        panel: panel.map(|panel| language.say(&panel.1.0)),
        items,
    });
}
