//! Several windows share one save, so each adds to it only what it has changed.

use std::sync::Arc;

use bevy::prelude::*;

use super::format::Save;
use crate::game::session::Change;
use crate::save_parts::{Fields, RegisteredPart};

/// What a window has done since it last saved.
#[derive(Clone, Default)]
pub(super) struct Edits {
    /// The changes to the games and the score, in order.
    pub changes: Vec<Change>,
    pub parts: Vec<EditedPart>,
}

#[derive(Clone)]
pub(super) struct EditedPart {
    pub current: RegisteredPart,
    /// The part's fields when this window last saved.
    pub base: Arc<Fields>,
}

impl Edits {
    pub(super) fn is_empty(&self) -> bool {
        let is_unchanged = |part: &EditedPart| part.base == part.current.fields;
        self.changes.is_empty() && self.parts.iter().all(is_unchanged)
    }

    /// Removes the edits that have been written. `saved` is an earlier copy of `self`.
    pub(super) fn forget(&mut self, saved: &Self) {
        self.changes.drain(..saved.changes.len());
        for (part, saved) in self.parts.iter_mut().zip(&saved.parts) {
            part.base = saved.current.fields.clone();
        }
    }

    pub(super) fn applied_to(&self, stored: &Save) -> Save {
        let mut save = stored.clone();
        for change in &self.changes {
            save.games.apply(change, &mut save.score);
        }
        for part in &self.parts {
            (part.current.merge)(&part.base, &part.current.fields, &mut save.parts);
        }
        save
    }

    /// Whether every registered part can read its fields of this save.
    pub(super) fn can_read(&self, save: &Save) -> bool {
        let mut parts = self.parts.iter();
        parts.all(|part| (part.current.extract)(&save.parts).is_some())
    }
}

impl EditedPart {
    /// Sets the part's resource from `merged`, which is `stored` plus this window's edits.
    pub(super) fn load(&mut self, stored: &Save, merged: &Save, commands: &mut Commands) {
        let extract = self.current.extract;
        self.base = Arc::new(extract(&stored.parts).unwrap_or_default());
        self.current.fields = Arc::new(extract(&merged.parts).unwrap_or_default());
        let part = self.current.clone();
        commands.queue(move |world: &mut World| (part.load)(&part.fields, world));
    }
}
