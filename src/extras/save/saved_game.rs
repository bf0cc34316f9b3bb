//! One game in the save, as a line of JSON.

use std::{ops::Not, sync::Arc};

use bevy::platform::collections::HashSet;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::game::session::{EarlyEnd, Game, GameId, Origin, Player, Players, Timestamp};
use crate::rules::{Cell, Mark, Outcome, Position, Rules};

/// From this version on, a saved game includes its result, so it can be read without a replay.
const RESULTS_SINCE: u64 = 5;

#[derive(Serialize, Deserialize)]
struct SavedGame {
    id: Option<GameId>,
    record: String,
    played: usize,
    #[serde(default, skip_serializing_if = "is_zero")]
    opened_with: usize,
    x: String,
    o: String,
    #[serde(default, skip_serializing_if = "Not::not")]
    swapped: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    played_by: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<SavedOutcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<SavedMark>,
    #[serde(default, skip_serializing_if = "Not::not")]
    counted: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    second_try: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    by_link: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    correspondence: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    played_at: Option<Timestamp>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum SavedOutcome {
    X,
    O,
    #[serde(rename = "tie")]
    Tie,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum SavedMark {
    X,
    O,
}

/// Games with their JSON, in the order of the save.
#[derive(Default)]
pub(super) struct EncodedGames(Vec<(Arc<Game>, Box<RawValue>)>);

impl EncodedGames {
    /// Decodes the games of a save. Also returns the JSON of those that can be written back as is.
    pub(super) fn decode(lines: &[&RawValue], version: u64) -> Option<(Vec<Arc<Game>>, Self)> {
        let mut games = Vec::new();
        let mut encoded = Self::default();
        let mut ids = HashSet::new();
        let mut records = RecordReader::default();
        for (number, &line) in (1_u64..).zip(lines) {
            let saved: SavedGame = serde_json::from_str(line.get()).ok()?;
            let mut game = saved.to_game(version, &mut records)?;
            // Older saves may lack ids or repeat one. Every window derives the same new ids.
            game.id = saved.id.unwrap_or(GameId(number));
            while !ids.insert(game.id) {
                game.id.0 = game.id.0.wrapping_add(number << 32);
            }
            let game = Arc::new(game);
            if version >= RESULTS_SINCE && saved.id == Some(game.id) {
                encoded.0.push((game.clone(), line.to_owned()));
            }
            games.push(game);
        }
        Some((games, encoded))
    }

    /// Returns each game's JSON, and encodes only the games that have changed. Those come last,
    /// so one pass finds the rest.
    pub(super) fn encode(&mut self, games: Vec<&Arc<Game>>) -> Vec<&RawValue> {
        let mut old = std::mem::take(&mut self.0).into_iter();
        self.0.extend(games.into_iter().map(|game| {
            let unchanged = old.find(|(cached, _)| Arc::ptr_eq(cached, game));
            unchanged.unwrap_or_else(|| {
                let json = to_raw_value(&SavedGame::from(&**game));
                let json = json.expect("strings and numbers always serialise");
                (game.clone(), json)
            })
        }));
        self.0.iter().map(|(_, json)| &**json).collect()
    }
}

impl From<&Game> for SavedGame {
    fn from(game: &Game) -> Self {
        let [x, o] = [Mark::X, Mark::O].map(|mark| game.players.get(mark));
        let played_by = Vec::from_iter(game.played_by.iter().map(Player::to_string));
        let mut record = game.rules.to_string();
        record.extend(game.moves.iter().map(|cell| format!(" {cell}")));
        Self {
            id: Some(game.id),
            record,
            played: game.played,
            opened_with: game.opened_with,
            x: x.to_string(),
            o: o.to_string(),
            swapped: game.players != Players::new(x, o),
            played_by: played_by.join(" "),
            winner: game.outcome.map(|outcome| match outcome {
                Outcome::Win(Mark::X) => SavedOutcome::X,
                Outcome::Win(Mark::O) => SavedOutcome::O,
                Outcome::Tie => SavedOutcome::Tie,
            }),
            resigned: match game.early_end {
                Some(EarlyEnd::Resigned(Mark::X)) => Some(SavedMark::X),
                Some(EarlyEnd::Resigned(Mark::O)) => Some(SavedMark::O),
                // A live game is saved here only at a rematch, and nobody has left by then.
                Some(EarlyEnd::Left(_)) | None => None,
            },
            counted: game.counted,
            second_try: game.origin == Origin::Branch,
            by_link: game.origin == Origin::Elsewhere,
            correspondence: game.is_correspondence,
            played_at: game.played_at,
        }
    }
}

impl SavedGame {
    fn to_game(&self, version: u64, records: &mut RecordReader) -> Option<Game> {
        let (rules, moves) = records.read(&self.record)?;
        let x = read_player(&self.x)?;
        let o = read_player(&self.o)?;
        let played_by = self.played_by.split_whitespace().map(read_player);
        let mut game = Game {
            id: GameId::default(),
            rules,
            moves,
            played: self.played,
            opened_with: self.opened_with,
            is_correspondence: self.correspondence && self.by_link,
            outcome: self.winner.map(|winner| match winner {
                SavedOutcome::X => Outcome::Win(Mark::X),
                SavedOutcome::O => Outcome::Win(Mark::O),
                SavedOutcome::Tie => Outcome::Tie,
            }),
            early_end: self.resigned.map(|mark| match mark {
                SavedMark::X => EarlyEnd::Resigned(Mark::X),
                SavedMark::O => EarlyEnd::Resigned(Mark::O),
            }),
            players: match self.swapped {
                true => Players::new(o, x).swap(),
                false => Players::new(x, o),
            },
            played_by: played_by.collect::<Option<_>>()?,
            origin: match (self.second_try, self.by_link) {
                (true, _) => Origin::Branch,
                (false, true) => Origin::Elsewhere,
                (false, false) => Origin::Here,
            },
            counted: self.counted,
            played_at: self.played_at,
        };
        if game.played > game.moves.len() {
            return None;
        }
        if version < RESULTS_SINCE {
            let whole = Position::replay(rules, &game.moves);
            if whole.moves() != game.moves {
                return None;
            }
            game.outcome = whole.outcome().filter(|_| game.played == game.moves.len());
        }
        (game.outcome.is_some() || !game.counted).then_some(game)
    }
}

/// Reads records many times faster than `Position` does, as long as they are in the form that the
/// game writes. It remembers the last board's name, since most games are on the same board.
#[derive(Default)]
struct RecordReader {
    last_board: Option<(String, Rules)>,
}

impl RecordReader {
    fn read(&mut self, record: &str) -> Option<(Rules, Vec<Cell>)> {
        self.read_as_written(record).or_else(|| {
            let typed: Position = record.parse().ok()?;
            Some((typed.rules(), typed.moves().to_vec()))
        })
    }

    fn read_as_written(&mut self, record: &str) -> Option<(Rules, Vec<Cell>)> {
        let words = record.split_ascii_whitespace();
        let is_not_a_move = |word: &&str| word.parse::<Cell>().is_err();
        let board = Vec::from_iter(words.clone().take_while(is_not_a_move));
        let moves = words.skip(board.len()).map(|word| word.parse().ok());
        let moves = moves.collect::<Option<_>>()?;

        let name = board.join(" ");
        let rules = match &self.last_board {
            Some((last_name, rules)) if *last_name == name => *rules,
            _ => name.parse().ok()?,
        };
        self.last_board = Some((name, rules));
        Some((rules, moves))
    }
}

/// Also accepts "friend", which appears only in finished games that an extra has added to the list.
fn read_player(name: &str) -> Option<Player> {
    let friend = || (name == "friend").then_some(Player::Friend);
    name.parse().ok().or_else(friend)
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}
