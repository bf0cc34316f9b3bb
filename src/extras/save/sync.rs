//! A sync reads the store, adds this window's edits, and writes the result back. It may have to
//! wait for another window or for the disk, so it runs outside Bevy's schedules.

use std::io::{self, ErrorKind};

use bevy::utils::default;

use super::format::{ReadError, Save};
use super::{Store, edits::Edits, saved_game::EncodedGames};
use crate::language::{Phrase, phrase};

/// The save as this window last saw it. With it, saving a move encodes only the current game.
#[derive(Default)]
pub(super) struct CachedSave {
    pub save: Save,
    /// The text in the store, or `None` if the store was empty.
    text: Option<String>,
    encoded: EncodedGames,
}

#[derive(Default)]
pub(super) struct SyncReport {
    pub cache: CachedSave,
    /// Whether another window has written the store since the last sync.
    pub was_changed_elsewhere: bool,
    /// The notice for the player, if an unreadable save was renamed to make room for a new one.
    pub set_aside: Option<Phrase>,
    pub error: Option<SyncError>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SyncError {
    NewerVersion,
    /// The save would be too large to open again.
    TooLarge,
    Io(ErrorKind),
}

/// Reads and decodes the save. This needs no lock, since a save is replaced in one step.
pub(super) fn read(store: &Store, edits: &Edits) -> Result<CachedSave, ReadError> {
    let text = store.read(Save::MAX_BYTES);
    let text = text.map_err(|error| ReadError::Io(error.kind()))?;
    let (save, encoded) = Save::decode(text.as_ref().ok_or(ReadError::Missing)?)?;
    if !edits.can_read(&save) {
        return Err(ReadError::Damaged);
    }
    Ok(CachedSave {
        save,
        text,
        encoded,
    })
}

pub(super) fn sync(store: &Store, cache: CachedSave, edits: &Edits) -> SyncReport {
    let _lock = store.lock();
    let mut report = SyncReport { cache, ..default() };
    let result = refresh_cache(store, edits, &mut report);
    let result = result.and_then(|()| write(store, &mut report.cache, edits));
    report.error = result.err();
    report
}

/// Reads what other windows have written. If the save is missing or has to be set aside, the cache
/// keeps its games, so that `write` puts them back.
fn refresh_cache(store: &Store, edits: &Edits, report: &mut SyncReport) -> Result<(), SyncError> {
    let cached_text = report.cache.text.as_deref();
    if cached_text.is_some_and(|text| store.holds(text)) {
        return Ok(());
    }
    report.set_aside = match read(store, edits) {
        Ok(cache) => {
            report.cache = cache;
            report.was_changed_elsewhere = true;
            return Ok(());
        }
        Err(ReadError::Missing) => None,
        Err(ReadError::Damaged) => {
            Some(phrase("save-was-damaged").with("file", store.set_aside()?))
        }
        Err(ReadError::Io(ErrorKind::FileTooLarge)) => {
            Some(phrase("save-was-large").with("file", store.set_aside()?))
        }
        Err(ReadError::Io(kind)) => return Err(SyncError::Io(kind)),
        Err(ReadError::NewerVersion) => return Err(SyncError::NewerVersion),
    };
    report.cache.text = None;
    Ok(())
}

fn write(store: &Store, cache: &mut CachedSave, edits: &Edits) -> Result<(), SyncError> {
    let store_matches_cache = cache.text.is_some() || cache.save == Save::default();
    if store_matches_cache && edits.is_empty() {
        return Ok(());
    }
    let merged = edits.applied_to(&cache.save);
    let text = merged.encode(&mut cache.encoded);
    if text.len() > Save::MAX_BYTES {
        return Err(SyncError::TooLarge);
    }
    store.write(&text)?;
    cache.save = merged;
    cache.text = Some(text);
    Ok(())
}

impl From<io::Error> for SyncError {
    fn from(error: io::Error) -> Self {
        Self::Io(error.kind())
    }
}

impl SyncError {
    pub(super) fn message(self) -> Phrase {
        match self {
            Self::NewerVersion => phrase("save-is-newer"),
            Self::TooLarge => phrase("save-is-full"),
            Self::Io(ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => phrase("disk-is-full"),
            // `Store` uses the kind `Other` to say that it has nowhere to save.
            Self::Io(ErrorKind::Other) => super::host::NO_STORE,
            Self::Io(_) => phrase("bad-folder"),
        }
    }
}
