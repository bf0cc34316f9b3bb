//! Applies the network to the positions of a search. A move changes the features of at most 33
//! cells, and many positions are never rated. So the reader follows the board only when it is asked.
//!
//! `dispatch!` runs a function with the widest vector instructions that this processor has. Whatever
//! that function calls must be inlined to use them too.

use fearless_simd::{Level as SimdLevel, dispatch, i16x32, prelude::*};

use super::head::{HIDDEN, distance};
use super::windows::{Place, WIDTH, Windows, place_of};
use super::{BOARD_UNIT, CELL_UNIT, CHANNELS, FEATURES, Network, ROWS, Row};
use crate::engine::cell_set::{CellIndex, CellSet};
use crate::engine::move_order::SCORE_UNIT;
use crate::engine::search_board::{SearchBoard, Side};
use crate::engine::value::{BEST_GUESS, ODDS_UNIT, Rating};
use crate::rules::Rules;

/// All sums of these wrap around. Only an absurd position would overflow, and spoil only a guess.
type Features = [i16; FEATURES];

/// The factors of the policy are rounded to this many parts of one.
const FACTOR_UNIT: f32 = 256.0;

/// A move's score is worked out in these finer units, and then shifted down by this many bits.
const FINE_UNIT: f32 = CELL_UNIT * FACTOR_UNIT;
const FINE_BITS: u32 = (FINE_UNIT as i32 / SCORE_UNIT).ilog2();

/// This is more than the number of differences that two places can have.
const OFFSETS: usize = 2 * WIDTH * WIDTH;

pub(in crate::engine) struct Reader<'a> {
    network: &'a Network,
    simd_level: SimdLevel,
    windows: Windows,
    /// Each cell's place among the windows.
    places: Vec<u16>,
    /// The empty board, and the position after each move that the reader has followed.
    steps: Vec<Step>,
    /// What a move gains for where it lies from the last move, and from the one before.
    nearness: [[i32; OFFSETS]; 2],
}

#[derive(Clone, Copy)]
struct Step {
    key: u64,
    /// The place of the move that led here.
    place: Place,
    features: Features,
}

impl Network {
    #[inline(always)]
    fn row<S: Simd>(&self, simd: S, window: u16) -> i16x32<S> {
        let Row(row) = self.rows[usize::from(window) % ROWS];
        row.simd_into(simd)
    }

    #[inline(always)]
    fn sum<S: Simd>(&self, simd: S, [a, b, c, d]: [u16; 4]) -> i16x32<S> {
        self.row(simd, a) + self.row(simd, b) + self.row(simd, c) + self.row(simd, d)
    }
}

impl<'a> Reader<'a> {
    pub fn new(network: &'a Network, rules: Rules) -> Self {
        let places = (0..rules.cell_count()).map(|cell| place_of(rules, cell) as u16);
        // No window without a mark has a positive number, so an empty board has no features.
        let start = Step {
            key: 0,
            place: 0,
            features: [0; FEATURES],
        };
        // An offset is the difference of two places, plus `OFFSETS / 2` so that it is never negative.
        // Adding half a row to both places keeps a small step to the left in the same row.
        let nearness = network.head.nearness.map(|gains| {
            let distance_at = |offset| distance(OFFSETS / 2 + WIDTH / 2, offset + WIDTH / 2);
            std::array::from_fn(|offset| (gains[distance_at(offset)] * FINE_UNIT) as i32)
        });
        Self {
            network,
            simd_level: SimdLevel::new(),
            windows: Windows::new(rules),
            places: places.collect(),
            steps: vec![start],
            nearness,
        }
    }

    /// Guesses the rating of the side to move.
    pub fn evaluate(&mut self, board: &SearchBoard) -> Rating {
        self.follow(board);
        let head = &self.network.head;
        let value = dispatch!(self.simd_level, simd => head.value(&self.hidden(simd, board)));
        ((ODDS_UNIT * value) as Rating).clamp(-BEST_GUESS, BEST_GUESS)
    }

