//! Settings and inputs for the property tests.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tictactoe::rules::{Cell, Rules};

/// The same cases in every run. `PROPTEST_CASES` asks for more of them.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases: setting("PROPTEST_CASES", cases),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn setting(variable: &str, usual: u32) -> u32 {
    std::env::var(variable).map_or(usual, |number| number.parse().unwrap())
}

/// A board, and all its cells in any order. Short lines are the likelier, so that most games are won.
pub fn any_game() -> impl Strategy<Value = (Rules, Vec<Cell>)> {
    let side = || prop_oneof![4 => 3..=7_u8, 1 => 3..=19_u8];
    (side(), side(), side(), any::<bool>()).prop_flat_map(|(width, height, line, misere)| {
        let rules = Rules::new(width, height, line.min(width.max(height))).unwrap();
        let cells = Just(rules.cells().collect::<Vec<_>>()).prop_shuffle();
        (Just(rules.with_misere(misere)), cells)
    })
}

/// `right` with a few stretches of it replaced by one of the `pieces`, or by any byte.
pub fn nearly(
    right: impl Strategy<Value = String>,
    pieces: &'static [&'static str],
) -> impl Strategy<Value = Vec<u8>> {
    let piece = prop_oneof![
        4 => prop::sample::select(pieces).prop_map(|piece| piece.as_bytes().to_vec()),
        1 => any::<u8>().prop_map(|byte| vec![byte]),
    ];
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..3_usize, piece), 1..4);
    (right, edits).prop_map(|(right, edits)| {
        let mut bytes = right.into_bytes();
        for (place, length, piece) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), piece);
        }
        bytes
    })
}
