//! The save as JSON. `docs/formats.md` describes it.
//!
//! Every later release must open what this one writes. If older releases would misread a new
//! format, raise `VERSION` and migrate in `decode`. Keep samples in `tests/saves/`.

use std::io::ErrorKind;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::saved_game::EncodedGames;
use crate::game::session::{KeptGames, Matchup, Player, Tallies, Tally};
use crate::save_parts::Fields;

const VERSION: u64 = 5;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Save {
    pub games: KeptGames,
    pub score: Tallies,
    /// All the other fields, such as the options. Each `SavePart` reads its own.
    pub parts: Fields,
}

pub(super) enum ReadError {
    Missing,
    NewerVersion,
    Damaged,
    Io(ErrorKind),
}

#[derive(Deserialize)]
struct VersionOnly {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct SaveJson<'a> {
    version: u64,
    current: usize,
    #[serde(borrow)]
    games: Vec<&'a RawValue>,
    score: Vec<SavedTally>,
    #[serde(flatten)]
    parts: Fields,
}

#[derive(Serialize, Deserialize)]
struct SavedTally {
    board: String,
    players: [String; 2],
    wins: [u32; 2],
    ties: u32,
}

impl Save {
    /// A thousand full games on the largest board take a tenth of this.
    pub(super) const MAX_BYTES: usize = 16 * 1024 * 1024;

    /// `encoded` caches each game's JSON. It comes from `decode` or from an earlier call.
    pub(super) fn encode(&self, encoded: &mut EncodedGames) -> String {
        // A game with no moves is not in the list. If it is on the board, it is written last.
        let last = self.games.last();
        let index = self.games.index_of(last.id);
        let unlisted = index.is_none().then_some(last);
        let games = encoded.encode(self.games.iter().chain(unlisted).collect());

        let mut score = Vec::from_iter(self.score.iter());
        score.sort_by_cached_key(|&((rules, players), _)| (rules.to_string(), players));
        let file = SaveJson {
            version: VERSION,
            current: index.unwrap_or(games.len() - 1),
            games,
            score: score.into_iter().map(SavedTally::new).collect(),
            parts: self.parts.clone(),
        };
        serde_json::to_string_pretty(&file).expect("strings and numbers always serialise") + "\n"
    }

    pub(super) fn decode(json: &str) -> Result<(Self, EncodedGames), ReadError> {
        Self::from_json(json).ok_or_else(|| match serde_json::from_str(json) {
            Ok(VersionOnly { version }) if version > VERSION => ReadError::NewerVersion,
            _ => ReadError::Damaged,
        })
    }

    fn from_json(json: &str) -> Option<(Self, EncodedGames)> {
        let file = serde_json::from_str::<SaveJson>(json).ok();
        let file = file.filter(|file| (1..=VERSION).contains(&file.version))?;
        let (games, encoded) = EncodedGames::decode(&file.games, file.version)?;
        // The other games are checked when they are shown, so that a launch stays quick.
        if !games.get(file.current)?.is_valid() {
            return None;
        }
        let mut score = Tallies::default();
        for saved in file.score {
            let (matchup, tally) = saved.decode()?;
            score.set(matchup, tally);
        }
        let save = Self {
            games: KeptGames::new(games, file.current),
            score,
            parts: file.parts,
        };
        Some((save, encoded))
    }
}

impl SavedTally {
    fn new(((rules, players), [first, second, ties]): (Matchup, Tally)) -> Self {
        Self {
            board: rules.to_string(),
            players: players.map(|player| player.to_string()),
            wins: [first, second],
            ties,
        }
    }

    fn decode(&self) -> Option<(Matchup, Tally)> {
        let [first, second] = &self.players;
        let players: [Player; 2] = [first.parse().ok()?, second.parse().ok()?];
        let tally = [self.wins[0], self.wins[1], self.ties];
        let matchup = (self.board.parse().ok()?, players);
        players.is_sorted().then_some((matchup, tally))
    }
}
