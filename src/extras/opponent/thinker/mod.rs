//! Passes questions to the engine, and brings its answers back, without holding up a frame.
//!
//! The engine runs in the background: on a thread on a desktop, and in a Web Worker in a browser.
//! Where that is missing, still loading or dead, it searches for a few milliseconds of each frame.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod background;

use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use bevy::{picking::PickingSystems, prelude::*, window::RequestRedraw};

use super::SLICE;
use crate::engine::{Question, Report, Request, SearchId, Wanted, Worker};
use crate::{language::phrase, platform::Alarm, prelude::*, ui::Notice, ui::Panel};
use background::Background;

pub(super) fn plugin(app: &mut App) {
    let start = start_background.run_if(not(resource_exists::<super::ThinksInFrame>));
    let receive = (receive_reports, search_in_frame).chain();
    let hold = hold_for_panels.run_if(state_changed::<Panel>);
    app.init_resource::<Thinker>()
        .configure_sets(PreUpdate, ReceiveReports.after(PickingSystems::Last))
        .add_systems(Startup, start)
        .add_systems(PreUpdate, receive.in_set(ReceiveReports))
        .add_systems(PostUpdate, (hold, follow_searches).chain());
}

/// The system set, in `PreUpdate`, in which each [`Search`] gets its report.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ReceiveReports;

#[derive(Resource, Default)]
pub(crate) struct Thinker {
    background: Option<Background>,
    /// Whether the background has said that it is ready. Until then `in_frame` does the searches.
    is_background_ready: bool,
    /// Whether the background has failed, and the player has yet to be told.
    has_untold_failure: bool,
    /// Whether the searches stand still, as they do while a panel hides the board.
    is_held: bool,
    in_frame: Worker,
    searches: Vec<OpenSearch>,
    next_id: SearchId,
}

/// What the background has to say.
enum News {
    Ready,
    Report(Report),
    Failed,
}

/// A search that was asked for. Dropping this stops the search, and no later report can land.
pub(crate) struct Search(Arc<Mailbox>);

/// Holds a search's latest report, until it is taken.
type Mailbox = Mutex<Option<Report>>;

struct OpenSearch {
    id: SearchId,
    /// The question is kept until it is answered, in case it has to be asked again elsewhere.
    unanswered: Option<Question>,
    mailbox: Weak<Mailbox>,
}

impl Search {
    /// Returns the latest report, if it is new.
    pub(crate) fn take_report(&self) -> Option<Report> {
        self.0.lock().ok()?.take()
    }
}

impl Thinker {
    /// Starts a search that may take `time`. Any earlier searches wait until it has ended.
    pub(crate) fn ask(&mut self, position: Position, wanted: Wanted, time: Duration) -> Search {
        let question = Question {
            position,
            wanted,
            time,
        };
        let id = self.next_id;
        self.next_id = id.wrapping_add(1);
        self.send(Request::Start(id, question.clone()));
        let mailbox = Arc::default();
        self.searches.push(OpenSearch {
            id,
            unanswered: Some(question),
            mailbox: Arc::downgrade(&mailbox),
        });
        Search(mailbox)
    }

    fn send(&mut self, request: Request) {
        match &self.background {
            Some(background) if self.is_background_ready => background.send(request),
            _ => self.in_frame.handle(request),
        }
    }

    fn deliver(&mut self, report: Report) {
        let search = self.searches.iter_mut().find(|open| open.id == report.id);
        if let Some(search) = search
            && let Some(mailbox) = search.mailbox.upgrade()
            && let Ok(mut mailbox) = mailbox.lock()
        {
            search.unanswered.take_if(|_| report.is_final);
            *mailbox = Some(report);
        }
    }

    /// Moves the unanswered searches to the background or back from it. They start afresh there.
    fn set_background_ready(&mut self, is_ready: bool) {
        self.is_background_ready = is_ready;
        self.in_frame = Worker::default();
        self.send(Request::Hold(self.is_held));
        let restart = |open: &OpenSearch| Some(Request::Start(open.id, open.unanswered.clone()?));
        for request in Vec::from_iter(self.searches.iter().filter_map(restart)) {
            self.send(request);
        }
    }
}

fn start_background(alarm: Alarm, mut thinker: ResMut<Thinker>) {
    thinker.background = Background::start(alarm.waker());
}

fn receive_reports(mut thinker: ResMut<Thinker>) {
    while let Some(news) = thinker.background.as_mut().and_then(Background::news) {
        match news {
            News::Ready => thinker.set_background_ready(true),
            News::Report(report) => thinker.deliver(report),
            News::Failed => {
                thinker.background = None;
                thinker.has_untold_failure = true;
                thinker.set_background_ready(false);
            }
        }
    }
}

fn hold_for_panels(panel: Res<State<Panel>>, mut thinker: ResMut<Thinker>) {
    let is_held = *panel != Panel::CLOSED;
    thinker.is_held = is_held;
    thinker.send(Request::Hold(is_held));
}

fn search_in_frame(
    time: Res<Time<Real>>,
    mut thinker: ResMut<Thinker>,
    mut notice: ResMut<Notice>,
) {
    if !thinker.in_frame.is_busy() {
        return;
    }
    // Two people who never use the computer need not hear of its troubles.
    if std::mem::take(&mut thinker.has_untold_failure) {
        notice.show(phrase("background-failed"));
    }
    // A hidden tab gets no frames, and that is not time spent thinking.
    let passed = time.delta().min(Time::<Virtual>::default().max_delta());
    if let Some(report) = thinker.in_frame.step(SLICE, Some(passed)) {
        thinker.deliver(report);
    }
}

/// Stops the searches that were dropped, and keeps the frames coming for those that need them.
fn follow_searches(mut thinker: ResMut<Thinker>, mut redraw: MessageWriter<RequestRedraw>) {
    let is_dropped = |open: &mut OpenSearch| open.mailbox.strong_count() == 0;
    for open in Vec::from_iter(thinker.searches.extract_if(.., is_dropped)) {
        thinker.send(Request::Stop(open.id));
    }
    if !thinker.is_background_ready && !thinker.is_held && !thinker.searches.is_empty() {
        redraw.write(RequestRedraw);
    }
}
