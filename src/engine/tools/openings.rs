//! Draws balanced openings of Gomoku for matches, with seeds that no game for learning has.

use super::games::Player;
use crate::engine::{network::Network, value::Rating};
use crate::rules::{Position, Rules};

/// With fewer marks, a game for learning would too often start in the same way by chance.
const FEWEST_MARKS: usize = 4;

/// An opening is kept if a short search and then a long one both rate it within this much of even.
const BALANCE: Rating = 80;
const EFFORTS: [u64; 2] = [3_000, 300_000];

/// Returns ever more openings.
pub fn make_openings() -> impl Iterator<Item = Position> {
    let [mut drawer, mut judge] =
        EFFORTS.map(|effort| Player::new(Network::built_in(Rules::GOMOKU), effort));
    let openings = (1 << 63..).map(move |seed| drawer.opening(seed, BALANCE));
    openings.filter(move |opening| {
        opening.filled() >= FEWEST_MARKS && judge.search(opening).1.abs() <= BALANCE
    })
}
