//! Decides which requests to make to one relay: one stream for all its games, and one post at a
//! time. The caller passes in the time and performs the requests.

use std::time::Duration;

use super::wire::{WireReport, WireRequest};
use super::{FollowedGame, Relay, RelayError};

/// Each failed try in a row doubles the pause before the next.
const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(20);

/// A subscription that has lasted this long does not count as a failed try.
const STABLE_AFTER: Duration = Duration::from_secs(10);

/// A stream is taken to have delivered all old messages once none has come for this long.
const CATCH_UP_TIME: Duration = Duration::from_millis(500);

/// A stream is dead if it brings nothing for this long after the relay has taken our message.
const ECHO_TIMEOUT: Duration = Duration::from_secs(4);

/// The address of a stream with this many topics is 3 kB long, which any proxy allows.
const MAX_TOPICS: usize = 64;

/// The games on one relay, with the most important first.
pub(super) type RelayGames<'a, 'b> = &'a mut [&'b mut FollowedGame];

pub(super) struct RelayConnection {
    pub relay: Relay,
    listening: Backoff,
    posting: Backoff,
    /// The topics of the last subscription.
    topics: Vec<String>,
    stream: Option<Stream>,
    posted_topic: String,
    /// Whether the relay has refused a list of topics with 404, and so is asked for only one.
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

/// The retry state of one kind of request. Only one of that kind is under way at a time.
#[derive(Clone, Copy, Default)]
struct Backoff {
    is_under_way: bool,
    in_a_row: u32,
    next_at: Duration,
    error: Option<RelayError>,
    /// Lengthens the pauses by up to a quarter, so that many clients do not all retry at once.
    jitter: u8,
}

impl Backoff {
    fn start(&mut self) {
        self.is_under_way = true;
        self.in_a_row += 1;
    }

    fn fail(&mut self, error: Option<RelayError>, now: Duration) {
        let doubled = (FIRST_PAUSE * (1 << self.in_a_row.min(8))).min(LONGEST_PAUSE);
        let pause = error.and_then(RelayError::long_pause).unwrap_or(doubled);
        self.next_at = now + pause + pause * self.jitter.into() / 1024;
        self.is_under_way = false;
        self.error = error;
    }

    /// Called on a sign that the relay can be reached again.
    fn cut_pause_short(&mut self, now: Duration) {
        if self.error.and_then(RelayError::long_pause).is_none() {
            self.next_at = self.next_at.min(now);
        }
    }
}

impl RelayConnection {
    pub(super) fn new(relay: Relay, jitter: u8) -> Self {
        let backoff = Backoff {
            jitter,
            ..Backoff::default()
        };
        Self {
            relay,
            listening: backoff,
            posting: backoff,
            topics: Vec::new(),
            stream: None,
            posted_topic: String::new(),
            takes_one_topic: false,
        }
    }

    /// The error that keeps this game from receiving or sending.
    pub(super) fn error(&self, game: &FollowedGame) -> Option<RelayError> {
        let posting = self.posting.error.filter(|_| game.has_unsent());
        self.listening.error.or(posting)
    }

    pub(super) fn handle(&mut self, report: WireReport, games: RelayGames, now: Duration) {
        match report {
            WireReport::Opened { .. } if self.stream.is_some() => {}
            WireReport::Opened { time } => self.open(time, games, now),
            WireReport::Message { topic, text, time } => {
                self.receive(&topic, &text, time, games, now)
            }
            WireReport::Closed(response) => {
                let error = RelayError::from_response(response);
                self.takes_one_topic = error == RelayError::Status(404) && self.topics.len() > 1;
                self.close(Some(error).filter(|_| !self.takes_one_topic), now);
            }
            WireReport::Posted(Some(response)) if (200..300).contains(&response.status) => {
                self.note_posted(games, now);
            }
            WireReport::Posted(response) => {
                let error = RelayError::from_response(response);
                self.posting.fail(Some(error), now);
                for game in games_on(&self.posted_topic, games) {
                    game.outbox.send_by(now);
                }
                if response.is_none() {
                    self.expect_echo(now);
                }
            }
            WireReport::Resumed => {
                self.listening.in_a_row = 0;
                self.listening.cut_pause_short(now);
                self.posting.cut_pause_short(now);
            }
        }
    }

    fn open(&mut self, relay_time: u64, games: RelayGames, now: Duration) {
        self.stream = Some(Stream {
            opened_at: now,
            relay_time,
            caught_up_at: now + CATCH_UP_TIME,
            is_silent_since_post: false,
            dead_at: None,
        });
        self.listening.error = None;
        self.posting.cut_pause_short(now);
        let games = games.iter_mut();
        for game in games.filter(|game| self.listens_to(&game.topic)) {
            game.outbox.forget_copies();
        }
    }

