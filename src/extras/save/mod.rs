//! Reads the save at launch, and writes it in the background after every change.

mod edits;
mod format;
#[cfg_attr(target_arch = "wasm32", path = "browser/mod.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
mod host;
mod saved_game;
mod sync;

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw, winit::EventLoopProxyWrapper};
use web_time::Instant;

pub use host::Store;

use crate::game::session::{Change, KeptGames, Restore, Score};
use crate::language::{Phrase, phrase};
use crate::save_parts::{SaveParts, UpdateSaveParts};
use crate::{platform::waker, rules::Rules, ui::Notice};
use edits::{EditedPart, Edits};
use host::Worker;
use sync::{CachedSave, SyncError, SyncReport, sync};

/// How long a save may take before the player is warned.
const WARN_AFTER: Duration = Duration::from_secs(5);

/// Saves the player's games, the score, the options and what the other plugins keep, if it is given a
/// [`Store`].
///
/// On a desktop it saves on another thread, and keeps requesting frames meanwhile, for at most five
/// seconds. Dropping the app waits for the last save.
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

impl Store {
    /// Returns the board of the game that the next launch opens, if there is a save that can be read.
    pub fn last_board(&self) -> Option<Rules> {
        let cache = sync::read(self, &Edits::default()).ok()?;
        Some(cache.save.games.last().rules)
    }
}

/// Another window may have written the save.
#[derive(Message, serde::Deserialize)]
struct SavedElsewhere;

#[derive(Resource)]
struct Autosave {
    store: Store,
    worker: Worker<SyncReport>,
    /// A sync takes the cache with it, and returns it in its report.
    cache: CachedSave,
    /// This window's edits that are not yet known to be in the store.
    edits: Edits,
    /// Whether this window or another may have changed something since the last sync began.
    needs_sync: bool,
    /// Only one sync runs at a time. Edits that are made meanwhile go into the next one.
    running: Option<RunningSync>,
    /// The error that the player was last warned of, until a sync succeeds.
    last_error: Option<SyncError>,
}

struct RunningSync {
    sent: Edits,
    since: Instant,
    /// Whether the player has been warned that this sync is slow.
    is_late: bool,
}

impl Plugin for SavePlugin {
    fn build(&self, app: &mut App) {
        let Some(store) = self.store.clone() else {
            return;
        };
        crate::view::require(app);
        let has_changed = on_message::<Change>
            .or_eager(resource_changed::<SaveParts>)
            .or_eager(on_message::<SavedElsewhere>);
        let collect = collect_edits.run_if(has_changed);
        // A worker holds only one report, so that is taken before the next sync starts.
        let systems = (collect, take_report, start_sync, warn_if_slow).chain();
        app.insert_resource(Autosave {
            store,
            worker: default(),
            cache: default(),
            edits: default(),
            needs_sync: false,
            running: None,
            last_error: None,
        })
        .add_message::<SavedElsewhere>()
        .add_plugins(host::plugin)
        .add_systems(Startup, open_save)
        .add_systems(Last, systems.after(UpdateSaveParts));
    }
}

/// Loads the save. If that fails, the first sync deals with it under the lock and tells the player.
fn open_save(
    mut commands: Commands,
    mut autosave: ResMut<Autosave>,
    mut games: ResMut<KeptGames>,
    mut score: ResMut<Score>,
    parts: Res<SaveParts>,
) {
    let autosave = &mut *autosave;
    for current in parts.0.iter().cloned() {
        let base = default();
        autosave.edits.parts.push(EditedPart { current, base });
    }
    if let Ok(cache) = sync::read(&autosave.store, &autosave.edits) {
        *games = cache.save.games.clone();
        score.0 = cache.save.score.clone();
        autosave.cache = cache;
        commands.write_message(Restore);
    }
    for part in &mut autosave.edits.parts {
        part.load(&autosave.cache.save, &autosave.cache.save, &mut commands);
    }
}

