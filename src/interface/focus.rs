//! Where the player's attention is, and whether it is theirs to move.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Panel;
use crate::{
    game::{History, Turn, Winner},
    rules::Mark,
};

/// The cell or button that Enter would press.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Focus {
    pub entity: Option<Entity>,
    pub by: FocusedBy,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum FocusedBy {
    /// No ring is drawn.
    #[default]
    Pointer,
    Keys,
    /// The first tap on a small cell, which a second confirms.
    Tap,
}

impl Focus {
    pub(crate) fn visible(&self) -> Option<Entity> {
        self.entity.filter(|_| self.by != FocusedBy::Pointer)
    }
}

/// The cell or button under the mouse. A finger hovers over nothing.
#[derive(Resource, Debug, Default, PartialEq)]
pub(crate) struct Hover(pub Option<Entity>);

/// The human's place at the board.
#[derive(SystemParam)]
pub(crate) struct Seat<'w> {
    turn: Res<'w, Turn>,
    winner: Res<'w, Winner>,
    history: Res<'w, History>,
    panel: Res<'w, Panel>,
}

impl Seat<'_> {
    /// The mark that a press would play: none on the computer's turn, under a panel, or after
    /// the end.
    pub(crate) fn mark(&self) -> Option<Mark> {
        let is_open = *self.panel == Panel::None && self.winner.get().is_none();
        Some(self.turn.get()).filter(|&mark| is_open && self.history.players().is_human(mark))
    }
}
