//! Something to say, before it is put in any language.

use std::{borrow::Cow, fmt};

use bevy::prelude::*;

use super::Words;
use crate::rules::{Cell, Mark};

/// A Fluent message's id with its arguments, or else a text or a number that is not translated.
/// [`Words::say`] puts it in the player's language. It prints in English.
///
/// As a component, it keeps its entity's UI `Text` in the player's language.
///
/// ```
/// # use tictactoe::prelude::*;
/// let streak = Phrase::new("streak-count").with("wins", 3);
/// let untranslated = Phrase::from("1, 2, 3");
/// ```
#[derive(Component, Clone, Debug, PartialEq, Eq)]
#[require(Text)]
pub struct Phrase(pub(super) PhraseKind);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum PhraseKind {
    Message {
        id: Cow<'static, str>,
        arguments: Vec<(&'static str, Phrase)>,
    },
    /// A text that is translated only if there is a message with this id.
    Name {
        id: String,
        text: String,
    },
    Text(String),
    Number(i64),
}

/// Names a message in `assets/languages/en.ftl`. A test checks that each id given here is there.
pub(crate) const fn phrase(id: &'static str) -> Phrase {
    Phrase(PhraseKind::Message {
        id: Cow::Borrowed(id),
        arguments: Vec::new(),
    })
}

impl Phrase {
    /// The message with this `id`, from a file given to [`add_words`](super::AddWords::add_words).
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self(PhraseKind::Message {
            id: id.into(),
            arguments: Vec::new(),
        })
    }

    /// Gives the message its argument `$name`: a text, a whole number, a mark, a cell or a phrase.
    #[must_use]
    pub fn with(self, name: &'static str, value: impl Into<Phrase>) -> Self {
        self.with_phrase(name, value.into())
    }

    /// A name that a plugin has chosen, and has perhaps translated in the message with this `id`.
    pub(crate) fn name(id: String, text: &str) -> Self {
        let text = text.into();
        Self(PhraseKind::Name { id, text })
    }

    /// This is not generic, so that the wasm has only one copy of it.
    fn with_phrase(mut self, name: &'static str, value: Phrase) -> Self {
        if let PhraseKind::Message { arguments, .. } = &mut self.0 {
            arguments.push((name, value));
        }
        self
    }
}

impl Default for Phrase {
    fn default() -> Self {
        String::new().into()
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Words::default().say(self))
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self(PhraseKind::Text(text))
    }
}

impl<T: AsRef<str> + ?Sized> From<&T> for Phrase {
    fn from(text: &T) -> Self {
        text.as_ref().to_owned().into()
    }
}

impl From<Mark> for Phrase {
    fn from(mark: Mark) -> Self {
        mark.to_string().into()
    }
}

impl From<Cell> for Phrase {
    fn from(cell: Cell) -> Self {
        cell.to_string().into()
    }
}

macro_rules! from_numbers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Phrase {
            fn from(number: $integer) -> Self {
                Self(PhraseKind::Number(number as i64))
            }
        }
    )*};
}

from_numbers!(u8, u16, u32, u64, usize, i32);
