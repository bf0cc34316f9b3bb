//! Simulates players and a relay, on a virtual clock.

use std::time::Duration;

use ed25519_dalek::SigningKey;
use fastrand::Rng;

use crate::extras::live::{connection::RelayConnection, wire::*, *};
use crate::rules::Position;

pub(super) const TICK: Duration = Duration::from_millis(100);
pub(super) const HOUR: Duration = Duration::from_secs(3600);

/// How long ntfy keeps a message.
const RETENTION: Duration = HOUR.saturating_mul(12);

/// How long a wire takes to notice by itself that a stream of ntfy's has fallen silent.
pub(super) const SILENCE_TIMEOUT: Duration = Duration::from_secs(53);

/// A window or a tab.
pub(super) struct Screen {
    pub game: FollowedGame,
    connection: RelayConnection,
    /// The reports on their way to this screen, each with its time of arrival.
    incoming: Vec<(Duration, WireReport)>,
    is_listening: bool,
    /// The game is closed.
    pub is_away: bool,
    pub is_hidden: bool,
    /// This many of the next messages are lost on their way here, while the stream stays open.
    pub losses: usize,
}

pub(super) struct Simulation {
    pub rng: Rng,
    pub now: Duration,
    pub screens: Vec<Screen>,
    /// What the relay keeps, and when it came.
    pub topic: Vec<(Duration, String)>,
    /// The chance of each fault.
    pub faults: f64,
    /// How many more requests ntfy would allow from one address. `None` means no rate limit.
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
            connection: RelayConnection::new(game.player.invitation.relay.clone(), 255),
            game,
            incoming: Vec::new(),
            is_listening: false,
            is_away: false,
            is_hidden: false,
            losses: 0,
        }
    }

    /// Restarts the program, keeping only what was saved.
    pub(super) fn restart(&mut self) {
        let game = SavedSeat::of(&self.game).game().unwrap();
        assert!(game.player.pair == self.game.player.pair);
        *self = Self::new(game);
    }

    pub(super) fn go_away(&mut self) {
        self.restart();
        self.is_away = true;
    }

    /// Stops the stream now. The screen finds out at `noticed_at`.
    pub(super) fn end_stream(&mut self, noticed_at: Duration) {
        if std::mem::take(&mut self.is_listening) {
            self.incoming.push((noticed_at, WireReport::Closed(None)));
        }
    }

    fn next_event(&mut self) -> Option<Duration> {
        let request = self.connection.next_request(&mut [&mut self.game]);
        let reports = self.incoming.iter().map(|&(at, _)| at);
        reports.chain(request).min().filter(|_| !self.is_away)
    }
}

impl Simulation {
    /// Screens with the same number share a key. Number 0 is the host, and the others press Join.
    pub(super) fn new(seed: u64, board: &str, people: &[u8]) -> Self {
        let key = |person: u8| SigningKey::from_bytes(&[person.wrapping_add(seed as u8); 32]);
        let relay = "http://127.0.0.1".parse().unwrap();
        let invitation = Invitation::new(board.parse().unwrap(), relay, key(0).verifying_key());
        let screen = |&person: &u8| {
            let mut game = FollowedGame::new(LocalPlayer::new(invitation.clone(), key(person)));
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

    pub(super) fn break_streams(&mut self) {
        for screen in &mut self.screens {
            screen.end_stream(self.now);
        }
    }

    pub(super) fn player(&self, index: usize) -> &LocalPlayer {
        &self.screens[index].game.player
    }

    pub(super) fn act(&mut self, index: usize, action: impl Fn(&mut LocalPlayer) -> bool) -> bool {
        self.screens[index].game.act(action)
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
            let report = WireReport::Message {
                topic: screen.game.topic.clone(),
                text: text.into(),
                time: came_at.as_secs(),
            };
            screen.incoming.push((self.now + TICK * delay, report));
        }
    }

    pub(super) fn publish(&mut self, text: String) {
        for to in 0..self.screens.len() {
            if self.screens[to].is_listening {
                self.deliver(to, self.now, &text);
            }
        }
        // Like any relay, it keeps only the latest messages.
        self.topic.drain(..self.topic.len().saturating_sub(7));
        self.topic.push((self.now, text));
    }

    fn answer(&mut self, from: usize, request: WireRequest) {
        let answer = |status| Some(ResponseStatus { status, code: None });
        let refusal = answer(429);
        self.requests += 1;
        let is_limited = self.allowance.is_some_and(|left| left < 1.0);
        if let Some(left) = self.allowance.as_mut().filter(|_| !is_limited) {
            *left -= 1.0;
        }
        self.refusals += usize::from(is_limited);
        let is_refused = is_limited || self.fails();
        if matches!(request, WireRequest::Listen(_)) {
            // A new stream replaces the old one.
            let screen = &mut self.screens[from];
            (screen.incoming).retain(|(_, report)| matches!(report, WireReport::Posted(_)));
            screen.is_listening = !is_refused;
        }
        match request {
            WireRequest::Listen(_) if is_refused => self.send(from, WireReport::Closed(refusal)),
            WireRequest::Listen(_) => {
                let time = self.now.as_secs();
                self.send(from, WireReport::Opened { time });
                self.topic.retain(|(at, _)| self.now - *at < RETENTION);
                for (came_at, text) in self.topic.clone() {
                    self.deliver(from, came_at, &text);
                }
            }
            WireRequest::Post(..) if is_refused => self.send(from, WireReport::Posted(refusal)),
            WireRequest::Post(_, text) => {
                self.messages += 1;
                self.longest_message = self.longest_message.max(text.len());
                // The message or its answer may be lost, each without the other.
                if !self.fails() {
                    self.publish(text);
                }
                let answer = answer(200).filter(|_| !self.fails());
                self.send(from, WireReport::Posted(answer));
            }
        }
    }

    fn send(&mut self, to: usize, report: WireReport) {
        self.screens[to].incoming.push((self.now, report));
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
        let now = self.now;
        for index in 0..self.screens.len() {
            let screen = &mut self.screens[index];
            if screen.is_away {
                continue;
            }
            for (_, report) in screen.incoming.extract_if(.., |(at, _)| *at <= now) {
                let games = &mut [&mut screen.game];
                screen.connection.handle(report, games, now);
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
        let said = |screen: &Screen| screen.game.player.pair.without_receipts();
        (self.screens.iter()).all(|screen| said(screen) == said(&self.screens[0]))
    }

    /// Plays a random move on this screen, if it may. With `is_slow`, not one that ends the game.
    pub(super) fn play(&mut self, index: usize, is_slow: bool) -> bool {
        let game = &self.screens[index].game.player.series().game;
        let mut cells = Vec::from_iter(game.legal_moves());
        self.rng.shuffle(&mut cells);
        let goes_on = |next: Position| next.outcome().is_none();
        let is_allowed = |&cell: &_| !is_slow || game.after(cell).is_some_and(goes_on);
        let cell = cells.into_iter().find(is_allowed);
        cell.is_some_and(|cell| self.act(index, |player| player.play(cell)))
    }
}
