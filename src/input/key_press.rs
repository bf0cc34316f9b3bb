//! A key that went down, and the names that it may have in the table of keys.

use bevy::prelude::*;
use serde::Deserialize;

/// Keys are named as on the web, whose names Bevy's are too. As a resource, it is the key that is
/// being answered.
#[derive(Resource, Clone, Debug, Deserialize)]
pub(crate) struct KeyPress {
    /// What the layout makes of it: `n`, `?`, `ArrowUp`.
    pub key: String,
    /// Its place on the keyboard: `KeyN`, `Numpad8`.
    pub code: String,
    /// Ctrl, or Cmd on a Mac.
    pub command: bool,
    pub shift: bool,
    /// The key is being held.
    pub repeat: bool,
}

impl KeyPress {
    /// The most exact comes first.
    pub(super) fn names(&self) -> Vec<String> {
        let key = match (self.key.as_str(), self.code.strip_prefix("Key")) {
            (" ", _) => "Space",
            ("Escape", _) => "Esc",
            // On a Cyrillic or Greek keyboard, a letter goes by its place.
            (key, Some(letter)) if !key.is_ascii() => letter,
            (key, _) => key,
        };
        let names = [
            (self.command && self.shift, format!("Ctrl+Shift+{key}")),
            (self.command, format!("Ctrl+{key}")),
            (!self.command, key.into()),
            (!self.command && self.digit().is_some(), "1–9".into()),
            (!self.command && self.arrow().is_some(), "Arrows".into()),
        ];
        names.into_iter().filter(|it| it.0).map(|it| it.1).collect()
    }

    /// The digit on the key, whatever the layout or Num Lock makes of it.
    pub(super) fn digit(&self) -> Option<u8> {
        let of_kind = |kind| self.code.strip_prefix(kind);
        let digit = of_kind("Digit").or(of_kind("Numpad")).unwrap_or(&self.key);
        digit.parse().ok().filter(|digit| (1..=9).contains(digit))
    }

    /// Columns to the right and rows up.
    pub(super) fn arrow(&self) -> Option<(i8, i8)> {
        match self.key.as_str() {
            "ArrowLeft" => Some((-1, 0)),
            "ArrowRight" => Some((1, 0)),
            "ArrowDown" => Some((0, -1)),
            "ArrowUp" => Some((0, 1)),
            _ => None,
        }
    }
}
