//! A key that went down, and the names that it may have in the table of keys.

use bevy::prelude::*;
use serde::Deserialize;

/// A pressed key, with the names that browsers and Bevy both use. It is also a resource, from which
/// a shortcut's conditions and its action can read which key was pressed.
#[derive(Resource, Clone, Debug, Deserialize)]
pub(crate) struct KeyPress {
    /// The key's meaning in the player's keyboard layout: `n`, `?`, `ArrowUp`.
    pub key: String,
    /// Its place on the keyboard: `KeyN`, `Numpad8`.
    pub code: String,
    /// Whether Ctrl is down, or Cmd on a Mac.
    pub command: bool,
    pub shift: bool,
    /// Whether this is an automatic repeat of a key that is held down.
    pub repeat: bool,
}

impl KeyPress {
    /// Returns the names by which a shortcut can match this press, the most specific first.
    pub(crate) fn names(&self) -> Vec<String> {
        let key = match (self.key.as_str(), self.code.strip_prefix("Key")) {
            (" ", _) => "Space",
            ("Escape", _) => "Esc",
            // On a Cyrillic or Greek keyboard, a key counts as the Latin letter in the same place.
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
        let if_it_applies = |(applies, name): (bool, String)| applies.then_some(name);
        names.into_iter().filter_map(if_it_applies).collect()
    }

    /// Returns the digit that is printed on the key, in any layout and with Num Lock on or off.
    pub(crate) fn digit(&self) -> Option<u8> {
        let of_kind = |kind| self.code.strip_prefix(kind);
        let digit = of_kind("Digit").or(of_kind("Numpad")).unwrap_or(&self.key);
        digit.parse().ok().filter(|digit| (1..=9).contains(digit))
    }

    /// Returns an arrow key's direction, as columns to the right and rows up.
    pub(crate) fn arrow(&self) -> Option<(i8, i8)> {
        match self.key.as_str() {
            "ArrowLeft" => Some((-1, 0)),
            "ArrowRight" => Some((1, 0)),
            "ArrowDown" => Some((0, -1)),
            "ArrowUp" => Some((0, 1)),
            _ => None,
        }
    }
}
