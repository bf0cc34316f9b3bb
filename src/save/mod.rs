//! Autosave: the save is read at launch, and written after every change. No frame waits for that.

mod exchange;
mod format;
mod merge;

use std::{sync::Arc, time::Duration};

use bevy::{prelude::*, window::RequestRedraw, winit::EventLoopProxyWrapper};
use web_time::Instant;

use crate::game::session::{History, Restore, Score};
use crate::live::LiveGames;
use crate::options::Options;
use crate::platform::{SavedElsewhere, Store, Worker, waker};
use crate::view::{Notice, screen, words};
use exchange::{Report, Trouble, exchange};
use format::Save;

/// How long a save may take before the player is told.
const PATIENCE: Duration = Duration::from_secs(5);

/// Saves the game, its history, the score, live games and the options, if it is given a [`Store`].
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
    /// This window's state when it last saved. What differs from it is ours to write.
    base: Arc<Save>,
    /// This window's state now.
    ours: Arc<Save>,
    /// There is news, here or elsewhere, that came after the last visit began.
    is_due: bool,
    /// One at a time. The changes that come meanwhile go together in the next.
    visit: Option<Visit>,
    /// The player was told why saving stopped, and it has not worked since.
    trouble: Option<Trouble>,
}

/// A visit to the store that is under way.
struct Visit {
    sent: Arc<Save>,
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
        let has_news = resource_changed::<History>
            .or_eager(resource_changed::<Score>)
            .or_eager(resource_changed::<LiveGames>)
            .or_eager(resource_changed::<Options>)
            .or_eager(on_message::<SavedElsewhere>);
        // A page's visit is over at once, so its report is taken in the same frame.
        let visit = (start_visit, take_report, watch_visit).chain();
        app.insert_resource(Autosave {
            store,
            worker: Worker::new(),
            base: default(),
            ours: default(),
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
    mut live: ResMut<LiveGames>,
    mut options: ResMut<Options>,
    mut restore: MessageWriter<Restore>,
) {
    if let Ok(Some(Ok(save))) = exchange::read(&autosave.store) {
        (*live, *options) = (save.live.clone(), save.options.clone());
        restore.write(save.game.clone());
        autosave.base = Arc::new(save);
        autosave.ours = autosave.base.clone();
    }
}

fn note_news(
    mut autosave: ResMut<Autosave>,
    history: Res<History>,
    score: Res<Score>,
    live: Res<LiveGames>,
    options: Res<Options>,
) {
    autosave.is_due = true;
    autosave.ours = snapshot(&history, &score, &live, &options);
}

fn start_visit(mut autosave: ResMut<Autosave>, event_loop: Option<Res<EventLoopProxyWrapper>>) {
    if autosave.visit.is_none() && std::mem::take(&mut autosave.is_due) {
        let wake = event_loop.as_deref().map(waker);
        autosave.send(move || wake.iter().for_each(|wake| wake()));
        autosave.visit = Some(Visit {
            sent: autosave.ours.clone(),
            since: Instant::now(),
            is_late: false,
        });
    }
}

fn take_report(
    mut autosave: ResMut<Autosave>,
    mut history: ResMut<History>,
    mut score: ResMut<Score>,
    mut live: ResMut<LiveGames>,
    mut notice: ResMut<Notice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(Report { stored, set_aside }) = autosave.worker.poll() else {
        return;
    };
    let sent = autosave.visit.take().map(|visit| visit.sent);
    // A notice or another window's score is yet to be shown, or the next visit to be made.
    redraw.write(RequestRedraw);
    if notice.is_until_saved && stored.is_ok() {
        *notice = default();
    }
    if let Some(sentence) = set_aside {
        notice.show(sentence);
    }
    // The player is told once each time that saving stops. Later changes still try.
    let told = std::mem::replace(&mut autosave.trouble, stored.as_ref().err().copied());
    let (stored, stored_live) = match stored {
        Ok(stored) => (stored.game, stored.live),
        Err(trouble) if told == Some(trouble) => return,
        Err(trouble) => return warn(&mut notice, trouble.sentence()),
    };

    // Other windows' results are taken in, unless this one has moved on. Then the next visit will.
    autosave.base = sent.unwrap_or_default();
    if autosave.base == autosave.ours {
        // Nothing that this changes in the history is on the screen.
        for game in history.bypass_change_detection().games_mut() {
            game.counted = merge::counts(&stored, game, &autosave.ours.game.games);
        }
        if score.0 != stored.score {
            score.0 = stored.score;
        }
        live.set_if_neq(stored_live);
        autosave.ours = snapshot(&history, &score, &live, &autosave.ours.options);
        autosave.base = autosave.ours.clone();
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
        if autosave.ours == autosave.base {
            return;
        }
        (visit.is_late, autosave.trouble) = (true, None);
        warn(&mut notice, words::SAVE_IS_LATE);
    }
    redraw.write(RequestRedraw);
}

impl Autosave {
    fn send(&mut self, when_done: impl FnOnce() + Send + 'static) {
        let (store, base, ours) = (self.store.clone(), self.base.clone(), self.ours.clone());
        let work = move || exchange(&store, &base, &ours);
        self.worker.start(work, when_done);
    }
}

fn snapshot(history: &History, score: &Score, live: &LiveGames, options: &Options) -> Arc<Save> {
    let (game, options) = (Restore::of(history, score), options.clone());
    let live = live.clone();
    Arc::new(Save {
        game,
        live,
        options,
    })
}

fn warn(notice: &mut Notice, sentence: &str) {
    (notice.text, notice.is_until_saved) = (Some(sentence.into()), true);
}

/// The window closes at once, but the program stays until all is saved.
impl Drop for Autosave {
    fn drop(&mut self) {
        // A visit with nothing to write is not worth waiting for.
        let has_news = |visit: &Visit| visit.sent != self.base || self.ours != self.base;
        if let Some(visit) = self.visit.take().filter(has_news) {
            let has_worked = self.worker.finish().is_some_and(|it| it.stored.is_ok());
            if visit.sent == self.ours {
                return;
            } else if has_worked {
                self.base = visit.sent;
            }
        }
        if self.ours != self.base {
            self.send(|| ());
            self.worker.finish();
        }
    }
}
