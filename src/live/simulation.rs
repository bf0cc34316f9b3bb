//! Seeded games over a relay that drops, repeats, reorders and forgets, on a clock of their own.
//!
//! `SIMULATIONS` asks for more seeds. `tests/game/live/` meets each fault through the real plugins.

use std::time::Duration;

use ed25519_dalek::SigningKey;
use fastrand::Rng;

use super::connection::Connection;
use super::invitation::Invitation;
use super::party::Party;
use super::saved::{LiveGames, SavedLive};
use super::table::Seat;
use crate::platform::wire::{Report, Request};

const TICK: Duration = Duration::from_millis(100);

/// A window or a tab.
struct Screen {
    party: Party,
    connection: Connection,
    /// What is on its way here, and when it arrives.
    coming: Vec<(Duration, Report)>,
    is_listening: bool,
    /// A stream cannot lose a message and go on for ever: it breaks, at this time.
    breaks_at: Option<Duration>,
}

struct World {
    rng: Rng,
    now: Duration,
    screens: Vec<Screen>,
    topic: Vec<String>,
    /// The chance of each fault.
    faults: f64,
    /// The requests that ntfy would still allow, if all came from one address and it is counting.
    allowance: Option<f64>,
    requests: usize,
    refusals: usize,
}

impl Screen {
    fn new(party: Party) -> Self {
        Self {
            party,
            connection: Connection::default(),
            coming: Vec::new(),
            is_listening: false,
            breaks_at: None,
        }
    }

    /// Only what was saved is left.
    fn restart(&mut self) {
        let mut games = LiveGames::default();
        games.keep(SavedLive::of(&self.party));
        let party = games.find(&self.party.invitation).unwrap();
        assert!(party == self.party);
        *self = Self::new(party);
    }

    fn act(&mut self, deed: impl FnOnce(&mut Party) -> bool) -> bool {
        let is_done = deed(&mut self.party);
        is_done.then(|| self.connection.hurry()).is_some()
    }
}

impl World {
    /// Screens with the same number share a key. Number 0 is the host.
    fn new(seed: u64, board: &str, people: &[u8]) -> Self {
        let key = |person: u8| SigningKey::from_bytes(&[person.wrapping_add(seed as u8); 32]);
        let invitation = Invitation {
            rules: board.parse().unwrap(),
            relay: "http://127.0.0.1".parse().unwrap(),
            host: key(0).verifying_key(),
        };
        let screen = |&person: &u8| Screen::new(Party::new(invitation.clone(), key(person)));
        Self {
            rng: Rng::with_seed(seed),
            now: Duration::ZERO,
            screens: people.iter().map(screen).collect(),
            topic: Vec::new(),
            faults: 0.0,
            allowance: None,
            requests: 0,
            refusals: 0,
        }
    }

    fn fails(&mut self) -> bool {
        self.rng.f64() < self.faults
    }

    fn deliver(&mut self, to: usize, text: &str) {
        if self.fails() {
            self.screens[to]
                .breaks_at
                .get_or_insert(self.now + TICK * self.rng.u32(..50));
            return;
        }
        for _ in 0..1 + u8::from(self.fails()) {
            let delay = if self.fails() { self.rng.u32(..60) } else { 0 };
            let report = Report::Message(text.into());
            self.screens[to]
                .coming
                .push((self.now + TICK * delay, report));
        }
    }

    fn publish(&mut self, text: String) {
        for to in 0..self.screens.len() {
            if self.screens[to].is_listening {
                self.deliver(to, &text);
            }
        }
        // Like any relay, it keeps only so many.
        self.topic.drain(..self.topic.len().saturating_sub(7));
        self.topic.push(text);
    }

    fn answer(&mut self, from: usize, request: Request) {
        self.requests += 1;
        let is_limited = self.allowance.is_some_and(|it| it < 1.0);
        self.allowance = self
            .allowance
            .map(|it| if is_limited { it } else { it - 1.0 });
        self.refusals += usize::from(is_limited);
        let refusal = (is_limited || self.fails()).then_some(429);
        match request {
            Request::Listen(_) if refusal.is_some() => self.tell(from, Report::Closed(refusal)),
            Request::Listen(_) => {
                self.screens[from].is_listening = true;
                self.tell(from, Report::Opened);
                self.topic
                    .clone()
                    .iter()
                    .for_each(|text| self.deliver(from, text));
            }
            Request::Post(..) if refusal.is_some() => self.tell(from, Report::Posted(refusal)),
            Request::Post(_, text) => {
                assert!(text.len() <= 4096);
                // The message or its answer may be lost, each without the other.
                if !self.fails() {
                    self.publish(text);
                }
                let status = (!self.fails()).then_some(200);
                self.tell(from, Report::Posted(status));
            }
        }
    }

    fn tell(&mut self, to: usize, report: Report) {
        self.screens[to].coming.push((self.now, report));
    }

    fn tick(&mut self) {
        self.now += TICK;
        self.allowance = self
            .allowance
            .map(|it| (it + TICK.as_secs_f64() / 5.0).min(60.0));
        for index in 0..self.screens.len() {
            let (screen, now) = (&mut self.screens[index], self.now);
            if screen.breaks_at.take_if(|at| *at <= now).is_some() && screen.is_listening {
                screen.is_listening = false;
                screen.coming.push((now, Report::Closed(None)));
            }
            for (_, report) in screen.coming.extract_if(.., |it| it.0 <= now) {
                screen.connection.take(report, &mut screen.party, now);
            }
            for request in screen.connection.requests(&screen.party, now) {
                self.answer(index, request);
            }
        }
    }

