//! Which cell the keyboard's cursor is on.

use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::{ecs::system::SystemParam, prelude::*};

use super::BoardCell;
use crate::rules::Cell;

#[derive(SystemParam)]
pub(crate) struct CursorCell<'w, 's> {
    focus: Res<'w, InputFocus>,
    is_visible: Res<'w, InputFocusVisible>,
    cells: Query<'w, 's, &'static BoardCell>,
}

impl CursorCell<'_, '_> {
    /// `None` while the cursor is hidden, or on a button.
    pub(crate) fn get(&self) -> Option<Cell> {
        let focused = self.focus.get().filter(|_| self.is_visible.0)?;
        Some(self.cells.get(focused).ok()?.cell)
    }

    pub(crate) fn has_moved(&self) -> bool {
        self.focus.is_changed()
    }
}
