//! The cell that the player is pointing at, with the keyboard's cursor, a finger or the mouse.

use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::{ecs::system::SystemParam, picking::hover::Hovered, prelude::*};

use crate::rules::{Cell, Mark, Position};
use crate::ui::Touched;
use crate::view::{BoardCell, HumanTurn};

/// A small cell that was tapped once, and waits for the tap that confirms it.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct FirstTap(pub Option<Cell>);

/// The centre of the area of the board that a first key press chose. A second picks a cell in it.
#[derive(Resource, Default)]
pub(crate) struct ChosenArea(pub Option<Cell>);

/// The cell that has the keyboard focus.
#[derive(SystemParam)]
pub(crate) struct CursorCell<'w, 's> {
    focus: Res<'w, InputFocus>,
    is_visible: Res<'w, InputFocusVisible>,
    cells: Query<'w, 's, &'static BoardCell>,
}

impl CursorCell<'_, '_> {
    /// Returns `None` while the cursor is hidden, or is on a button.
    pub(crate) fn get(&self) -> Option<Cell> {
        let focused = self.focus.get().filter(|_| self.is_visible.0)?;
        Some(self.cells.get(focused).ok()?.cell)
    }

    pub(crate) fn has_moved(&self) -> bool {
        self.focus.is_changed()
    }
}

#[derive(SystemParam)]
pub(crate) struct Aim<'w, 's> {
    human: HumanTurn<'w>,
    cursor: CursorCell<'w, 's>,
    first_tap: Res<'w, FirstTap>,
    chosen: Res<'w, ChosenArea>,
    touched: Res<'w, Touched>,
    cells: Query<'w, 's, (&'static BoardCell, &'static Hovered)>,
}

impl Aim<'_, '_> {
    /// The cell that the cursor is on, or that waits for a second tap.
    pub(crate) fn selected(&self) -> Option<Cell> {
        self.cursor.get().or(self.first_tap.0)
    }

    /// The move that a press would play now, if it is a legal one.
    pub(crate) fn next_move(&self) -> Option<(Cell, Mark)> {
        let cell_of = |entity| Some(self.cells.get(entity).ok()?.0.cell);
        let touched = self.touched.0.and_then(cell_of);
        let hovered = self.cells.iter().find(|(_, hovered)| hovered.get());
        let hovered = hovered.map(|(hit, _)| hit.cell);
        let cell = self
            .human
            .legal_aim(touched.or(self.selected()).or(hovered)?);
        cell.filter(|_| self.chosen.0.is_none())
            .zip(self.human.mark())
    }

    /// The position that such a move would be played in.
    pub(crate) fn position(&self) -> &Position {
        self.human.position()
    }
}
