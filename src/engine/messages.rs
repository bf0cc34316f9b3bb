//! What the game and a [`Worker`](super::Worker) say to each other. In a browser it goes as JSON.

use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{ForcedWin, Level, Proof, survey::Finding};
use crate::rules::{Cell, Position};

/// The number of a search. No two searches share one, so an old answer is known as such.
pub(crate) type SearchId = u32;

#[derive(Serialize, Deserialize)]
pub(crate) enum Request {
    Start(SearchId, Question),
    Stop(SearchId),
    /// With `true`, all searches stand still until this comes again with `false`.
    Hold(bool),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Question {
    #[serde(serialize_with = "write_record", deserialize_with = "read_record")]
    pub position: Position,
    pub wanted: Wanted,
    /// How long the search may take. Time that the worker spends on other searches does not count.
    pub time: Duration,
}

/// All but `Survey` need a position in which the game is not over.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Wanted {
    /// The move that a level plays.
    Move { level: Level, seed: u64 },
    /// Expert's move and, even if there is only one move, the position's value.
    MoveAndValue,
    /// The value of each legal move.
    CellValues,
    /// A finding for each position of a game.
    Survey,
    /// Whether X can force a win with this many more moves of its own.
    WinOfX(u8),
}

/// What a search has found so far. Only the field that was asked for is filled.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Report {
    pub id: SearchId,
    pub best_move: Finding,
    pub cell_values: Vec<(Cell, Proof)>,
    pub survey: Vec<Finding>,
    /// This is `None` if the time ran out.
    pub forced_win: Option<ForcedWin>,
    pub time_used: Duration,
    /// Whether the search has ended.
    pub is_final: bool,
}

fn write_record<S: Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(position)
}

fn read_record<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
    let record = String::deserialize(deserializer)?;
    record.parse().map_err(D::Error::custom)
}
