//! Turns a phrase into text, in the player's language or else in English.

use std::sync::LazyLock;

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentValue};

use super::{Language, Phrase, file::FluentFile, phrase::PhraseKind};

static ENGLISH: LazyLock<FluentFile> = LazyLock::new(|| {
    let pack = Language::ENGLISH.pack.unwrap_or_default();
    let (text, _) = Language::ENGLISH.unpack(pack).unwrap_or_default();
    FluentFile::parse(Language::ENGLISH, text)
});

/// The game's words and its plugins', in the player's language. This resource changes when the
/// language does, so `resource_changed::<Words>` says when to write a text again.
#[derive(Resource, Default)]
pub struct Words {
    /// This is `None` in English.
    translation: Option<FluentFile>,
    /// The plugins' words in all languages, oldest first.
    added: Vec<FluentFile>,
    /// The fonts for the characters that Inter lacks. This list only grows.
    pub(crate) fonts: Vec<Font>,
}

/// Gives Bevy's [`App`] a method that adds a plugin's words to the game's.
pub trait AddWords {
    /// Adds the messages of a [Fluent](https://projectfluent.org) file, for the language `tag`.
    /// Add `en` too: it is used wherever the player's language lacks a message.
    ///
    /// Start your ids with your plugin's name, since a message replaces any earlier one with its id.
    fn add_words(&mut self, tag: &str, fluent: &str) -> &mut Self;
}

impl Words {
    /// The tag of the language on the screen: `en`, `de`, `es` or `zh-Hans`.
    pub fn language(&self) -> &'static str {
        self.shown().tag
    }

    /// Returns the phrase in the player's language. A message that this language lacks is said in
    /// English, and one that English lacks too is shown as its id.
    pub fn say(&self, phrase: &Phrase) -> String {
        self.say_in(self.shown(), phrase)
    }

    /// Returns what programs read, which does not depend on the player's language.
    pub(crate) fn in_english(&self, phrase: &Phrase) -> String {
        self.say_in(Language::ENGLISH, phrase)
    }

    pub(crate) fn shown(&self) -> Language {
        let translation = self.translation.as_ref();
        translation.map_or(Language::ENGLISH, |file| file.language)
    }

    /// Changes the language. Returns false, and changes nothing, if `pack` is not that language's.
    pub(crate) fn switch_to(&mut self, language: Language, pack: &[u8]) -> bool {
        let Some((text, font)) = language.unpack(pack) else {
            return false;
        };
        let is_english = language == Language::ENGLISH;
        self.translation = (!is_english).then(|| FluentFile::parse(language, text));
        self.add_font(font);
        true
    }

    fn add_font(&mut self, bytes: &[u8]) {
        if !bytes.is_empty() && self.fonts.iter().all(|font| font.data.data() != bytes) {
            self.fonts.push(Font::from_bytes(bytes.to_vec()));
        }
    }

    fn say_in(&self, language: Language, phrase: &Phrase) -> String {
        let format = |id: &str, values: &FluentArgs| {
            self.files(language)
                .find_map(|file| file.format(id, values))
        };
        let mut values = FluentArgs::new();
        match &phrase.0 {
            PhraseKind::Text(text) => text.clone(),
            PhraseKind::Number(number) => number.to_string(),
            PhraseKind::Name { id, text } => format(id, &values).unwrap_or_else(|| text.clone()),
            PhraseKind::Message { id, arguments } => {
                for (name, argument) in arguments {
                    values.set(*name, self.value_in(language, argument));
                }
                format(id, &values).unwrap_or_else(|| {
                    warn_once!("there is no message {id:?} in English, or it lacks an argument");
                    id.to_string()
                })
            }
        }
    }

    /// A number stays a number, so that a message can select its plural.
    fn value_in(&self, language: Language, argument: &Phrase) -> FluentValue<'static> {
        match argument.0 {
            PhraseKind::Number(number) => number.into(),
            _ => self.say_in(language, argument).into(),
        }
    }

    /// The files in which a message is looked for: the language's and then the English ones. Within
    /// each, the plugins' come before the game's own.
    fn files(&self, language: Language) -> impl Iterator<Item = &FluentFile> {
        [language, Language::ENGLISH]
            .into_iter()
            .flat_map(|language| {
                let all = self.added.iter().rev().chain(&self.translation);
                let all = all.chain([&*ENGLISH]);
                all.filter(move |file| file.language == language)
            })
    }
}

impl AddWords for App {
    fn add_words(&mut self, tag: &str, fluent: &str) -> &mut Self {
        let mut words = self.world_mut().get_resource_or_init::<Words>();
        match Language::best_for(&[tag]) {
            Some(language) => words.added.push(FluentFile::parse(language, fluent)),
            None => warn!("the game has no language for {tag:?}, so those words are not used"),
        }
        // A plugin's Chinese has characters that the game's lacks. On a desktop it gets the whole
        // font, which is linked only into a program that calls this. `web/build` cuts one to fit.
        #[cfg(not(target_arch = "wasm32"))]
        if fluent.contains(super::is_chinese) {
            words.add_font(mupdf_fonts_droid::cjk_font(0, false).map_or(&[], |font| font.data));
        }
        self
    }
}