    fn receive(&mut self, topic: &str, text: &str, time: u64, games: RelayGames, now: Duration) {
        let mut age = Duration::ZERO;
        if let Some(stream) = &mut self.stream {
            stream.is_silent_since_post = false;
            stream.dead_at = None;
            age = Duration::from_secs(stream.relay_time.saturating_sub(time));
            if !age.is_zero() {
                stream.caught_up_at = now + CATCH_UP_TIME;
            }
        }
        for game in games_on(topic, games) {
            game.receive_from_relay(text, age, now);
        }
    }

    fn close(&mut self, error: Option<RelayError>, now: Duration) {
        let stream = self.stream.take();
        if stream.is_some_and(|stream| now - stream.opened_at > STABLE_AFTER) {
            self.listening.in_a_row = 0;
        }
        self.listening.fail(error, now);
    }

    fn note_posted(&mut self, games: RelayGames, now: Duration) {
        self.posting.is_under_way = false;
        self.posting.in_a_row = 0;
        self.posting.next_at = now;
        self.posting.error = None;
        if self.listens_to(&self.posted_topic) {
            return self.expect_echo(now);
        }
        // With no stream there is no echo to wait for.
        for game in games_on(&self.posted_topic, games) {
            if !game.outbox.is_urgent {
                game.outbox.note_copy(Duration::ZERO, now);
            }
        }
        // The relay has taken a post, so a stream that failed earlier is tried again at once.
        if self.listening.error != Some(RelayError::StreamLimit) {
            self.listening.next_at = now;
        }
    }

    fn expect_echo(&mut self, now: Duration) {
        if let Some(stream) = self.stream.as_mut()
            && stream.is_silent_since_post
        {
            stream.dead_at.get_or_insert(now + ECHO_TIMEOUT);
        }
    }

    pub(super) fn requests(&mut self, games: RelayGames, now: Duration) -> Vec<WireRequest> {
        let is_due = |at: Option<Duration>| at.is_some_and(|at| at <= now);
        if is_due(self.dead_at()) {
            self.close(None, now);
        }
        let mut requests = Vec::new();
        let topics = self.wanted_topics(games);
        let lacks_topic = topics.iter().any(|topic| !self.topics.contains(topic));
        if is_due(self.next_listen()) || self.listening.is_under_way && lacks_topic {
            let address = format!("{}/{}/json?since=all", self.relay, topics.join(","));
            requests.push(WireRequest::Listen(address));
            self.listening.start();
            self.topics = topics;
            self.stream = None;
        }
        if let Some(game) = games.iter_mut().find(|game| is_due(self.next_post(game))) {
            // An ntfy server may otherwise pass each message on to a service for phones' alerts.
            let address = format!("{}/{}?firebase=no", self.relay, game.topic);
            let message = game.player.pair_to_send().write();
            requests.push(WireRequest::Post(address, message));
            game.outbox.note_sent(now);
            self.posting.start();
            self.posted_topic.clone_from(&game.topic);
            if let Some(stream) = &mut self.stream {
                stream.is_silent_since_post = true;
            }
        }
        requests
    }

    /// When the next request is due, unless a report comes first.
    pub(super) fn next_request(&self, games: RelayGames) -> Option<Duration> {
        let posts = games.iter().filter_map(|game| self.next_post(game));
        posts.chain(self.next_listen()).chain(self.dead_at()).min()
    }

    fn next_listen(&self) -> Option<Duration> {
        (!self.listening.is_under_way).then_some(self.listening.next_at)
    }

    /// Only an urgent post skips waiting for the old messages, which may make a post unnecessary.
    fn next_post(&self, game: &FollowedGame) -> Option<Duration> {
        if self.posting.is_under_way || !game.player.has_message() {
            return None;
        }
        if game.outbox.is_urgent {
            return Some(Duration::ZERO);
        }
        let ready_at = match &self.stream {
            Some(stream) => stream.caught_up_at,
            None if self.listening.error == Some(RelayError::StreamLimit) => Duration::ZERO,
            None => return None,
        };
        let due_at = game.outbox.next_message(game.wanted_copies())?;
        Some(due_at.max(ready_at).max(self.posting.next_at))
    }

    fn dead_at(&self) -> Option<Duration> {
        self.stream.as_ref()?.dead_at
    }

    fn listens_to(&self, topic: &str) -> bool {
        self.stream.is_some() && self.topics.iter().any(|known| known == topic)
    }

    fn wanted_topics(&self, games: RelayGames) -> Vec<String> {
        let most = if self.takes_one_topic { 1 } else { MAX_TOPICS };
        let mut topics = Vec::from_iter(games.iter().take(most).map(|game| game.topic.clone()));
        topics.sort();
        topics.dedup();
        topics
    }
}

/// Returns the games on `topic`. There can be two, if the player has two secret keys for one game.
fn games_on<'a>(topic: &'a str, games: RelayGames<'a, '_>) -> Vec<&'a mut FollowedGame> {
    let games = games.iter_mut().map(|game| &mut **game);
    games.filter(|game| game.topic == topic).collect()
}
