//! Runs the network on a sample, measures its errors, and traces them back to the weights.
//!
//! A name such as `by_hidden` means how fast the loss grows with `hidden`.

use fearless_simd::{Level, dispatch};

use super::model::{Channels, Model};
use super::samples::{Sample, chance_of};
use crate::engine::cell_set::PerCell;
use crate::engine::network::head::{Head, Layer, distance, dot};
use crate::engine::network::windows::{Place, Windows, place_of};
use crate::engine::network::{
    BOARD_UNIT, CELL_UNIT, CHANNELS, FEATURES, SHAPES, shapes_of_windows,
};
use crate::rules::Rules;

type Features = [f32; FEATURES];

/// How much an error in the chance of winning counts, beside one in the choice of move.
const VALUE_WEIGHT: f32 = 4.0;

/// The sums of the gradients, and of the losses, over some samples.
pub(super) struct Gradients {
    pub rows: Vec<Channels>,
    pub head: Head,
    /// The squared error of the chance of winning.
    pub value_loss: f32,
    /// The cross-entropy of the choice of move.
    pub policy_loss: f32,
}

/// An empty cell that has a mark in sight, or is one of the moves to choose from.
struct SeenCell {
    index: usize,
    place: Place,
    features: Features,
    /// How fast the loss grows with this cell's score as a move.
    by_score: f32,
}

pub(super) struct Tracer {
    empty_board: Windows,
    places: Vec<Place>,
    /// Each window's shape for the mover, and for the other side.
    shapes: Vec<[usize; 2]>,
    cells: Vec<SeenCell>,
}

impl Tracer {
    pub fn new(rules: Rules) -> Self {
        Self {
            empty_board: Windows::new(rules),
            places: Vec::from_iter((0..rules.cell_count()).map(|cell| place_of(rules, cell))),
            shapes: shapes_of_windows().collect(),
            cells: Vec::new(),
        }
    }

    pub fn gradients(&mut self, model: &Model, samples: &[Sample]) -> Gradients {
        let mut sums = Gradients {
            rows: vec![[0.0; CHANNELS]; SHAPES],
            head: Head::ZERO,
            value_loss: 0.0,
            policy_loss: 0.0,
        };
        for sample in samples {
            self.trace(model, sample, &mut sums);
        }
        sums
    }

    fn trace(&mut self, model: &Model, sample: &Sample, sums: &mut Gradients) {
        let head = &model.head;
        // The mover plays X here, so that its channels come first.
        let mut windows = self.empty_board.clone();
        for (back, &cell) in sample.history().iter().rev().enumerate() {
            windows.add(self.places[usize::from(cell)], 1 - back % 2);
        }
        let board = self.see(model, sample, &windows);
        let hidden = dispatch!(Level::new(), simd => head.hidden(simd, &board));
        let factors = dispatch!(Level::new(), simd => head.policy.apply(simd, &hidden));

        let by_factors = self.judge_policy(head, sample, &factors, sums);
        let mut by_hidden = go_back(&head.policy, &mut sums.head.policy, &hidden, &by_factors);
        let error = chance_of(head.value(&hidden)) - sample.chance;
        sums.value_loss += error * error;
        add(&mut sums.head.value, VALUE_WEIGHT * error, &hidden);
        add(&mut by_hidden, VALUE_WEIGHT * error, &head.value);
        keep_where_positive(&mut by_hidden, &hidden);
        let by_board = go_back(&head.hidden, &mut sums.head.hidden, &board, &by_hidden);

        let by_every_cell = by_board.map(|gradient| gradient * CELL_UNIT / BOARD_UNIT);
        for cell in &self.cells {
            let mut by_cell = by_every_cell;
            add(&mut by_cell, cell.by_score, &factors);
            keep_where_positive(&mut by_cell, &cell.features);
            let (by_halves, _) = by_cell.as_chunks();
            for window in windows.of(cell.place) {
                let [ours, theirs] = self.shapes[usize::from(window)];
                add(&mut sums.rows[ours], 1.0, &by_halves[0]);
                add(&mut sums.rows[theirs], 1.0, &by_halves[1]);
            }
        }
    }

