//! The save as a file.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
};

const SAVE: &str = "save.json";

/// Where the save is kept: a folder on a desktop, local storage in a browser.
#[derive(Clone, Debug)]
pub struct Store {
    folder: Option<PathBuf>,
}

impl Store {
    /// The platform's usual place.
    pub fn usual() -> Self {
        Self {
            folder: dirs::data_dir().map(|data| data.join("tictactoe")),
        }
    }

    /// This folder, which is made if need be. There is no such store in a browser.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: Some(folder.into()),
        }
    }

    /// Keeps other windows out until the result is dropped. The system lets go if the process
    /// dies. Where there can be no lock, reading may still work and writing says why it does not.
    pub(in crate::platform) fn lock(&self) -> Option<File> {
        let (folder, path) = (self.folder.as_ref()?, self.path("save.lock").ok()?);
        let open = || {
            File::options()
                .write(true)
                .truncate(false)
                .create(true)
                .open(&path)
        };
        let file = open()
            .or_else(|_| fs::create_dir_all(folder).and_then(|()| open()))
            .ok()?;
        file.lock().ok().map(|()| file)
    }

    pub(in crate::platform) fn read(&self) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.path(SAVE)?) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some),
        }
    }

    /// The save is replaced in one step, and only by a file that is whole on the disk.
    pub(in crate::platform) fn write(&self, text: &str) -> io::Result<()> {
        let draft = self.path("save.json.new")?;
        let mut file = File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(draft, self.path(SAVE)?)
    }

    /// Gives the save a name that no file has yet, and returns it.
    pub(in crate::platform) fn set_aside(&self) -> io::Result<String> {
        let mut number = 1;
        loop {
            let name = format!("save.damaged-{number}.json");
            if !self.path(&name)?.try_exists()? {
                return fs::rename(self.path(SAVE)?, self.path(&name)?).map(|()| name);
            }
            number += 1;
        }
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self
            .folder
            .as_ref()
            .ok_or(io::Error::other("there is no home folder"))?;
        Ok(folder.join(name))
    }
}
