//! How the keyboard's cursor moves over the cells and the buttons.

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

use crate::{
    game::Board,
    interface::{Focus, FocusedBy},
    rules::Cell,
    view::{BoardCell, BoardView, Item, ItemKind, Outline},
};

#[derive(SystemParam)]
pub(super) struct Cursor<'w, 's> {
    pub focus: ResMut<'w, Focus>,
    outline: Res<'w, Outline>,
    board: Res<'w, Board>,
    view: BoardView<'w, 's>,
    cells: Query<'w, 's, &'static BoardCell>,
    /// Where the cursor last was on the board.
    resting: Local<'s, Option<Cell>>,
}

impl Cursor<'_, '_> {
    /// An arrow key: over the board, or from button to button in a panel.
    pub(super) fn step(&mut self, (right, up): (i8, i8)) {
        if self.outline.panel.is_some() {
            return self.walk(right < 0 || up > 0);
        }
        let here = self.cell();
        let next = here
            .offset((right, up))
            .filter(|&next| self.board.rules().contains(next));
        self.show(self.view.cell(next.unwrap_or(here)));
    }

    /// Tab: to the next button. The whole board is one stop.
    pub(super) fn walk(&mut self, backwards: bool) {
        let cell = self.cell();
        let on_board = self.view.cell(cell);
        let is_stop = |item: &&Item| match item.kind {
            ItemKind::Cell => Some(item.entity) == on_board,
            ItemKind::Button => !item.is_disabled || Some(item.entity) == self.focus.entity,
            ItemKind::Text => false,
        };
        let mut stops: Vec<_> = self
            .outline
            .items
            .iter()
            .filter(is_stop)
            .map(|it| it.entity)
            .collect();
        if backwards {
            stops.reverse();
        }
        let next = stops
            .iter()
            .skip_while(|&&stop| Some(stop) != self.focus.entity)
            .nth(1);
        self.show(next.or(stops.first()).copied());
    }

    /// Enter or Space: what to press. With no cursor on show, that is the cell where it rests.
    pub(super) fn confirm(&mut self) -> Option<Entity> {
        if self.focus.visible().is_none() && self.outline.panel.is_none() {
            let cell = self.cell();
            self.show(self.view.cell(cell));
        }
        self.focus.visible()
    }

    /// The cursor's cell: where it is, else where it was, else the middle.
    fn cell(&mut self) -> Cell {
        let rules = self.board.rules();
        let focused = self
            .focus
            .entity
            .and_then(|entity| self.cells.get(entity).ok());
        *self.resting = focused
            .map(|it| it.cell)
            .or(*self.resting)
            .filter(|&it| rules.contains(it));
        self.resting
            .unwrap_or(Cell::new(rules.width() / 2, rules.height() / 2))
    }

    fn show(&mut self, entity: Option<Entity>) {
        *self.focus = Focus {
            entity,
            by: FocusedBy::Keys,
        };
    }
}

/// A tap that waits for its second is about one position only.
pub(super) fn drop_stale_tap(board: Res<Board>, mut focus: ResMut<Focus>) {
    if board.is_changed() && focus.by == FocusedBy::Tap {
        focus.by = FocusedBy::Pointer;
    }
}

/// When the focused thing leaves the screen, the focus goes to what took its place: into a panel,
/// back to the button that opened it, or to the nearest button.
pub(super) fn keep_focus_on_screen(
    outline: Res<Outline>,
    mut focus: ResMut<Focus>,
    mut opener: Local<Option<Entity>>,
    mut before: Local<Vec<Item>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let before = std::mem::replace(&mut *before, outline.items.clone());
    let find = |items: &[Item], entity| items.iter().find(|it| Some(it.entity) == entity).cloned();
    if focus.by != FocusedBy::Keys
        || focus.entity.is_none()
        || find(&outline.items, focus.entity).is_some()
    {
        return;
    }

    let usable = outline
        .items
        .iter()
        .filter(|item| item.kind != ItemKind::Text && !item.is_disabled);
    focus.entity = if outline.panel.is_some() {
        *opener = opener.or(focus.entity);
        let chosen = usable.clone().find(|item| item.is_selected == Some(true));
        chosen.or(usable.clone().next()).map(|item| item.entity)
    } else if let Some(item) = find(&outline.items, opener.take()) {
        Some(item.entity)
    } else {
        let place = find(&before, focus.entity).map_or(Vec2::ZERO, |item| item.rect.center());
        usable
            .min_by_key(|item| item.rect.center().distance(place) as u32)
            .map(|item| item.entity)
    };
    redraw.write(RequestRedraw);
}