    /// Works out the features of the cells, and returns those of the board.
    fn see(&mut self, model: &Model, sample: &Sample, windows: &Windows) -> Features {
        self.cells.clear();
        let mut board = [0.0; FEATURES];
        for (index, &place) in self.places.iter().enumerate() {
            let sees_a_mark = windows.of(place) != self.empty_board.of(place);
            if !(sees_a_mark & windows.is_empty(place) | sample.moves.contains(index)) {
                continue;
            }
            let mut features = [0.0; FEATURES];
            let (halves, _) = features.as_chunks_mut();
            for window in windows.of(place) {
                let [ours, theirs] = self.shapes[usize::from(window)];
                add(&mut halves[0], 1.0, &model.rows[ours]);
                add(&mut halves[1], 1.0, &model.rows[theirs]);
            }
            let sums = features;
            keep_where_positive(&mut features, &sums);
            add(&mut board, CELL_UNIT / BOARD_UNIT, &features);
            self.cells.push(SeenCell {
                index,
                place,
                features,
                by_score: 0.0,
            });
        }
        board
    }

    /// Compares the moves' probabilities with the search's choice, and returns `by_factors`.
    fn judge_policy(
        &mut self,
        head: &Head,
        sample: &Sample,
        factors: &Features,
        sums: &mut Gradients,
    ) -> Features {
        let mut by_factors = [0.0; FEATURES];
        let Some(best) = sample.best else {
            return by_factors;
        };
        let recent = [0, 1].map(|back| {
            let cell = sample.history().iter().nth_back(back);
            cell.map_or(0, |&cell| self.places[usize::from(cell)])
        });
        let mut moves = PerCell::new();
        for cell in self
            .cells
            .iter_mut()
            .filter(|cell| sample.moves.contains(cell.index))
        {
            let [last, before] = recent.map(|from| distance(from, cell.place));
            let nearness = head.nearness[0][last] + head.nearness[1][before];
            moves.push((
                dot(factors, &cell.features) + nearness,
                [last, before],
                cell,
            ));
        }
        let top = moves
            .iter()
            .map(|(score, ..)| *score)
            .fold(f32::MIN, f32::max);
        let mut total = 0.0;
        for (score, ..) in &mut moves {
            *score = (*score - top).max(-20.0).exp();
            total += *score;
        }
        for (odds, [last, before], cell) in moves {
            cell.by_score = odds / total;
            if cell.index == usize::from(best) {
                sums.policy_loss -= cell.by_score.ln();
                cell.by_score -= 1.0;
            }
            add(&mut by_factors, cell.by_score, &cell.features);
            sums.head.nearness[0][last] += cell.by_score;
            sums.head.nearness[1][before] += cell.by_score;
        }
        by_factors
    }
}

/// Adds a layer's gradients to its `sums`, and returns those of its inputs.
#[inline(never)]
fn go_back<const INPUTS: usize, const OUTPUTS: usize>(
    layer: &Layer<INPUTS, OUTPUTS>,
    sums: &mut Layer<INPUTS, OUTPUTS>,
    inputs: &[f32; INPUTS],
    by_outputs: &[f32; OUTPUTS],
) -> [f32; INPUTS] {
    add(&mut sums.biases, 1.0, by_outputs);
    let mut by_inputs = [0.0; INPUTS];
    for (index, by_input) in by_inputs.iter_mut().enumerate() {
        add(&mut sums.weights[index], inputs[index], by_outputs);
        *by_input = dot(&layer.weights[index], by_outputs);
    }
    by_inputs
}

/// Adds a multiple of each term to its sum. Working on a copy lets the compiler do many at once.
#[inline(always)]
pub(super) fn add<const N: usize>(sums: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    let mut results = *sums;
    for (result, term) in results.iter_mut().zip(terms) {
        *result += factor * term;
    }
    *sums = results;
}

/// Sets each number to zero unless the value in the same place is positive.
#[inline(always)]
fn keep_where_positive<const N: usize>(numbers: &mut [f32; N], values: &[f32; N]) {
    for (number, value) in numbers.iter_mut().zip(values) {
        *number = if *value > 0.0 { *number } else { 0.0 };
    }
}
