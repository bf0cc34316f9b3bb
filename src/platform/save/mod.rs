//! Autosave: the save is read at launch, and written after every change.

mod format;

use std::io;

use bevy::{prelude::*, window::RequestRedraw};

use super::Store;
use crate::{
    game::{History, Restore, Score},
    interface::{self, Notice, Options},
};
use format::{Save, Unreadable};

/// Saves the game, its history, the score and the options, if it is given a [`Store`].
#[derive(Default)]
pub struct SavePlugin {
    store: Option<Store>,
}

impl SavePlugin {
    /// Keeps the save in `store`.
    pub fn new(store: Store) -> Self {
        Self { store: Some(store) }
    }
}

/// Another window may have written the save.
#[derive(Message)]
pub(super) struct SavedElsewhere;

#[derive(Resource)]
struct Autosave {
    store: Store,
    /// This window's state when it last agreed with the store. What differs from it is ours to
    /// write; where the store's score differs from it, that is another window's doing.
    agreed: Save,
    has_warned: bool,
}

/// Why the store was not read or written.
enum Trouble {
    Newer,
    Io(io::Error),
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl Plugin for SavePlugin {
    fn build(&self, app: &mut App) {
        let Some(store) = self.store.clone() else {
            return;
        };
        interface::require(app);
        let has_news = resource_changed::<History>
            .or_eager(resource_changed::<Score>)
            .or_eager(resource_changed::<Options>)
            .or_eager(on_message::<SavedElsewhere>);
        app.insert_resource(Autosave {
            store,
            agreed: Save::default(),
            has_warned: false,
        })
        .add_message::<SavedElsewhere>()
        .add_systems(Startup, open_save)
        .add_systems(Last, keep_save.run_if(has_news));
    }
}

fn open_save(
    mut autosave: ResMut<Autosave>,
    mut options: ResMut<Options>,
    mut notice: ResMut<Notice>,
    mut restore: MessageWriter<Restore>,
) {
    let _turn = autosave.store.lock();
    match autosave.read(&mut notice) {
        Ok(Some(save)) => {
            *options = save.options;
            restore.write(save.game.clone());
            autosave.agreed = save;
        }
        Ok(None) => {}
        Err(trouble) => autosave.warn(trouble, &mut notice),
    }
}

fn keep_save(
    mut autosave: ResMut<Autosave>,
    (mut history, options): (ResMut<History>, Res<Options>),
    mut score: ResMut<Score>,
    mut notice: ResMut<Notice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // Nothing that this can change in the history is on the screen.
    let history = history.bypass_change_detection();
    if let Err(trouble) = autosave.sync(history, &mut score, *options, &mut notice) {
        autosave.warn(trouble, &mut notice);
    }
    // A notice, or another window's score, is yet to be shown.
    redraw.write(RequestRedraw);
}

impl Autosave {
    /// Takes in what other windows have added to the score, then writes if this one has news.
    fn sync(
        &mut self,
        history: &mut History,
        score: &mut ResMut<Score>,
        options: Options,
        notice: &mut ResMut<Notice>,
    ) -> Result<(), Trouble> {
        let _turn = self.store.lock();
        match self.read(notice)? {
            Some(Save { game: theirs, .. }) if theirs.score != self.agreed.game.score => {
                score.merge(history, &mut self.agreed.game, theirs);
            }
            Some(_) => {}
            // All that this window holds is news to an empty store.
            None => self.agreed = Save::default(),
        }
        let ours = Save {
            game: Restore::of(history, score),
            options,
        };
        if ours != self.agreed {
            self.store.write(&ours.encode())?;
            self.agreed = ours;
        }
        Ok(())
    }

    /// `None` if there is no save, or no longer one because it was damaged.
    fn read(&self, notice: &mut ResMut<Notice>) -> Result<Option<Save>, Trouble> {
        let Some(bytes) = self.store.read()? else {
            return Ok(None);
        };
        match Save::decode(&bytes) {
            Ok(save) => Ok(Some(save)),
            Err(Unreadable::Newer) => Err(Trouble::Newer),
            Err(Unreadable::Damaged) => {
                let name = self.store.set_aside()?;
                notice.0 = format!("The save was damaged. It is kept as {name}.");
                Ok(None)
            }
        }
    }

    /// Once is enough. Later changes still try to save, in case the trouble has passed.
    fn warn(&mut self, trouble: Trouble, notice: &mut ResMut<Notice>) {
        if !std::mem::replace(&mut self.has_warned, true) {
            notice.0 = match trouble {
                Trouble::Newer => {
                    "The save is from a newer version, so this game is not saved.".into()
                }
                Trouble::Io(error) => format!("This game is not being saved: {}.", cause(&error)),
            };
        }
    }
}

fn cause(error: &io::Error) -> String {
    match error.kind() {
        _ if error.raw_os_error().is_none() => error.to_string(),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "the disk is full".into(),
        _ => "its folder cannot be used".into(),
    }
}