fn collect_edits(
    mut autosave: ResMut<Autosave>,
    mut changes: MessageReader<Change>,
    parts: Res<SaveParts>,
) {
    autosave.needs_sync = true;
    autosave.edits.changes.extend(changes.read().cloned());
    for (edited, part) in autosave.edits.parts.iter_mut().zip(&parts.0) {
        edited.current = part.clone();
    }
}

fn start_sync(mut autosave: ResMut<Autosave>, event_loop: Option<Res<EventLoopProxyWrapper>>) {
    if autosave.running.is_none() && std::mem::take(&mut autosave.needs_sync) {
        autosave.start(waker(event_loop.as_deref()));
    }
}

fn take_report(
    mut commands: Commands,
    mut autosave: ResMut<Autosave>,
    mut games: ResMut<KeptGames>,
    mut score: ResMut<Score>,
    mut notice: ResMut<Notice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(mut report) = autosave.worker.poll() else {
        return;
    };
    autosave.end_sync(&mut report);
    // Another frame is needed to show a notice or another window's games, or to start a sync.
    redraw.write(RequestRedraw);
    if notice.is_warning && report.error.is_none() {
        *notice = default();
    }
    if let Some(message) = report.set_aside {
        notice.show(message);
    }
    // The player is warned only once of the same error, though every later change tries again.
    let last_error = std::mem::replace(&mut autosave.last_error, report.error);
    if let Some(error) = report.error.filter(|&error| Some(error) != last_error) {
        warn(&mut notice, error.message());
    }

    // This window loads the other windows' games, and the parts that follow other windows.
    if report.was_changed_elsewhere {
        let Autosave { cache, edits, .. } = &mut *autosave;
        let merged = edits.applied_to(&cache.save);
        let parts = edits.parts.iter_mut();
        for part in parts.filter(|part| part.current.follows_other_windows) {
            part.load(&cache.save, &merged, &mut commands);
        }
        *games = merged.games;
        if score.0 != merged.score {
            score.0 = merged.score;
        }
    }
}

/// Requests frames until it is time to warn of a slow sync. The sync wakes the app when it ends.
fn warn_if_slow(
    mut autosave: ResMut<Autosave>,
    mut notice: ResMut<Notice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let autosave = &mut *autosave;
    let Some(sync) = autosave.running.as_mut().filter(|sync| !sync.is_late) else {
        return;
    };
    if sync.since.elapsed() > WARN_AFTER {
        if autosave.edits.is_empty() {
            return;
        }
        sync.is_late = true;
        autosave.last_error = None;
        warn(&mut notice, phrase("save-is-late"));
    }
    redraw.write(RequestRedraw);
}

impl Autosave {
    fn start(&mut self, when_done: impl FnOnce() + Send + 'static) {
        let store = self.store.clone();
        let edits = self.edits.clone();
        let cache = std::mem::take(&mut self.cache);
        let work = move || sync(&store, cache, &edits);
        self.worker.start(work, when_done);
        self.running = Some(RunningSync {
            sent: self.edits.clone(),
            since: Instant::now(),
            is_late: false,
        });
    }

    fn end_sync(&mut self, report: &mut SyncReport) {
        self.cache = std::mem::take(&mut report.cache);
        if let Some(sync) = self.running.take().filter(|_| report.error.is_none()) {
            self.edits.forget(&sync.sent);
        }
    }
}

fn warn(notice: &mut Notice, message: Phrase) {
    notice.show(message);
    notice.is_warning = true;
}

/// The window closes at once, but the process keeps running until everything is saved.
impl Drop for Autosave {
    fn drop(&mut self) {
        // A sync with nothing to write is not worth waiting for.
        if self.edits.is_empty() && self.running.iter().all(|sync| sync.sent.is_empty()) {
            return;
        }
        if self.running.is_some() {
            if let Some(mut report) = self.worker.finish() {
                self.end_sync(&mut report);
            }
            // That sync included every edit. If it failed, it is not tried again.
            if !self.needs_sync {
                return;
            }
        }
        self.start(|| ());
        self.worker.finish();
    }
}
