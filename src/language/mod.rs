//! The player's language. All that the game says is in Fluent files, in `assets/languages/`.
//!
//! Code names a message with a [`Phrase`], and the resource [`Words`] turns that into text.

mod choice;
mod file;
mod joining;
mod languages;
mod phrase;
mod words;

use bevy::prelude::*;

pub use {choice::SystemLanguages, phrase::Phrase, words::AddWords, words::Words};
pub(crate) use {choice::*, joining::*, languages::*, phrase::phrase};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Words>().add_plugins(choice::plugin);
}
