//! Autosave: the save is read at launch, and written after every change.

mod format;

use std::io;

use bevy::{prelude::*, window::RequestRedraw};

use super::{Store, host::Job};
use crate::{
    game::{GameCommand, GameSystems, History, Restore, Score},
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
    /// Bytes whose score is `agreed`'s. While the store holds them it need not be decoded, which
    /// would replay every game.
    seen: Option<Vec<u8>>,
    /// At most one write is under way, so a kill loses at most the last change that was shown.
    writing: Option<Job<io::Result<(Save, String)>>>,
    has_warned: bool,
}

/// What the store holds.
enum Stored {
    /// No save, or no longer one because it was damaged.
    Nothing,
    /// What this window last read or wrote.
    AsSeen,
    Other(Save),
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
        // Undo must know what other windows have taken back. The save itself is a `Restore`, and
        // until that is carried out this window has nothing to write.
        let catch_up = keep_save
            .run_if(on_message::<GameCommand>.and_eager(not(on_message::<Restore>)))
            .after(GameSystems::Input)
            .before(GameSystems::Place);
        app.insert_resource(Autosave {
            store,
            agreed: Save::default(),
            seen: None,
            writing: None,
            has_warned: false,
        })
        .add_message::<SavedElsewhere>()
        .add_systems(Startup, open_save)
        .add_systems(Update, catch_up)
        .add_systems(Last, (watch_write, keep_save.run_if(has_news)).chain());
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
        Ok(Stored::Other(save)) => {
            *options = save.options;
            restore.write(save.game.clone());
            autosave.agreed = save;
        }
        Ok(Stored::Nothing | Stored::AsSeen) => {}
        Err(trouble) => autosave.warn(trouble, &mut notice),
    }
}

/// The window stays awake until it can say how the write went.
fn watch_write(
    mut autosave: ResMut<Autosave>,
    mut notice: ResMut<Notice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if let Some(writing) = &autosave.writing {
        if writing.is_finished() {
            autosave.finish_write(&mut notice);
        }
        redraw.write(RequestRedraw);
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
        self.finish_write(notice);
        let turn = self.store.lock();
        match self.read(notice)? {
            Stored::Other(theirs) if theirs.game.score != self.agreed.game.score => {
                score.merge(history, &mut self.agreed.game, theirs.game);
            }
            Stored::Other(_) | Stored::AsSeen => {}
            // All that this window holds is news to an empty store.
            Stored::Nothing => self.agreed = Save::default(),
        }
        let ours = Save {
            game: Restore::of(history, score),
            options,
        };
        if ours != self.agreed {
            let store = self.store.clone();
            self.writing = Some(Job::start(move || {
                let _turn = turn;
                let text = ours.encode();
                store.write(&text).map(|()| (ours, text))
            }));
        }
        Ok(())
    }

    /// Waits for the write that is under way, if there is one.
    fn finish_write(&mut self, notice: &mut ResMut<Notice>) {
        match self.writing.take().map(Job::finish) {
            Some(Ok((save, text))) => (self.agreed, self.seen) = (save, Some(text.into())),
            Some(Err(error)) => self.warn(error.into(), notice),
            None => {}
        }
    }

    fn read(&mut self, notice: &mut ResMut<Notice>) -> Result<Stored, Trouble> {
        let seen = self.seen.take();
        let Some(bytes) = self.store.read()? else {
            return Ok(Stored::Nothing);
        };
        let stored = if seen.as_ref() == Some(&bytes) {
            Stored::AsSeen
        } else {
            match Save::decode(&bytes) {
                Ok(save) => Stored::Other(save),
                Err(Unreadable::Newer) => return Err(Trouble::Newer),
                Err(Unreadable::Damaged) => {
                    let name = self.store.set_aside()?;
                    notice.0 = format!("The save was damaged. It is kept as {name}.");
                    return Ok(Stored::Nothing);
                }
            }
        };
        self.seen = Some(bytes);
        Ok(stored)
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

/// Closing the window must not cut the last write short.
impl Drop for Autosave {
    fn drop(&mut self) {
        _ = self.writing.take().map(Job::finish);
    }
}

fn cause(error: &io::Error) -> String {
    match error.kind() {
        _ if error.raw_os_error().is_none() => error.to_string(),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "the disk is full".into(),
        _ => "its folder cannot be used".into(),
    }
}
