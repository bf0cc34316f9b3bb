//! The save in the browser's local storage.

mod worker;

use std::io;

use bevy::app::App;
use wasm_bindgen::prelude::*;

pub(super) use worker::Worker;

use crate::language::{Phrase, phrase};
use crate::platform::page_sender;

/// What the player is told if there is nowhere to save.
pub(super) const NO_STORE: Phrase = phrase("no-browser-storage");

#[wasm_bindgen(module = "/web/bridge/storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchSave)]
    fn watch_save(send: &JsValue);
    #[wasm_bindgen(catch, js_name = saveLength)]
    fn save_length() -> Result<usize, JsValue>;
    #[wasm_bindgen(catch, js_name = readSave)]
    fn read_save() -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = saveIs)]
    fn save_is(text: &str) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_name = writeSave)]
    fn write_save(text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = setAside)]
    fn set_aside() -> Result<String, JsValue>;
}

pub(super) fn plugin(app: &mut App) {
    watch_save(&page_sender::<super::SavedElsewhere>(app));
}

/// Where the save is kept: a folder on a desktop, local storage in a browser.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Store {}

impl Store {
    /// Returns the store in the platform's usual place.
    pub fn usual() -> Self {
        Self {}
    }

    /// Local storage has no lock. Each of its reads and writes is atomic.
    pub(crate) fn lock(&self) -> Option<()> {
        None
    }

    pub(crate) fn read(&self, max_bytes: usize) -> io::Result<Option<String>> {
        if save_length().map_err(to_io_error)? > max_bytes {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        read_save().map_err(to_io_error)
    }

    /// Whether the save is still this text. Comparing is much quicker than reading.
    pub(crate) fn holds(&self, text: &str) -> bool {
        save_is(text).unwrap_or(false)
    }

    pub(crate) fn write(&self, text: &str) -> io::Result<()> {
        write_save(text).map_err(to_io_error)
    }

    pub(crate) fn set_aside(&self) -> io::Result<String> {
        set_aside().map_err(to_io_error)
    }
}

fn to_io_error(_: JsValue) -> io::Error {
    io::ErrorKind::Other.into()
}
