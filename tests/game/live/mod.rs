//! Live games: whole apps that talk through a relay on loopback.

mod faults;
mod healing;
mod links;
mod listed;
mod manners;
mod playing;
mod relay;
mod seats;
mod serving;
mod strangers;

use std::time::{Duration, Instant};

use serde_json::Value;
use tictactoe::{Invitation, LivePlugin, prelude::*};

use crate::support::*;
use relay::{MockRelay, Mood};

/// Someone's device. Its save outlasts its windows.
struct Device {
    folder: Folder,
    relay: Option<String>,
}

impl Device {
    fn with(relay: &str) -> Self {
        let (folder, relay) = (Folder::new(), Some(relay.into()));
        Self { folder, relay }
    }

    fn launch(&self) -> TestGame {
        self.open("")
    }

    fn open(&self, link: &str) -> TestGame {
        let live = LivePlugin::default()
            .with_relay(self.relay.as_ref().map(|it| it.parse().unwrap()))
            .joining(Invitation::read(link).unwrap());
        TestGame::windowed_with(TestGame::plugins().set(live).set(self.folder.saver()))
    }

    /// Opens the link, and asks for the seat.
    fn join(&self, link: &str) -> TestGame {
        let mut game = self.open(link);
        game.wait(0.5);
        game.press("Join");
        game
    }

    fn save(&self) -> Value {
        self.folder.save()
    }
}

/// Presses the button, and reads the link off the code.
fn invite(game: &mut TestGame) -> String {
    game.press("Invite a friend");
    scan(game)
}

fn scan(game: &mut TestGame) -> String {
    let names = game.names();
    let link = names.iter().find_map(|it| it.strip_prefix("QR code of "));
    link.unwrap().into()
}

fn title(game: &mut TestGame) -> String {
    game.window().1.title.replace(" - Tic-Tac-Toe", "")
}

/// Runs the games until each in turn is as wanted. Their clocks move by `step` a frame.
fn run(games: &mut [&mut TestGame], step: Duration, mut is_so: impl FnMut(&mut TestGame) -> bool) {
    let start = Instant::now();
    while let Some(late) = games.iter_mut().position(|it| !is_so(it)) {
        let game = &mut games[late];
        assert!(
            start.elapsed().as_secs() < 90,
            "game {late} is at {:?}: {}",
            game.moves(),
            game.note()
        );
        games.iter_mut().for_each(|it| it.frame_of(step));
        std::thread::sleep(Duration::from_millis(2));
    }
}

fn until(games: &mut [&mut TestGame], is_so: impl FnMut(&mut TestGame) -> bool) {
    run(games, Duration::from_millis(100), is_so);
}

fn until_moves(games: &mut [&mut TestGame], moves: &str) {
    until(games, |it| it.moves() == moves);
    games.iter_mut().for_each(|it| it.frame());
}

fn until_note(game: &mut TestGame, words: &str) {
    until(&mut [game], |it| it.note().contains(words));
}

/// Runs both games until the first one's note has these words.
fn until_told(game: &mut TestGame, other: &mut TestGame, words: &str) {
    until(&mut [game], |it| {
        other.frame_of(Duration::from_millis(100));
        it.note().contains(words)
    });
}

/// A game in which both seats are taken.
struct Table {
    x: TestGame,
    o: TestGame,
    link: String,
    devices: [Device; 2],
}

impl Table {
    fn at(relay: &str) -> Self {
        Self::for_board(relay, "")
    }

    fn for_board(relay: &str, board: &str) -> Self {
        let devices = [(); 2].map(|()| Device::with(relay));
        let mut x = devices[0].launch();
        x.command(GameCommand::Load(position(board)));
        let link = invite(&mut x);
        let mut o = devices[1].join(&link);
        until(&mut [&mut x, &mut o], |it| {
            it.screen().0 == "Game" && it.note().contains("turn")
        });
        Self {
            x,
            o,
            link,
            devices,
        }
    }

    fn both(&mut self) -> [&mut TestGame; 2] {
        [&mut self.x, &mut self.o]
    }

    /// Each cell is clicked in both windows, and only the mover's click may count. The clocks stand still.
    fn play(&mut self, moves: &str) {
        for name in moves.split_whitespace() {
            let wanted = after(&self.x.position(), cell(name));
            self.both().iter_mut().for_each(|it| it.click(name));
            run(&mut self.both(), Duration::ZERO, |it| {
                it.position() == wanted
            });
            self.both().iter_mut().for_each(|it| it.frame());
        }
    }
}
