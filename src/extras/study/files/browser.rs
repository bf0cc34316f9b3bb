//! A page opens a file that is dropped on it or chosen in the browser's dialog, and saves by a download.

use bevy::prelude::*;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::{GameFile, MOST_BYTES};
use crate::platform::{Opened, open_text, page_sender};
use crate::ui::{GameButton, Notice, button};
use crate::{game::GameSystems, language::phrase};

#[wasm_bindgen(module = "/web/bridge/files.js")]
extern "C" {
    #[wasm_bindgen(js_name = connectFiles)]
    fn connect_files(send: &JsValue, most_bytes: u32);
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file();
    fn download(name: &str, text: &str);
}

/// A file's text, or `None` if the browser could not read it.
#[derive(Message, Deserialize)]
struct FileRead(Option<String>);

pub(super) fn plugin(app: &mut App) {
    connect_files(&page_sender::<FileRead>(app), MOST_BYTES);
    app.add_systems(
        Update,
        open_files.in_set(GameSystems::Input).before(open_text),
    );
}

pub(super) fn open_button() -> Option<GameButton> {
    Some(button(phrase("open-a-file"), choose_file))
}

fn open_files(
    mut commands: Commands,
    mut files: MessageReader<FileRead>,
    mut notice: ResMut<Notice>,
) {
    for FileRead(text) in files.read() {
        match text {
            Some(text) => _ = commands.write_message(Opened(text.clone())),
            None => notice.show(phrase("file-not-read")),
        }
    }
}

pub(super) fn save(In(file): In<GameFile>) {
    download(&format!("{}.{}", file.stem, file.extension), &file.text);
}
