//! Players and a relay on a clock of their own.

use std::time::Duration;

use ed25519_dalek::SigningKey;
use fastrand::Rng;

use crate::live::connection::Connection;
use crate::live::followed::FollowedGame;
use crate::live::invitation::Invitation;
use crate::live::party::Party;
use crate::live::saved::SavedLive;
use crate::platform::wire::{Answer, Report, Request};

pub(super) const TICK: Duration = Duration::from_millis(100);
pub(super) const HOUR: Duration = Duration::from_secs(3600);

/// How long ntfy keeps a message.
const MEMORY: Duration = HOUR.saturating_mul(12);

/// How long a wire takes to notice by itself that a stream of ntfy's has fallen silent.
const SILENCE: Duration = Duration::from_secs(53);

/// A window or a tab.
pub(super) struct Screen {
    pub game: FollowedGame,
    connection: Connection,
    /// What is on its way here, and when it arrives.
    coming: Vec<(Duration, Report)>,
    is_listening: bool,
    /// The game is closed.
    pub is_away: bool,
    pub is_hidden: bool,
    /// So many of the next messages are lost on their way here, while the stream stays open.
    pub losses: usize,
}

pub(super) struct World {
    pub rng: Rng,
    pub now: Duration,
    pub screens: Vec<Screen>,
    /// What the relay keeps, and when it came.
    pub topic: Vec<(Duration, String)>,
    /// The chance of each fault.
    pub faults: f64,
    /// The requests that ntfy would still allow, if all came from one address and it is counting.
    pub allowance: Option<f64>,
    pub requests: usize,
    pub messages: usize,
    pub refusals: usize,
    pub longest_message: usize,
}

impl Screen {
    fn new(mut game: FollowedGame) -> Self {
        game.is_on_board = true;
        Self {
            connection: Connection::new(game.party.invitation.relay.clone(), 255),
            game,
            coming: Vec::new(),
            is_listening: false,
            is_away: false,
            is_hidden: false,
            losses: 0,
        }
    }

    /// Only what was saved is left.
    pub(super) fn restart(&mut self) {
        let game = SavedLive::of(&self.game).game().unwrap();
        assert!(game.party.pair == self.game.party.pair);
        *self = Self::new(game);
    }

    pub(super) fn go_away(&mut self) {
        self.restart();
        self.is_away = true;
    }

    /// Its stream brings nothing more, and does not say so.
    pub(super) fn fall_silent(&mut self, now: Duration) {
        if std::mem::take(&mut self.is_listening) {
            self.coming.push((now + SILENCE, Report::Closed(None)));
        }
    }

    pub(super) fn break_stream(&mut self, now: Duration) {
        if std::mem::take(&mut self.is_listening) {
            self.coming.push((now, Report::Closed(None)));
        }
    }

    /// Returns whether the deed was done.
    pub(super) fn act(&mut self, deed: impl FnOnce(&mut Party) -> bool) -> bool {
        let mut is_done = false;
        self.game.act(|party| {
            is_done = deed(party);
            is_done
        });
        is_done
    }

    fn next_event(&mut self) -> Option<Duration> {
        let request = self.connection.next_request(&mut [&mut self.game]);
        let reports = self.coming.iter().map(|&(at, _)| at);
        reports.chain(request).min().filter(|_| !self.is_away)
    }
}

impl World {
    /// Screens with the same number share a key. Number 0 is the host, and the others press Join.
    pub(super) fn new(seed: u64, board: &str, people: &[u8]) -> Self {
        let key = |person: u8| SigningKey::from_bytes(&[person.wrapping_add(seed as u8); 32]);
        let relay = "http://127.0.0.1".parse().unwrap();
        let invitation = Invitation::new(board.parse().unwrap(), relay, key(0).verifying_key());
        let screen = |&person: &u8| {
            let mut game = FollowedGame::new(Party::new(invitation.clone(), key(person)));
            game.join();
            Screen::new(game)
        };
        Self {
            rng: Rng::with_seed(seed),
            now: Duration::ZERO,
            screens: people.iter().map(screen).collect(),
            topic: Vec::new(),
            faults: 0.0,
            allowance: None,
            requests: 0,
            messages: 0,
            refusals: 0,
            longest_message: 0,
        }
    }

    /// Two players who have both taken their seats.
    pub(super) fn seated(seed: u64, board: &str) -> Self {
        let mut world = Self::new(seed, board, &[0, 1]);
        world.settle();
        world
    }

    pub(super) fn party(&self, index: usize) -> &Party {
        &self.screens[index].game.party
    }

    fn fails(&mut self) -> bool {
        self.rng.f64() < self.faults
    }

