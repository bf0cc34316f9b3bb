//! What a button or a card shows: a label, an icon, a number under a title, or an explained choice.

mod drawing;

use bevy::prelude::*;

use super::{Fill, ThemeColor, icons::Icon};
pub(super) use drawing::plugin;
pub(crate) use drawing::{CardNumber, dot};

#[derive(Component, Clone, PartialEq)]
#[require(Fill, Outline)]
pub(crate) struct Caption {
    kind: CaptionKind,
    /// What a screen reader calls the tile, and its entity's `Name`.
    name: String,
    /// What a screen reader says after the name.
    spoken_detail: Option<String>,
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
    pub words: String,
    /// It goes before the words or, in a row of compact controls, above them.
    pub icon: Option<Icon>,
    /// A smaller second line.
    pub detail: Option<String>,
    /// Whether a chevron follows the words, to show that the button opens a set of choices.
    pub has_chevron: bool,
}

/// One of a list of choices: a badge, and beside it a title with a sentence that explains it.
#[derive(Clone, PartialEq)]
pub(crate) struct Choice {
    pub badge: Badge,
    pub title: &'static str,
    pub sentence: &'static str,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Badge {
    Icons(&'static [Icon]),
    Signs(String),
}

#[derive(Clone, PartialEq)]
pub(crate) struct Card {
    pub title: String,
    pub title_color: ThemeColor,
    pub number: String,
    /// Whether there is room for the larger font.
    pub is_tall: bool,
}

impl Caption {
    pub(crate) fn new(kind: CaptionKind, name: String) -> Self {
        Self {
            kind,
            name,
            spoken_detail: None,
            has_dot: false,
        }
    }

    pub(crate) fn icon(icon: Icon, spoken: &str) -> Self {
        Self::new(CaptionKind::Icon(icon), spoken.into())
    }

    pub(crate) fn words(words: impl Into<String>, spoken: impl Into<String>) -> Self {
        let words = words.into();
        let label = ButtonLabel { words, ..default() };
        Self::new(CaptionKind::Label(label), spoken.into())
    }

    /// A toggle's name, with its state under it. A screen reader gets the state from `checked_if`.
    pub(crate) fn toggle(name: &str, state: &str) -> Self {
        let label = ButtonLabel {
            words: name.into(),
            detail: Some(state.into()),
            ..default()
        };
        Self::new(CaptionKind::Label(label), name.into())
    }

    pub(crate) fn spoken_only(spoken: String) -> Self {
        Self::new(CaptionKind::SpokenOnly, spoken)
    }

    pub(crate) fn with_dot(self, has_dot: bool) -> Self {
        Self { has_dot, ..self }
    }

    pub(crate) fn with_spoken_detail(mut self, detail: impl Into<String>) -> Self {
        self.spoken_detail = Some(detail.into());
        self
    }

    /// Returns all that a screen reader says.
    pub(crate) fn spoken(&self) -> String {
        match &self.spoken_detail {
            Some(detail) => format!("{}, {detail}", self.name),
            None => self.name.clone(),
        }
    }

    pub(super) fn is_icon(&self) -> bool {
        matches!(self.kind, CaptionKind::Icon(_))
    }
}

impl ButtonLabel {
    pub(crate) fn with_icon(icon: Icon, words: &str) -> Self {
        Self {
            words: words.into(),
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
        let (title, sentence) = (choice.title, choice.sentence);
        Self::new(CaptionKind::Choice(choice), title.into()).with_spoken_detail(sentence)
    }
}

impl From<&str> for Caption {
    fn from(words: &str) -> Self {
        Self::words(words, words)
    }
}
