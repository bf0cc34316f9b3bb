//! The screen as a list of named things, in reading order: what Tab walks, and what a screen
//! reader is told.

use std::fmt;

use bevy::{ecs::system::SystemParam, prelude::*, ui::UiGlobalTransform};

use super::{
    BoardView, Control, button::Face, chrome::Row, faces::panel_name, layout::Layout,
    panels::PanelRoot, status::NoteText,
};
use crate::{
    game::{Board, Turn, Winner},
    interface::{Advice, Panel, Reviewing},
    rules::{Cell, Mark},
};

#[derive(Resource, Debug, Default, PartialEq)]
pub(crate) struct Outline {
    pub status: &'static str,
    /// The last move, which sighted players see on the board, and then the note.
    pub note: String,
    /// The open panel's title. `items` are then that panel's alone.
    pub panel: Option<&'static str>,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Item {
    pub entity: Entity,
    pub kind: ItemKind,
    pub name: Label,
    /// In logical pixels from the top left.
    pub rect: Rect,
    pub is_disabled: bool,
    pub is_selected: Option<bool>,
}

/// A cell is spelled out only for a screen reader: there may be 361 of them at every move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Label {
    Cell(Cell, Option<Mark>),
    Words(String),
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cell(cell, Some(mark)) => write!(f, "{cell}, {mark}"),
            Self::Cell(cell, None) => write!(f, "{cell}, empty"),
            Self::Words(words) => f.write_str(words),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ItemKind {
    Cell,
    Button,
    Text,
}

#[derive(SystemParam)]
pub(super) struct Nodes<'w, 's> {
    children: Query<'w, 's, &'static Children>,
    parts: Query<'w, 's, (AnyOf<(&'static Face, &'static Text)>, Has<Control>)>,
    places: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
}

impl Nodes<'_, '_> {
    fn describe(&self, entity: Entity, items: &mut Vec<Item>) {
        let (Ok((part, is_control)), Ok((node, place))) =
            (self.parts.get(entity), self.places.get(entity))
        else {
            let children = self.children.get(entity).into_iter().flatten();
            return children.for_each(|&child| self.describe(child, items));
        };
        let (name, is_disabled, is_selected) = match part {
            (Some(face), _) if !face.is_hidden => (&face.name, face.is_disabled, face.is_selected),
            (None, Some(text)) => (&text.0, false, None),
            _ => return,
        };
        let scale = node.inverse_scale_factor();
        let rect = Rect::from_center_size(place.translation * scale, node.size() * scale);
        let kind = if is_control {
            ItemKind::Button
        } else {
            ItemKind::Text
        };
        items.push(Item {
            entity,
            kind,
            name: Label::Words(name.clone()),
            rect,
            is_disabled,
            is_selected,
        });
    }
}

pub(super) fn describe_screen(
    (board, turn, winner): (Res<Board>, Res<Turn>, Res<Winner>),
    (panel, reviewing, advice): (Res<Panel>, Res<Reviewing>, Res<Advice>),
    (layout, view, nodes): (Res<Layout>, BoardView, Nodes),
    rows: Query<(Entity, &Row)>,
    sheet: Query<Entity, With<PanelRoot>>,
    note: Single<Ref<Text>, With<NoteText>>,
    moved: Query<(), Or<(Changed<Face>, Changed<UiGlobalTransform>)>>,
    mut outline: ResMut<Outline>,
) {
    let game_changed = board.is_changed() || reviewing.is_changed() || advice.is_changed();
    let screen_changed = panel.is_changed() || layout.is_changed() || note.is_changed();
    if !game_changed && !screen_changed && moved.is_empty() {
        return;
    }

    let moves = reviewing.moves(&board);
    let describe_cell = |cell: Cell| {
        let mark = board
            .get(cell)
            .filter(|_| reviewing.step.is_none() || moves.contains(&cell));
        let label = Label::Cell(cell, mark);
        let name = match advice.values.iter().find(|value| value.0 == cell) {
            Some((_, value, _)) if mark.is_none() => Label::Words(format!("{label}, {value}")),
            _ => label,
        };
        let (entity, rect) = (view.cell(cell)?, layout.cell_rect(cell));
        Some(Item {
            entity,
            kind: ItemKind::Cell,
            name,
            rect,
            is_disabled: false,
            is_selected: None,
        })
    };

    let mut items = Vec::new();
    if let Ok(sheet) = sheet.single() {
        nodes.describe(sheet, &mut items);
    } else {
        let mut rows: Vec<_> = rows.iter().collect();
        rows.sort_by_key(|&(_, row)| *row);
        for (entity, row) in rows {
            match row {
                Row::Status => {}
                Row::Note => items.extend(board.rules().cells().filter_map(describe_cell)),
                _ => nodes.describe(entity, &mut items),
            }
        }
    }

    let note = match moves.last().filter(|_| reviewing.step.is_none()) {
        Some(cell) => format!("{} played {cell}. {}", Mark::after(moves.len() - 1), note.0),
        None => note.0.clone(),
    };
    let panel = match *panel {
        Panel::None => None,
        page if Panel::OPTIONS.contains(&page) => Some("Options"),
        other => Some(panel_name(other)),
    };
    let status = winner.status(&turn);
    outline.set_if_neq(Outline {
        status,
        note: note.trim_end().into(),
        panel,
        items,
    });
}
