//! The save as a file.

mod privacy;
mod worker;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;

use bevy::{prelude::*, window::WindowFocused};
use encoding_rs_io::DecodeReaderBytes;

pub(super) use worker::Worker;

use super::SavedElsewhere;
use crate::language::{Phrase, phrase};

/// What the player is told if there is nowhere to save.
pub(super) const NO_STORE: Phrase = phrase("no-home-folder");

/// A player who comes back to this window may have played in another, so the save is read again.
pub(super) fn plugin(app: &mut App) {
    let reread = |mut saved: MessageWriter<SavedElsewhere>| _ = saved.write(SavedElsewhere);
    let reread = reread.run_if(on_message::<WindowFocused>);
    app.add_message::<WindowFocused>()
        .add_systems(Last, reread.before(crate::save_parts::UpdateSaveParts));
}

/// A longer chain of symbolic links is taken to be a loop.
const MAX_LINKS: usize = 40;

/// Where the save is kept: a folder on a desktop, local storage in a browser.
#[derive(Clone, Debug)]
pub struct Store {
    folder: Option<PathBuf>,
}

impl Store {
    /// Returns the store in the platform's usual place.
    pub fn usual() -> Self {
        let folder = dirs::data_dir().map(|data| data.join("tictactoe"));
        Self { folder }
    }

    /// Returns a store in this folder, which is created if needed. A browser has no such store.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        let folder = Some(folder.into());
        Self { folder }
    }

    /// Locks out other windows until the result is dropped or the process dies. If locking fails,
    /// the caller goes on: reading may still work, and writing reports its own error.
    pub(crate) fn lock(&self) -> Option<File> {
        let folder = self.folder.as_ref()?;
        let path = folder.join("save.lock");
        let options = privacy::file_options();
        let create = |_| fs::create_dir_all(folder).and_then(|()| options.open(&path));
        let file = options.open(&path).or_else(create);
        privacy::restrict_folder(folder, &self.file().ok()?);
        let file = file.ok()?;
        file.lock().ok().map(|()| file)
    }

    /// Reads the save's text. Notepad may have made it UTF-16, or added a byte-order mark.
    pub(crate) fn read(&self, max_bytes: usize) -> io::Result<Option<String>> {
        let file = match File::open(self.file()?) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            file => file?,
        };
        if file.metadata()?.len() > max_bytes as u64 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let mut bytes = Vec::new();
        DecodeReaderBytes::new(file.take(max_bytes as u64)).read_to_end(&mut bytes)?;
        Ok(Some(String::from_utf8_lossy(&bytes).into_owned()))
    }

    /// Whether the save is still this text.
    pub(crate) fn holds(&self, text: &str) -> bool {
        matches!(self.read(text.len()), Ok(Some(saved)) if saved == text)
    }

    /// Replaces the save in one step, after the new text has been fully written to the disk.
    pub(crate) fn write(&self, text: &str) -> io::Result<()> {
        let save = self.file()?;
        let temporary = save.with_added_extension("new");
        let mut file = privacy::file_options().truncate(true).open(&temporary)?;
        // If an earlier version left this file behind, it still has its old permissions.
        privacy::restrict_to_owner(&temporary);
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(temporary, save)
    }

    /// Renames the save to an unused name in the same folder, and returns that name.
    pub(crate) fn set_aside(&self) -> io::Result<String> {
        let save = self.file()?;
        let mut number = 1;
        loop {
            let name = format!("save.damaged-{number}.json");
            let aside = save.with_file_name(&name);
            if !aside.try_exists()? {
                return fs::rename(save, aside).map(|()| name);
            }
            number += 1;
        }
    }

    /// Returns the path of `save.json`, following symbolic links. The file need not exist yet.
    fn file(&self) -> io::Result<PathBuf> {
        let folder = self.folder.as_ref().ok_or(io::ErrorKind::Other)?;
        let mut path = folder.join("save.json");
        for _ in 0..MAX_LINKS {
            let Ok(target) = fs::read_link(&path) else {
                break;
            };
            path.pop();
            path.push(target);
        }
        Ok(path)
    }
}
