//! A desktop opens a file that is dropped on its window, and saves into the folder for downloads.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use bevy::{picking::PickingSystems, prelude::*};
use encoding_rs_io::DecodeReaderBytes;

use super::{DownloadFolder, GameFile, MOST_BYTES};
use crate::ui::{GameButton, Notice, Panel};
use crate::{language::phrase, platform::Opened};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileDragAndDrop>().add_systems(
        PreUpdate,
        open_dropped_files.before(PickingSystems::ProcessInput),
    );
}

/// A desktop has no button for opening a file, since the game has no dialog for choosing one.
pub(super) fn open_button() -> Option<GameButton> {
    None
}

fn open_dropped_files(
    mut commands: Commands,
    mut drops: MessageReader<FileDragAndDrop>,
    mut opened: MessageWriter<Opened>,
    mut notice: ResMut<Notice>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            match read(path_buf) {
                Ok(text) => _ = opened.write(Opened(text)),
                Err(_) => notice.show(phrase("file-not-read")),
            }
            commands.set_state_if_neq(Panel::CLOSED);
        }
    }
}

fn read(path: &Path) -> io::Result<String> {
    // Reading a pipe or a device could stop the window for ever.
    if !path.is_file() {
        return Err(ErrorKind::InvalidInput.into());
    }
    let mut bytes = Vec::new();
    DecodeReaderBytes::new(File::open(path)?.take(MOST_BYTES.into())).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

pub(super) fn save(
    In(file): In<GameFile>,
    chosen: Option<Res<DownloadFolder>>,
    mut notice: ResMut<Notice>,
) {
    let chosen = chosen.map(|chosen| chosen.0.clone());
    let in_home = || Some(dirs::home_dir()?.join("Downloads"));
    let folder = chosen.or_else(dirs::download_dir).or_else(in_home);
    notice.show(match folder.map(|folder| write(&folder, &file)) {
        Some(Ok(())) => phrase("file-saved"),
        Some(Err(error)) if error.kind() == ErrorKind::StorageFull => phrase("file-disk-is-full"),
        _ => phrase("file-not-saved"),
    });
}

/// Never replaces a file. If the name is taken, a number is added to it.
fn write(folder: &Path, file: &GameFile) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut stem = file.stem.clone();
    let mut copies = 1;
    loop {
        match File::create_new(folder.join(&stem).with_extension(file.extension)) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => copies += 1,
            created => return created?.write_all(file.text.as_bytes()),
        }
        stem = format!("{}-{copies}", file.stem);
    }
}
