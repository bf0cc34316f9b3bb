//! All games on one relay: one stream for their topics, and one message at a time. It is told the
//! time, and makes no request itself.

use std::time::Duration;

use super::address::Relay;
use super::fault::Fault;
use super::followed::FollowedGame;
use crate::platform::wire::{Report, Request};

/// Each failed try in a row doubles the pause before the next.
const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(20);

/// A subscription that has lasted this long was no failed try.
const STEADY: Duration = Duration::from_secs(10);

/// A stream has shown all its old messages once none has come for this long.
const CATCHING_UP: Duration = Duration::from_millis(500);

/// A stream is dead if it brings nothing for this long after the relay has taken our message.
const ECHO: Duration = Duration::from_secs(4);

/// The address of a stream with this many topics is 3 kB long, which any proxy allows.
const MOST_TOPICS: usize = 64;

/// The games on one relay, with the most important first.
pub(super) type Games<'a, 'b> = &'a mut [&'b mut FollowedGame];

pub(super) struct Connection {
    pub relay: Relay,
    listening: Tries,
    posting: Tries,
    /// The topics of the last subscription.
    topics: Vec<String>,
    stream: Option<Stream>,
    /// The topic of the last message that was posted.
    posted_topic: String,
    /// The relay has refused a list of topics as an unknown address.
    takes_one_topic: bool,
}

struct Stream {
    opened_at: Duration,
    /// The same moment by the relay's clock, in seconds.
    relay_time: u64,
    caught_up_at: Duration,
    is_silent_since_post: bool,
    dead_at: Option<Duration>,
}

/// One kind of request, of which one is under way at a time.
#[derive(Default)]
struct Tries {
    is_under_way: bool,
    in_a_row: u32,
    next_at: Duration,
    /// Why the last one failed.
    fault: Option<Fault>,
    /// Makes the pauses up to a quarter longer, so that a classroom does not come back all at once.
    jitter: u8,
}

impl Tries {
    fn start(&mut self) {
        self.is_under_way = true;
        self.in_a_row += 1;
    }

    fn fail(&mut self, fault: Option<Fault>, now: Duration) {
        let doubled = (FIRST_PAUSE * (1 << self.in_a_row.min(8))).min(LONGEST_PAUSE);
        let pause = fault.and_then(Fault::long_pause).unwrap_or(doubled);
        self.next_at = now + pause + pause * self.jitter.into() / 1024;
        self.is_under_way = false;
        self.fault = fault;
    }

    /// There is a sign that the relay can be reached again.
    fn cut_pause_short(&mut self, now: Duration) {
        if self.fault.and_then(Fault::long_pause).is_none() {
            self.next_at = self.next_at.min(now);
        }
    }
}

impl Connection {
    pub(super) fn new(relay: Relay, jitter: u8) -> Self {
        let tries = || Tries {
            jitter,
            ..Tries::default()
        };
        Self {
            relay,
            listening: tries(),
            posting: tries(),
            topics: Vec::new(),
            stream: None,
            posted_topic: String::new(),
            takes_one_topic: false,
        }
    }

    /// What keeps this game from hearing or from sending.
    pub(super) fn fault(&self, game: &FollowedGame) -> Option<Fault> {
        let has_unsent = game.outbox.is_waiting() && game.party.has_message();
        let posting = self.posting.fault.filter(|_| has_unsent);
        self.listening.fault.or(posting)
    }

    pub(super) fn take(&mut self, report: Report, games: Games, now: Duration) {
        match report {
            Report::Opened { .. } if self.stream.is_some() => {}
            Report::Opened { time } => self.open(time, games, now),
            Report::Message { topic, text, time } => self.hear(&topic, &text, time, games, now),
            Report::Closed(answer) => {
                let fault = Fault::of(answer);
                self.takes_one_topic = fault == Fault::Error(404) && self.topics.len() > 1;
                self.close(Some(fault).filter(|_| !self.takes_one_topic), now);
            }
            Report::Posted(Some(answer)) if (200..300).contains(&answer.status) => {
                self.note_posted(games, now);
            }
            Report::Posted(answer) => {
                self.posting.fail(Some(Fault::of(answer)), now);
                for game in games_on(&self.posted_topic, games) {
                    game.outbox.send_by(now);
                }
                if answer.is_none() {
                    self.expect_echo(now);
                }
            }
            Report::Resumed => {
                self.listening.in_a_row = 0;
                self.listening.cut_pause_short(now);
                self.posting.cut_pause_short(now);
            }
        }
    }

    fn open(&mut self, relay_time: u64, games: Games, now: Duration) {
        self.stream = Some(Stream {
            opened_at: now,
            relay_time,
            caught_up_at: now + CATCHING_UP,
            is_silent_since_post: false,
            dead_at: None,
        });
        self.listening.fault = None;
        self.posting.cut_pause_short(now);
        for game in games.iter_mut().filter(|game| self.hears(&game.topic)) {
            game.outbox.forget_copies();
        }
    }

