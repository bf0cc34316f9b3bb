//! Autosave: the save is read at launch, and written after every change. No frame waits for that.

mod exchange;
mod format;
mod merge;
mod saved_game;

use std::{sync::Arc, time::Duration};

use bevy::{prelude::*, window::RequestRedraw, winit::EventLoopProxyWrapper};
use web_time::Instant;

use crate::game::session::{Change, KeptGames, Restore, Score};
use crate::live::LiveGames;
use crate::options::Options;
use crate::platform::{SavedElsewhere, Store, Worker, waker};
use crate::view::{Notice, screen, words};
use exchange::{Known, Report, Trouble, exchange};
use merge::{Edited, Edits};

/// How long a save may take before the player is told.
const PATIENCE: Duration = Duration::from_secs(5);

/// Saves the player's games, the score, seats in live games and the options, if it is given a
/// [`Store`].
///
/// A desktop saves beside the frames, and asks for frames while it does, for five seconds at most.
/// Dropping the app waits for the last save.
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

#[derive(Resource)]
struct Autosave {
    store: Store,
    worker: Worker<Report>,
    /// A visit takes this along, and its report brings it back.
    known: Known,
    /// All that this window has done and that is not yet known to be in the store.
    edits: Edits,
    /// There is news, here or elsewhere, that came after the last visit began.
    is_due: bool,
    /// One at a time. The changes that come meanwhile go together in the next.
    visit: Option<Visit>,
    /// The player was told why saving stopped, and it has not worked since.
    trouble: Option<Trouble>,
}

/// A visit to the store that is under way.
struct Visit {
    sent: Edits,
    since: Instant,
    /// The player was told that their changes have to wait for it.
    is_late: bool,
}

impl Plugin for SavePlugin {
    fn build(&self, app: &mut App) {
        let Some(store) = self.store.clone() else {
            return;
        };
        screen::require(app);
        let has_news = on_message::<Change>
            .or_eager(resource_changed::<LiveGames>)
            .or_eager(resource_changed::<Options>)
            .or_eager(on_message::<SavedElsewhere>);
        // A worker holds one report, so that is taken before the next visit starts.
        let visit = (take_report, start_visit, watch_visit).chain();
        app.insert_resource(Autosave {
            store,
            worker: Worker::new(),
            known: default(),
            edits: default(),
            is_due: false,
            visit: None,
            trouble: None,
        })
        // An app without live play still keeps the live games that it finds in the save.
        .init_resource::<LiveGames>()
        .add_message::<SavedElsewhere>()
        .add_systems(Startup, open_save)
        .add_systems(Last, (note_news.run_if(has_news), visit).chain());
    }
}

/// A save that does not open is left to the first visit, which has the lock and says why.
fn open_save(
    mut autosave: ResMut<Autosave>,
    mut games: ResMut<KeptGames>,
    mut score: ResMut<Score>,
    mut live: ResMut<LiveGames>,
    mut options: ResMut<Options>,
    mut restore: MessageWriter<Restore>,
) {
    if let Ok(Some(Ok(known))) = exchange::read(&autosave.store) {
        *games = known.save.games.clone();
        score.0 = known.save.score.clone();
        *live = known.save.live.clone();
        *options = known.save.options.clone();
        restore.write(Restore);
        autosave.edits.live = Edited::unchanged(live.clone());
        autosave.edits.options = Edited::unchanged(options.clone());
        autosave.known = known;
    }
}

fn note_news(
    mut autosave: ResMut<Autosave>,
    mut changes: MessageReader<Change>,
    live: Res<LiveGames>,
    options: Res<Options>,
) {
    autosave.is_due = true;
    autosave.edits.changes.extend(changes.read().cloned());
    if live.is_changed() {
        autosave.edits.live.ours = Arc::new(live.clone());
    }
    if options.is_changed() {
        autosave.edits.options.ours = Arc::new(options.clone());
    }
}

fn start_visit(mut autosave: ResMut<Autosave>, event_loop: Option<Res<EventLoopProxyWrapper>>) {
    if autosave.visit.is_none() && std::mem::take(&mut autosave.is_due) {
        let wake = event_loop.as_deref().map(waker);
        autosave.send(move || wake.iter().for_each(|wake| wake()));
    }
}

fn take_report(
    mut autosave: ResMut<Autosave>,
    mut games: ResMut<KeptGames>,
    mut score: ResMut<Score>,
    mut live: ResMut<LiveGames>,
    mut notice: ResMut<Notice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(mut report) = autosave.worker.poll() else {
        return;
    };
    autosave.end_visit(&mut report);
    // A notice or another window's games are yet to be shown, or the next visit to be made.
    redraw.write(RequestRedraw);
    if notice.is_until_saved && report.trouble.is_none() {
        *notice = default();
    }
    if let Some(sentence) = report.set_aside {
        notice.show(sentence);
    }
    // The player is told once each time that saving stops. Later changes still try.
    let told = std::mem::replace(&mut autosave.trouble, report.trouble);
    if let Some(trouble) = report.trouble.filter(|&trouble| Some(trouble) != told) {
        warn(&mut notice, trouble.sentence());
    }

    // This window takes in the others' games and seats. Its options stay its own.
    if report.has_news {
        let merged = autosave.edits.applied_to(&autosave.known.save);
        *games = merged.games;
        if score.0 != merged.score {
            score.0 = merged.score;
        }
        autosave.edits.live = Edited {
            base: Arc::new(autosave.known.save.live.clone()),
            ours: Arc::new(merged.live.clone()),
        };
        live.set_if_neq(merged.live);
    }
}

/// The window stays awake until it can say that the save is late. The visit's end wakes it again.
fn watch_visit(
    mut autosave: ResMut<Autosave>,
    mut notice: ResMut<Notice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let autosave = &mut *autosave;
    let Some(visit) = autosave.visit.as_mut().filter(|visit| !visit.is_late) else {
        return;
    };
    if visit.since.elapsed() > PATIENCE {
        if autosave.edits.is_empty() {
            return;
        }
        visit.is_late = true;
        autosave.trouble = None;
        warn(&mut notice, words::SAVE_IS_LATE);
    }
    redraw.write(RequestRedraw);
}

impl Autosave {
    fn send(&mut self, when_done: impl FnOnce() + Send + 'static) {
        let (store, edits) = (self.store.clone(), self.edits.clone());
        let known = std::mem::take(&mut self.known);
        let work = move || exchange(&store, known, &edits);
        self.worker.start(work, when_done);
        self.visit = Some(Visit {
            sent: self.edits.clone(),
            since: Instant::now(),
            is_late: false,
        });
    }

    fn end_visit(&mut self, report: &mut Report) {
        self.known = std::mem::take(&mut report.known);
        if let Some(visit) = self.visit.take().filter(|_| report.trouble.is_none()) {
            self.edits.forget(&visit.sent);
        }
    }
}

fn warn(notice: &mut Notice, sentence: &str) {
    (notice.text, notice.is_until_saved) = (Some(sentence.into()), true);
}

/// The window closes at once, but the program stays until all is saved.
impl Drop for Autosave {
    fn drop(&mut self) {
        // A visit with nothing to write is not worth waiting for.
        if self.edits.is_empty() && self.visit.iter().all(|visit| visit.sent.is_empty()) {
            return;
        }
        if self.visit.is_some() {
            if let Some(mut report) = self.worker.finish() {
                self.end_visit(&mut report);
            }
            // That visit had all there is, whether it worked or not.
            if !self.is_due {
                return;
            }
        }
        self.send(|| ());
        self.worker.finish();
    }
}