    fn deliver(&mut self, to: usize, came_at: Duration, text: &str) {
        if self.screens[to].losses > 0 {
            self.screens[to].losses -= 1;
            return;
        }
        let copies = u8::from(!self.fails()) + u8::from(self.fails());
        for _ in 0..copies {
            let delay = if self.fails() { self.rng.u32(..60) } else { 0 };
            let screen = &mut self.screens[to];
            let report = Report::Message {
                topic: screen.game.topic.clone(),
                text: text.into(),
                time: came_at.as_secs(),
            };
            screen.coming.push((self.now + TICK * delay, report));
        }
    }

    pub(super) fn publish(&mut self, text: String) {
        for to in 0..self.screens.len() {
            if self.screens[to].is_listening {
                self.deliver(to, self.now, &text);
            }
        }
        // Like any relay, it keeps only so many.
        self.topic.drain(..self.topic.len().saturating_sub(7));
        self.topic.push((self.now, text));
    }

    fn answer(&mut self, from: usize, request: Request) {
        let answer = |status| Some(Answer { status, code: None });
        self.requests += 1;
        let is_limited = self.allowance.is_some_and(|left| left < 1.0);
        if let Some(left) = self.allowance.as_mut().filter(|_| !is_limited) {
            *left -= 1.0;
        }
        self.refusals += usize::from(is_limited);
        let is_refused = is_limited || self.fails();
        if matches!(request, Request::Listen(_)) {
            // A new stream replaces the old one.
            let screen = &mut self.screens[from];
            (screen.coming).retain(|(_, report)| matches!(report, Report::Posted(_)));
            screen.is_listening = !is_refused;
        }
        match request {
            Request::Listen(_) if is_refused => self.tell(from, Report::Closed(answer(429))),
            Request::Listen(_) => {
                let time = self.now.as_secs();
                self.tell(from, Report::Opened { time });
                self.topic.retain(|(at, _)| self.now - *at < MEMORY);
                for (came_at, text) in self.topic.clone() {
                    self.deliver(from, came_at, &text);
                }
            }
            Request::Post(..) if is_refused => self.tell(from, Report::Posted(answer(429))),
            Request::Post(_, text) => {
                self.messages += 1;
                self.longest_message = self.longest_message.max(text.len());
                // The message or its answer may be lost, each without the other.
                if !self.fails() {
                    self.publish(text);
                }
                let answer = answer(200).filter(|_| !self.fails());
                self.tell(from, Report::Posted(answer));
            }
        }
    }

    fn tell(&mut self, to: usize, report: Report) {
        self.screens[to].coming.push((self.now, report));
    }

    pub(super) fn tick(&mut self) {
        self.step(TICK);
    }

    /// Lets `time` pass, and gives each screen a frame.
    fn step(&mut self, time: Duration) {
        self.now += time;
        if let Some(left) = &mut self.allowance {
            *left = (*left + time.as_secs_f64() / 5.0).min(60.0);
        }
        for index in 0..self.screens.len() {
            let (screen, now) = (&mut self.screens[index], self.now);
            if screen.is_away {
                continue;
            }
            for (_, report) in screen.coming.extract_if(.., |(at, _)| *at <= now) {
                screen.connection.take(report, &mut [&mut screen.game], now);
            }
            screen.game.confirm(!screen.is_hidden, now);
            for request in screen.connection.requests(&mut [&mut screen.game], now) {
                self.answer(index, request);
            }
        }
    }

    fn next_event(&mut self) -> Option<Duration> {
        self.screens.iter_mut().filter_map(Screen::next_event).min()
    }

    /// Runs for `time`, and skips the stretches in which nothing happens.
    pub(super) fn wait(&mut self, time: Duration) {
        let end = self.now + time;
        self.tick();
        while self.now < end {
            let next = self.next_event().map_or(end, |at| at.min(end));
            self.step(next.saturating_sub(self.now).max(TICK));
        }
    }

    /// Runs until nobody has anything left to do.
    pub(super) fn settle(&mut self) {
        let deadline = self.now + HOUR;
        self.tick();
        while let Some(next) = self.next_event() {
            self.step(next.saturating_sub(self.now).max(TICK));
            assert!(self.now < deadline, "they never stop talking");
        }
    }

    /// Whether all screens have the same two statements.
    pub(super) fn agrees(&self) -> bool {
        let said = |screen: &Screen| screen.game.party.pair.without_receipts();
        (self.screens.iter()).all(|screen| said(screen) == said(&self.screens[0]))
    }

    /// Plays a random move on this screen, if it may. With `is_slow`, not one that ends the game.
    pub(super) fn play(&mut self, index: usize, is_slow: bool) -> bool {
        let game = &self.screens[index].game.party.table().game;
        let mut cells = Vec::from_iter(game.legal_moves());
        self.rng.shuffle(&mut cells);
        let goes_on = |&cell: &_| game.after(cell).is_some_and(|it| it.outcome().is_none());
        let cell = cells.into_iter().find(|cell| !is_slow || goes_on(cell));
        cell.is_some_and(|cell| self.screens[index].act(|party| party.play(cell)))
    }
}