    fn hear(&mut self, topic: &str, text: &str, time: u64, games: Games, now: Duration) {
        let mut age = Duration::ZERO;
        if let Some(stream) = &mut self.stream {
            stream.is_silent_since_post = false;
            stream.dead_at = None;
            age = Duration::from_secs(stream.relay_time.saturating_sub(time));
            if !age.is_zero() {
                stream.caught_up_at = now + CATCHING_UP;
            }
        }
        for game in games_on(topic, games) {
            game.hear_from_relay(text, age, now);
        }
    }

    fn close(&mut self, fault: Option<Fault>, now: Duration) {
        let stream = self.stream.take();
        if stream.is_some_and(|stream| now - stream.opened_at > STEADY) {
            self.listening.in_a_row = 0;
        }
        self.listening.fail(fault, now);
    }

    fn note_posted(&mut self, games: Games, now: Duration) {
        self.posting.is_under_way = false;
        self.posting.in_a_row = 0;
        self.posting.next_at = now;
        self.posting.fault = None;
        if self.hears(&self.posted_topic) {
            return self.expect_echo(now);
        }
        // With no stream there is no echo to wait for.
        for game in games_on(&self.posted_topic, games) {
            if !game.outbox.is_urgent() {
                game.outbox.note_copy(Duration::ZERO, now);
            }
        }
        // The relay works, so whatever refused the stream may have passed.
        if self.listening.fault != Some(Fault::TooManySubscriptions) {
            self.listening.next_at = now;
        }
    }

    fn expect_echo(&mut self, now: Duration) {
        if let Some(stream) = self.stream.as_mut()
            && stream.is_silent_since_post
        {
            stream.dead_at.get_or_insert(now + ECHO);
        }
    }

    /// The requests to make now.
    pub(super) fn requests(&mut self, games: Games, now: Duration) -> Vec<Request> {
        let is_due = |at: Option<Duration>| at.is_some_and(|at| at <= now);
        if is_due(self.dead_at()) {
            self.close(None, now);
        }
        let mut requests = Vec::new();
        let topics = self.wanted_topics(games);
        let lacks_topic = topics.iter().any(|topic| !self.topics.contains(topic));
        if is_due(self.next_listen()) || self.listening.is_under_way && lacks_topic {
            let address = format!("{}/{}/json?since=all", self.relay, topics.join(","));
            requests.push(Request::Listen(address));
            self.listening.start();
            self.topics = topics;
            self.stream = None;
        }
        if let Some(game) = games.iter_mut().find(|game| is_due(self.next_post(game)))
            && let Some(message) = game.party.message()
        {
            // An ntfy server may otherwise pass each message on to a service for phones' alerts.
            let address = format!("{}/{}?firebase=no", self.relay, game.topic);
            requests.push(Request::Post(address, message));
            game.outbox.note_sent(now);
            self.posting.start();
            self.posted_topic.clone_from(&game.topic);
            if let Some(stream) = &mut self.stream {
                stream.is_silent_since_post = true;
            }
        }
        requests
    }

    /// When there will be a request to make, unless a report comes first.
    pub(super) fn next_request(&self, games: Games) -> Option<Duration> {
        let posts = games.iter().filter_map(|game| self.next_post(game));
        posts.chain(self.next_listen()).chain(self.dead_at()).min()
    }

    fn next_listen(&self) -> Option<Duration> {
        (!self.listening.is_under_way).then_some(self.listening.next_at)
    }

    /// All but news waits for the stream's old messages, which may show that it is needless.
    fn next_post(&self, game: &FollowedGame) -> Option<Duration> {
        if self.posting.is_under_way || !game.party.has_message() {
            return None;
        }
        if game.outbox.is_urgent() {
            return Some(Duration::ZERO);
        }
        let ready_at = match &self.stream {
            Some(stream) => stream.caught_up_at,
            None if self.listening.fault == Some(Fault::TooManySubscriptions) => Duration::ZERO,
            None => return None,
        };
        Some(game.next_message()?.max(ready_at).max(self.posting.next_at))
    }

    fn dead_at(&self) -> Option<Duration> {
        self.stream.as_ref()?.dead_at
    }

    fn hears(&self, topic: &str) -> bool {
        self.stream.is_some() && self.topics.iter().any(|heard| heard == topic)
    }

    fn wanted_topics(&self, games: Games) -> Vec<String> {
        let most = if self.takes_one_topic { 1 } else { MOST_TOPICS };
        let mut topics = Vec::from_iter(games.iter().take(most).map(|game| game.topic.clone()));
        topics.sort();
        topics.dedup();
        topics
    }
}

/// A player can have two keys for one game, and so two games on one topic.
fn games_on<'a>(topic: &'a str, games: Games<'a, '_>) -> Vec<&'a mut FollowedGame> {
    let games = games.iter_mut().map(|game| &mut **game);
    games.filter(|game| game.topic == topic).collect()
}
