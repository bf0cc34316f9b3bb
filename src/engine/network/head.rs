//! The network's last layers. From the features of the whole board, they work out its rating, and
//! what each feature of a cell says about playing there.

use fearless_simd::{f32x16, prelude::*};

use super::FEATURES;
use super::windows::{Place, WIDTH};

pub(in crate::engine) const HIDDEN: usize = 32;

/// Distances along a row or column count as the same from this one on.
const FAR: usize = 5;
pub(in crate::engine) const DISTANCES: usize = (FAR + 1) * (FAR + 1);

#[derive(Clone)]
pub(in crate::engine) struct Head {
    pub hidden: Layer<FEATURES, HIDDEN>,
    /// This gives the logarithm of the mover's odds of winning.
    pub value: [f32; HIDDEN],
    /// This gives the factors that turn a cell's features into the logarithm of its probability.
    pub policy: Layer<HIDDEN, FEATURES>,
    /// What a cell's [`distance`] from the last move adds to that, and from the move before.
    pub nearness: [[f32; DISTANCES]; 2],
}

#[derive(Clone)]
pub(in crate::engine) struct Layer<const INPUTS: usize, const OUTPUTS: usize> {
    pub weights: [[f32; OUTPUTS]; INPUTS],
    pub biases: [f32; OUTPUTS],
}

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    const ZERO: Self = Self {
        weights: [[0.0; OUTPUTS]; INPUTS],
        biases: [0.0; OUTPUTS],
    };

    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, inputs: &[f32; INPUTS]) -> [f32; OUTPUTS] {
        const { assert!(OUTPUTS.is_multiple_of(16)) };
        let mut outputs = self.biases;
        for (part, outputs) in outputs.as_chunks_mut().0.iter_mut().enumerate() {
            let mut sums = f32x16::simd_from(simd, *outputs);
            for (&input, weights) in inputs.iter().zip(&self.weights) {
                sums += f32x16::simd_from(simd, weights.as_chunks().0[part]) * input;
            }
            *outputs = sums.into();
        }
        outputs
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.weights.iter_mut().flatten().chain(&mut self.biases)
    }
}

impl Head {
    pub const ZERO: Self = Self {
        hidden: Layer::ZERO,
        value: [0.0; HIDDEN],
        policy: Layer::ZERO,
        nearness: [[0.0; DISTANCES]; 2],
    };

    #[inline(always)]
    pub fn hidden<S: Simd>(&self, simd: S, board: &[f32; FEATURES]) -> [f32; HIDDEN] {
        let mut sums = self.hidden.apply(simd, board);
        for sum in &mut sums {
            *sum = if *sum > 0.0 { *sum } else { 0.0 };
        }
        sums
    }

    #[inline(always)]
    pub fn value(&self, hidden: &[f32; HIDDEN]) -> f32 {
        dot(hidden, &self.value)
    }

    /// Returns all the weights, in the order that the file has them.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let layers = self.hidden.numbers().chain(self.policy.numbers());
        layers
            .chain(&mut self.value)
            .chain(self.nearness.as_flattened_mut())
    }
}

/// Returns the sum of the products. It keeps eight partial sums, which the processor adds at once.
#[inline(always)]
pub(in crate::engine) fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        for index in 0..8 {
            sums[index] += left[index] * right[index];
        }
    }
    let halves: [f32; 4] = std::array::from_fn(|index| sums[index] + sums[index + 4]);
    (halves[0] + halves[2]) + (halves[1] + halves[3])
}

/// Returns a number for how two places lie, which is the same in every rotation and reflection.
pub(in crate::engine) fn distance(from: Place, to: Place) -> usize {
    let columns = (from % WIDTH).abs_diff(to % WIDTH).min(FAR);
    let rows = (from / WIDTH).abs_diff(to / WIDTH).min(FAR);
    columns.min(rows) * (FAR + 1) + columns.max(rows)
}
