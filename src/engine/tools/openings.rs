//! Draws balanced openings of Gomoku for matches, which no game for learning has begun with.

use std::{collections::HashSet, error::Error, fs, path::Path};

use super::games::{Game, MOST_OPENING_MARKS, Player};
use crate::engine::{network::Network, search_board::SearchBoard, value::Rating};
use crate::rules::{Position, Rules};

/// With fewer marks, a game for learning would too often start in the same way by chance.
const FEWEST_MARKS: usize = 4;

/// An opening is kept if a short search and then a long one both rate it within this much of even.
const BALANCE: Rating = 80;
const EFFORTS: [u64; 2] = [3_000, 300_000];

/// Returns ever more openings, but none from the games that `make_weights` has kept in `folder`.
pub fn make_openings(folder: &Path) -> Result<impl Iterator<Item = Position>, Box<dyn Error>> {
    let key = |position: &Position| SearchBoard::new(position).symmetric_key();
    let mut seen = HashSet::new();
    for file in fs::read_dir(folder)? {
        for line in fs::read_to_string(file?.path())?.lines() {
            let Game { record, .. } = line.parse()?;
            let starts = (FEWEST_MARKS..=MOST_OPENING_MARKS).map(|marks| record.rewound_to(marks));
            seen.extend(starts.map(|start| key(&start)));
        }
    }
    let [mut drawer, mut judge] =
        EFFORTS.map(|effort| Player::new(Network::built_in(Rules::GOMOKU), effort));
    let openings = (1 << 63..).map(move |seed| drawer.opening(seed, BALANCE));
    Ok(openings.filter(move |opening| {
        let is_new = opening.filled() >= FEWEST_MARKS && seen.insert(key(opening));
        is_new && judge.search(opening).1.abs() <= BALANCE
    }))
}
