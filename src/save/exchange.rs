//! A visit to the store: read it, add this window's changes, and write it. It may have to wait for
//! another window or for the disk, so a desktop makes it beside the frames.

use std::io::{self, ErrorKind};

use super::format::{Save, Unreadable};
use super::merge::merge;
use crate::{platform::Store, view::words};

/// What came of a visit.
pub(super) struct Report {
    /// What the store holds now.
    pub stored: Result<Save, Trouble>,
    /// What to tell the player of a save that was moved out of the way.
    pub set_aside: Option<String>,
}

/// Why the store was not read or written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trouble {
    Newer,
    Io(ErrorKind),
}

/// The save, if there is one that opens. It needs no lock, since a save is replaced in one step.
pub(super) fn read(store: &Store) -> io::Result<Option<Result<Save, Unreadable>>> {
    match store.read(Save::MAX_BYTES) {
        Err(error) if error.kind() == ErrorKind::FileTooLarge => {
            Ok(Some(Err(Unreadable::TooLarge)))
        }
        read => Ok(read?.map(|text| Save::decode(&text))),
    }
}

/// Adds to the store what has changed from `base` to `ours`.
pub(super) fn exchange(store: &Store, base: &Save, ours: &Save) -> Report {
    let _turn = store.lock();
    let mut set_aside = None;
    let stored = read_or_set_aside(store, &mut set_aside).and_then(|theirs| {
        let (merged, theirs) = match theirs {
            Some(theirs) => (merge(base, ours, &theirs), theirs),
            // All that this window holds is news to an empty store.
            None => (ours.clone(), Save::default()),
        };
        if merged != theirs {
            store.write(&merged.encode())?;
        }
        Ok(merged)
    });
    Report { stored, set_aside }
}

fn read_or_set_aside(store: &Store, news: &mut Option<String>) -> Result<Option<Save>, Trouble> {
    let was_too_large = match read(store)? {
        None => return Ok(None),
        Some(Ok(save)) => return Ok(Some(save)),
        Some(Err(Unreadable::Newer)) => return Err(Trouble::Newer),
        Some(Err(fault)) => matches!(fault, Unreadable::TooLarge),
    };
    *news = Some(words::save_set_aside(&store.set_aside()?, was_too_large));
    Ok(None)
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Io(error.kind())
    }
}

impl Trouble {
    pub(super) fn sentence(self) -> &'static str {
        match self {
            Self::Newer => words::SAVE_IS_NEWER,
            Self::Io(ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => words::DISK_IS_FULL,
            // No error of the system's is of this kind.
            Self::Io(ErrorKind::Other) => Store::UNAVAILABLE,
            Self::Io(_) => words::BAD_FOLDER,
        }
    }
}
