//! The save as a file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;

use encoding_rs_io::DecodeReaderBytes;

use super::privacy;

/// More links than this in a row are a loop.
const LINKS: usize = 40;

/// Where the save is kept: a folder on a desktop, local storage in a browser.
#[derive(Clone, Debug)]
pub struct Store {
    folder: Option<PathBuf>,
}

impl Store {
    /// What an error of the kind `Other` means here.
    pub(crate) const UNAVAILABLE: &str = crate::view::words::NO_HOME;

    /// The platform's usual place.
    pub fn usual() -> Self {
        let folder = dirs::data_dir().map(|data| data.join("tictactoe"));
        Self { folder }
    }

    /// This folder, which is made if need be. There is no such store in a browser.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        let folder = Some(folder.into());
        Self { folder }
    }

    /// Keeps other windows out until the result is dropped. The system lets go if the process
    /// dies. Where there can be no lock, reading may still work and writing says why it does not.
    pub(crate) fn lock(&self) -> Option<File> {
        let (folder, path) = (self.folder.as_ref()?, self.path("save.lock").ok()?);
        let mut options = privacy::file_options();
        options.truncate(false);
        let create = |_| fs::create_dir_all(folder).and_then(|()| options.open(&path));
        let file = options.open(&path).or_else(create);
        privacy::tighten(folder, &self.file().ok()?);
        let file = file.ok()?;
        file.lock().ok().map(|()| file)
    }

    /// The save's text. Notepad may have made it UTF-16, or added a byte-order mark.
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

    /// The save is replaced in one step, and only by a file that is whole on the disk.
    pub(crate) fn write(&self, text: &str) -> io::Result<()> {
        let save = self.file()?;
        let draft = save.with_added_extension("new");
        let mut file = privacy::file_options().truncate(true).open(&draft)?;
        // A draft that an earlier version left behind has kept its permissions.
        privacy::keep_to_owner(&draft);
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(draft, save)
    }

    /// Gives the save a name that no file beside it has yet, and returns that.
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

    /// `save.json` or, if that is a symbolic link, the file that it names, which need not exist yet.
    fn file(&self) -> io::Result<PathBuf> {
        let mut path = self.path("save.json")?;
        for _ in 0..LINKS {
            let Ok(target) = fs::read_link(&path) else {
                break;
            };
            path.pop();
            path.push(target);
        }
        Ok(path)
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.folder.as_ref().ok_or(io::ErrorKind::Other)?.join(name))
    }
}
