//! The save as JSON. `docs/formats.md` describes it.
//!
//! Every later release must open what this one writes. If an older one would misread a change,
//! raise `VERSION` and migrate older saves in `decode`. Keep samples in `tests/saves/`.

use std::{ops::Not, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::game::session::{Game, Matchup, Player, Players, Restore, Tallies, Tally};
use crate::live::LiveGames;
use crate::options::Options;
use crate::rules::{Mark, Position, Variant};

const VERSION: u64 = 4;

/// All that is saved.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Save {
    pub game: Restore,
    pub live: LiveGames,
    pub options: Options,
}

pub(super) enum Unreadable {
    Newer,
    Damaged,
    TooLarge,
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
    #[serde(default, skip_serializing_if = "LiveGames::is_empty")]
    live: LiveGames,
    #[serde(default, deserialize_with = "options_as_typed")]
    options: Options,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    id: Option<u32>,
    record: String,
    played: usize,
    opened_with: usize,
    x: String,
    o: String,
    swapped: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    played_by: String,
    counted: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    second_try: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedTally {
    board: String,
    players: [String; 2],
    wins: [u32; 2],
    ties: u32,
}

impl Save {
    /// Twenty full games on the largest board, and twenty live ones, take under a fifth of this.
    pub(super) const MAX_BYTES: usize = 1024 * 1024;

    pub(super) fn encode(&self) -> String {
        let tallies = &self.game.score;
        let mut matchups: Vec<_> = tallies.matchups().collect();
        matchups.sort_by_cached_key(|&(rules, players)| (rules.to_string(), players));
        let score = matchups.iter().map(|&it| (it, tallies.get(it)).into());
        let file = File {
            version: self.version(),
            current: self.game.current,
            games: self.game.games.iter().map(SavedGame::from).collect(),
            score: score.collect(),
            live: self.live.clone(),
            options: self.options.clone(),
        };
        serde_json::to_string_pretty(&file).expect("strings and numbers always serialise") + "\n"
    }

    /// The lowest that can hold it, so that an older release may open it too.
    fn version(&self) -> u64 {
        let Restore { games, score, .. } = &self.game;
        let played = games.iter().map(|it| it.line.rules());
        let mut boards = played.chain(score.matchups().map(|it| it.0));
        if !self.live.is_empty() {
            4
        } else if boards.any(|it| it.variant() != Variant::Classic) {
            3
        } else if games.iter().any(|it| it.is_second_try) {
            2
        } else {
            1
        }
    }

    pub(super) fn decode(json: &str) -> Result<Self, Unreadable> {
        match serde_json::from_str(json) {
            Ok(Header { version }) if version > VERSION => Err(Unreadable::Newer),
            Ok(Header { version: 1.. }) => Self::from_json(json).ok_or(Unreadable::Damaged),
            _ => Err(Unreadable::Damaged),
        }
    }

    fn from_json(json: &str) -> Option<Self> {
        let file: File = serde_json::from_str(json).ok()?;
        let games = (1..).zip(&file.games).map(|(at, it)| it.checked(at));
        let mut game = Restore {
            games: games.collect::<Option<_>>()?,
            current: file.current,
            score: Tallies::default(),
        };
        for saved in file.score {
            let (matchup, tally) = saved.checked()?;
            game.score.set(matchup, tally);
        }
        let (live, options) = (file.live, file.options);
        (game.current < game.games.len()).then_some(Self {
            game,
            live,
            options,
        })
    }
}

impl From<&Game> for SavedGame {
    fn from(game: &Game) -> Self {
        let [x, o] = [Mark::X, Mark::O].map(|mark| game.players.get(mark));
        let played_by: Vec<_> = game.played_by.iter().map(Player::to_string).collect();
        Self {
            id: Some(game.id),
            played_by: played_by.join(" "),
            record: game.line.to_string(),
            played: game.played,
            opened_with: game.opened_with,
            x: x.to_string(),
            o: o.to_string(),
            swapped: game.players != Players::new(x, o),
            counted: game.counted,
            second_try: game.is_second_try,
        }
    }
}

impl SavedGame {
    /// A game with no id goes by its `place` in the list, which is the same for every window.
    fn checked(&self, place: u32) -> Option<Game> {
        let (played, opened_with, counted) = (self.played, self.opened_with, self.counted);
        let line: Position = parse(&self.record)?;
        let (x, o) = (parse(&self.x)?, parse(&self.o)?);
        let players = match self.swapped {
            true => Players::new(o, x).swap(),
            false => Players::new(x, o),
        };
        let is_over = played == line.moves().len() && line.outcome().is_some();
        let is_possible =
            opened_with <= played && played <= line.moves().len() && (is_over || !counted);
        let played_by = self.played_by.split_whitespace().map(parse);
        is_possible.then_some(Game {
            id: self.id.unwrap_or(place),
            played_by: played_by.collect::<Option<_>>()?,
            line,
            played,
            opened_with,
            players,
            counted,
            is_second_try: self.second_try,
        })
    }
}

impl From<(Matchup, Tally)> for SavedTally {
    fn from(((rules, players), [first, second, ties]): (Matchup, Tally)) -> Self {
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
    fn checked(&self) -> Option<(Matchup, Tally)> {
        let players: [Player; 2] = [parse(&self.players[0])?, parse(&self.players[1])?];
        let tally = [self.wins[0], self.wins[1], self.ties];
        let matchup = (parse(&self.board)?, players);
        players.is_sorted().then_some((matchup, tally))
    }
}

/// People edit these by hand. Case and quotes do not matter, and an option that is missing or
/// unknown takes its default.
fn options_as_typed<'de, D: Deserializer<'de>>(json: D) -> Result<Options, D::Error> {
    fn read<T: DeserializeOwned>(value: &Value) -> Option<T> {
        let word = value.as_str().map_or(value.to_string(), str::to_lowercase);
        let word = word.trim();
        T::deserialize(word.parse().map_or_else(|_| word.into(), Value::Bool)).ok()
    }
    let (typed, usual) = (Value::deserialize(json)?, Options::default());
    Ok(Options {
        theme: read(&typed["theme"]).unwrap_or(usual.theme),
        added_theme: typed["added_theme"].as_str().map(String::from),
        motion: read(&typed["motion"]).unwrap_or(usual.motion),
        sound: read(&typed["sound"]).unwrap_or(usual.sound),
    })
}

fn parse<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}