    /// Calls `add` with each of the moves and its score, which is higher for a likelier move.
    #[inline]
    pub fn score(&mut self, board: &SearchBoard, moves: CellSet, add: impl FnMut(CellIndex, i32)) {
        self.follow(board);
        dispatch!(self.simd_level, simd => self.score_each(simd, board, moves, add));
    }

    #[inline(always)]
    fn score_each<S: Simd>(
        &self,
        simd: S,
        board: &SearchBoard,
        moves: CellSet,
        mut add: impl FnMut(CellIndex, i32),
    ) {
        let factors = self
            .network
            .head
            .policy
            .apply(simd, &self.hidden(simd, board));
        let mut rounded = [0; FEATURES];
        for index in 0..FEATURES {
            rounded[index] = whole(factors[index] * FACTOR_UNIT);
        }
        let factors = i16x32::simd_from(simd, as_seen_by(board.turn(), rounded));
        let [last, before] = [1, 2].map(|back| {
            let cell = board
                .filled()
                .checked_sub(back)
                .map(|index| board.history()[index].0);
            cell.map_or(0, |cell| usize::from(self.places[cell]))
        });
        for cell in moves.iter() {
            let place = usize::from(self.places[cell]);
            let features = self.network.sum(simd, self.windows.of(place)).max(0);
            let score = features.pairwise_dot_product(factors).reduce_sum();
            let offset = |from: Place| (OFFSETS / 2 + place - from) % OFFSETS;
            let nearness = self.nearness[0][offset(last)] + self.nearness[1][offset(before)];
            add(cell, score.wrapping_add(nearness) >> FINE_BITS);
        }
    }

    /// Returns the hidden layer for a board that the reader has followed.
    #[inline(always)]
    fn hidden<S: Simd>(&self, simd: S, board: &SearchBoard) -> [f32; HIDDEN] {
        let features = as_seen_by(board.turn(), self.steps[board.filled()].features);
        let mut inputs = [0.0; FEATURES];
        for index in 0..FEATURES {
            inputs[index] = f32::from(features[index]) * (1.0 / BOARD_UNIT);
        }
        self.network.head.hidden(simd, &inputs)
    }

    /// Takes back moves until it is at a position that the board went through, and plays the rest.
    fn follow(&mut self, board: &SearchBoard) {
        let history = board.history();
        while let [_, .., last] = &self.steps[..] {
            let index = self.steps.len() - 2;
            if history.get(index).is_some_and(|&(_, key)| key == last.key) {
                break;
            }
            self.windows.remove(last.place, index % 2);
            self.steps.pop();
        }
        for (index, &(cell, key)) in history.iter().enumerate().skip(self.steps.len() - 1) {
            let place = self.places[cell].into();
            let (before, side) = (self.steps[index].features, index % 2);
            let features = dispatch!(self.simd_level, simd => self.play(simd, before, place, side));
            self.steps.push(Step {
                key,
                place,
                features,
            });
        }
    }

    /// Plays a move, and returns what it makes of the board's features.
    #[inline(always)]
    fn play<S: Simd>(&mut self, simd: S, before: Features, place: Place, side: Side) -> Features {
        let network = self.network;
        let filled = network.sum(simd, self.windows.of(place)).max(0);
        let mut features = i16x32::simd_from(simd, before) - filled;
        let changes = &mut Default::default();
        for change in self.windows.add_noting(place, side, changes) {
            let old = network.sum(simd, change.windows);
            let new = old - network.row(simd, change.old) + network.row(simd, change.new);
            features += new.max(0) - old.max(0);
        }
        features.into()
    }
}

/// Puts a side's own channels first. Doing so twice restores the order.
#[inline(always)]
fn as_seen_by(side: Side, features: Features) -> Features {
    let (halves, _) = features.as_chunks::<CHANNELS>();
    let mut seen = [0; FEATURES];
    seen[..CHANNELS].copy_from_slice(&halves[side % 2]);
    seen[CHANNELS..].copy_from_slice(&halves[1 - side % 2]);
    seen
}

/// Rounds a number. Adding 1.5 × 2²³ leaves it in the low bits, which is far faster than `as`.
#[inline(always)]
pub(in crate::engine) fn whole(number: f32) -> i16 {
    (number + 12_582_912.0).to_bits() as i16
}
