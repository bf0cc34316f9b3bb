//! What a button or a card shows: a label, an icon, a number under a title, or an explained choice.

mod drawing;

use bevy::prelude::*;

use super::{Fill, Phrase, ThemeColor, icons::Icon};
use crate::language::details;
pub(super) use drawing::plugin;
pub(crate) use drawing::{CardNumber, dot};

#[derive(Component, Clone, PartialEq)]
#[require(Fill, Outline)]
pub(crate) struct Caption {
    kind: CaptionKind,
    /// What a screen reader calls the tile. In English it is the entity's `Name`.
    name: Phrase,
    /// What a screen reader says after the name.
    spoken_detail: Option<Phrase>,
    /// Whether the tile has a dot in its corner, to draw attention to it.
    has_dot: bool,
}

#[derive(Clone, PartialEq)]
pub(crate) enum CaptionKind {
    Label(ButtonLabel),
    Icon(Icon),
    Card(Card),
    Choice(Choice),
    /// Nothing is drawn. The code that spawned the tile adds children of its own.
    SpokenOnly,
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct ButtonLabel {
    pub words: Phrase,
    /// It goes before the words or, in a row of compact controls, above them.
    pub icon: Option<Icon>,
    /// A smaller second line.
    pub detail: Option<Phrase>,
    /// Whether a chevron follows the words, to show that the button opens a set of choices.
    pub has_chevron: bool,
}

/// One of a list of choices: a badge, and beside it a title with a sentence that explains it.
#[derive(Clone, PartialEq)]
pub(crate) struct Choice {
    pub badge: Badge,
    pub title: Phrase,
    pub sentence: Phrase,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Badge {
    Icons(&'static [Icon]),
    Signs(String),
}

#[derive(Clone, PartialEq)]
pub(crate) struct Card {
    pub title: Phrase,
    pub title_color: ThemeColor,
    pub number: String,
    /// Whether there is room for the larger font.
    pub is_tall: bool,
}

impl Caption {
    pub(crate) fn new(kind: CaptionKind, name: Phrase) -> Self {
        Self {
            kind,
            name,
            spoken_detail: None,
            has_dot: false,
        }
    }

    pub(crate) fn icon(icon: Icon, spoken: Phrase) -> Self {
        Self::new(CaptionKind::Icon(icon), spoken)
    }

    pub(crate) fn words(words: Phrase, spoken: Phrase) -> Self {
        let label = ButtonLabel { words, ..default() };
        Self::new(CaptionKind::Label(label), spoken)
    }

    /// A toggle's name, with its state under it. A screen reader gets the state from `checked_if`.
    pub(crate) fn toggle(name: Phrase, state: Phrase) -> Self {
        let label = ButtonLabel {
            words: name.clone(),
            detail: Some(state),
            ..default()
        };
        Self::new(CaptionKind::Label(label), name)
    }

    pub(crate) fn spoken_only(spoken: Phrase) -> Self {
        Self::new(CaptionKind::SpokenOnly, spoken)
    }

    /// Gives it another name than the words that it shows.
    pub(crate) fn named(self, name: Phrase) -> Self {
        Self { name, ..self }
    }

    pub(crate) fn with_dot(self, has_dot: bool) -> Self {
        Self { has_dot, ..self }
    }

    pub(crate) fn with_spoken_detail(mut self, detail: Phrase) -> Self {
        self.spoken_detail = Some(detail);
        self
    }

    /// Returns all that a screen reader says.
    pub(crate) fn spoken(&self) -> Phrase {
        match &self.spoken_detail {
            Some(detail) => details([self.name.clone(), detail.clone()]),
            None => self.name.clone(),
        }
    }

    pub(super) fn is_icon(&self) -> bool {
        matches!(self.kind, CaptionKind::Icon(_))
    }
}

impl ButtonLabel {
    pub(crate) fn with_icon(icon: Icon, words: Phrase) -> Self {
        Self {
            words,
            icon: Some(icon),
            ..default()
        }
    }
}

impl From<ButtonLabel> for Caption {
    fn from(label: ButtonLabel) -> Self {
        let name = label.words.clone();
        Self {
            spoken_detail: label.detail.clone(),
            ..Self::new(CaptionKind::Label(label), name)
        }
    }
}

impl From<Choice> for Caption {
    fn from(choice: Choice) -> Self {
        let (title, sentence) = (choice.title.clone(), choice.sentence.clone());
        Self::new(CaptionKind::Choice(choice), title).with_spoken_detail(sentence)
    }
}

impl From<Phrase> for Caption {
    fn from(words: Phrase) -> Self {
        Self::words(words.clone(), words)
    }
}