    /// Runs until nobody has anything left to do, and checks that all then agree.
    fn settle(&mut self) {
        let is_busy = |it: &Screen| {
            !it.coming.is_empty()
                || it.breaks_at.is_some()
                || it.connection.next_request().is_some()
        };
        let deadline = self.now + Duration::from_secs(600);
        while self.screens.iter().any(is_busy) {
            self.tick();
            assert!(self.now < deadline, "they never stop talking");
        }
        let first = &self.screens[0].party.pair;
        for Screen { party, .. } in &self.screens {
            assert_eq!(party.table(), first.table());
            assert!(party.pair == *first && party.pair.is_seat_given());
        }
    }

    /// Plays a random move on this screen, if it may. With `is_slow`, not one that ends the game.
    fn play(&mut self, index: usize, is_slow: bool) -> bool {
        let game = &self.screens[index].party.table().game;
        let mut cells = Vec::from_iter(game.legal_moves());
        self.rng.shuffle(&mut cells);
        let goes_on = |&cell: &_| game.after(cell).is_some_and(|it| it.outcome().is_none());
        let cell = cells.into_iter().find(|it| !is_slow || goes_on(it));
        cell.is_some_and(|cell| self.screens[index].act(|it| it.play(cell)))
    }

    fn meddle(&mut self) {
        let index = self.rng.usize(..self.screens.len());
        match self.rng.u8(..100) {
            0..60 => _ = self.play(index, false),
            60..70 => _ = self.screens[index].act(Party::ask),
            70..90 => _ = self.screens[index].act(|it| it.answer(self.rng.bool())),
            90 => self.screens[index].restart(),
            91 if self.rng.u8(..4) == 0 => {
                self.topic.clear();
                self.screens
                    .iter_mut()
                    .for_each(|it| it.breaks_at = Some(self.now));
            }
            92..95 => {
                if let Some(old) = self.rng.choice(self.topic.clone()) {
                    self.publish(old);
                }
            }
            _ => {}
        }
    }
}

#[test]
fn whatever_the_relay_does_everyone_ends_at_the_same_position() {
    let seeds = std::env::var("SIMULATIONS").map_or(48, |it| it.parse().unwrap());
    let (mut steps, mut games) = (0, 0);
    for seed in 0..seeds {
        println!("seed {seed}");
        let board = ["3x3x3", "vanishing", "4x4x3 gravity"][seed as usize % 3];
        // Two players; with a rival for the seat; with a second tab each; with both.
        let people = [&[0, 1][..], &[0, 1, 2], &[0, 0, 1, 1], &[0, 1, 1, 2]][seed as usize % 4];
        let mut world = World::new(seed, board, people);
        for _ in 0..3 {
            world.faults = 0.15;
            for _ in 0..100 {
                world.meddle();
                world.tick();
            }
            world.faults = 0.0;
            world.settle();
        }
        let table = world.screens[0].party.table();
        (steps, games) = (steps + table.step, games + table.score.iter().sum::<u32>());
        let guests = world
            .screens
            .iter()
            .filter(|it| it.party.seat() == Some(Seat::Guest));
        assert_eq!(
            guests
                .map(|it| it.party.key.to_bytes())
                .collect::<std::collections::HashSet<_>>()
                .len(),
            1
        );
    }
    println!("{steps} steps, {games} rematches");
    assert!(u64::from(steps) > 8 * seeds && u64::from(games) > seeds / 8);
}

/// Each moves as soon as they may. Every move is checked to be in the final game.
fn race(world: &mut World, length: usize) {
    let mut played = Vec::new();
    while played.len() < length {
        for index in [0, 1] {
            if played.len() < length && world.play(index, true) {
                played.extend(world.screens[index].party.table().game.moves().last());
            }
        }
        world.tick();
        assert!(world.now.as_secs() < 7200, "the game has stalled");
    }
    world.faults = 0.0;
    world.settle();
    assert_eq!(world.screens[1].party.table().game.moves(), played);
}

#[test]
fn no_fault_loses_a_move() {
    for seed in 0..8 {
        let mut world = World::new(seed, "9x9x9", &[0, 1]);
        world.faults = 0.25;
        race(&mut world, 20);
    }
}

#[test]
fn forty_quick_moves_from_one_address_stay_inside_the_limits_of_ntfy() {
    let mut world = World::new(0, "15x15x5", &[0, 1]);
    world.allowance = Some(60.0);
    race(&mut world, 40);
    assert_eq!((world.requests, world.refusals), (44, 0));
}

#[test]
fn the_longest_game_is_slowed_by_those_limits_and_loses_nothing() {
    let mut world = World::new(0, "19x19x19", &[0, 1]);
    world.allowance = Some(60.0);
    race(&mut world, 360);
    assert!(world.refusals > 0);
}

#[test]
fn replaying_old_messages_cannot_use_up_a_players_allowance() {
    let mut world = World::new(0, "3x3x3", &[0, 1]);
    race(&mut world, 4);
    let (old, before) = (world.topic[0].clone(), world.requests);
    for _ in 0..1200 {
        world.publish(old.clone());
        world.tick();
    }
    // In those two minutes ntfy has allowed 24 more.
    assert!(world.requests - before < 24, "{}", world.requests - before);
    world.settle();
}
