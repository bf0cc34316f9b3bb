//! The save as JSON. `docs/formats.md` describes it.
//!
//! Every later release must open what this one writes. To change it, raise `VERSION`, migrate
//! older saves in `decode`, and keep a sample of each version in `tests/saves/`.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{
    game::{Game, Pairing, Player, Players, Restore, Tally},
    interface::Options,
    rules::{Mark, Position},
};

const VERSION: u64 = 1;

/// All that is saved.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Save {
    pub game: Restore,
    pub options: Options,
}

pub(super) enum Unreadable {
    Newer,
    Damaged,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u64,
    current: usize,
    games: Vec<SavedGame>,
    score: Vec<SavedTally>,
    options: Options,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    record: String,
    played: usize,
    opened_with: usize,
    x: String,
    o: String,
    swapped: bool,
    counted: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedTally {
    board: String,
    players: [String; 2],
    wins: [u32; 2],
    ties: u32,
}

impl Save {
    pub(super) fn encode(&self) -> String {
        let file = File {
            version: VERSION,
            current: self.game.current,
            games: self.game.games.iter().map(SavedGame::from).collect(),
            score: self.game.score.iter().map(SavedTally::from).collect(),
            options: self.options,
        };
        serde_json::to_string_pretty(&file).expect("strings and numbers always serialise") + "\n"
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        // Notepad may have added a byte-order mark.
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        match serde_json::from_slice(json) {
            Ok(Header { version }) if version > VERSION => Err(Unreadable::Newer),
            Ok(Header { version: VERSION }) => Self::from_json(json).ok_or(Unreadable::Damaged),
            _ => Err(Unreadable::Damaged),
        }
    }

    fn from_json(json: &[u8]) -> Option<Self> {
        let File {
            current,
            games,
            score,
            options,
            ..
        } = serde_json::from_slice(json).ok()?;
        let games: Vec<Game> = games
            .iter()
            .map(SavedGame::checked)
            .collect::<Option<_>>()?;
        let score = score
            .iter()
            .map(SavedTally::checked)
            .collect::<Option<_>>()?;
        (current < games.len()).then_some(Self {
            game: Restore {
                games,
                current,
                score,
            },
            options,
        })
    }
}

impl From<&Game> for SavedGame {
    fn from(game: &Game) -> Self {
        let [x, o] = [Mark::X, Mark::O].map(|mark| game.players.get(mark));
        Self {
            record: game.line.to_string(),
            played: game.played,
            opened_with: game.opened_with,
            x: x.to_string(),
            o: o.to_string(),
            swapped: game.players != Players::new(x, o),
            counted: game.counted,
        }
    }
}

impl SavedGame {
    fn checked(&self) -> Option<Game> {
        let Self {
            played,
            opened_with,
            counted,
            ..
        } = *self;
        let line: Position = parse(&self.record)?;
        let (x, o) = (parse(&self.x)?, parse(&self.o)?);
        let players = if self.swapped {
            Players::new(o, x).swap()
        } else {
            Players::new(x, o)
        };
        let is_over = played == line.moves().len() && line.outcome().is_some();
        let is_possible =
            opened_with <= played && played <= line.moves().len() && (is_over || !counted);
        is_possible.then_some(Game {
            line,
            played,
            opened_with,
            players,
            counted,
        })
    }
}

impl From<&(Pairing, Tally)> for SavedTally {
    fn from(&((rules, players), [first, second, ties]): &(Pairing, Tally)) -> Self {
        let players = players.map(|player| player.to_string());
        Self {
            board: rules.to_string(),
            players,
            wins: [first, second],
            ties,
        }
    }
}

impl SavedTally {
    fn checked(&self) -> Option<(Pairing, Tally)> {
        let players: [Player; 2] = [parse(&self.players[0])?, parse(&self.players[1])?];
        let tally = [self.wins[0], self.wins[1], self.ties];
        players
            .is_sorted()
            .then_some(((parse(&self.board)?, players), tally))
    }
}

fn parse<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}
