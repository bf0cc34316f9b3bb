//! The network's weights while it learns, in floating point.
//!
//! A shape's weights are a sum of three parts: its own, those of all shapes with the same patterns,
//! and a bias that every shape has. So a rare shape starts from what similar ones have learnt.

use fastrand::Rng;

use super::{adam::Adam, gradients::Gradients, gradients::add};
use crate::engine::network::windows::{HALVES, REACH, digits};
use crate::engine::network::{CELL_UNIT, CHANNELS, SHAPES, shapes_of_windows};
use crate::engine::network::{head::Head, reader::whole};
use crate::engine::pattern::Pattern;

pub(super) type Channels = [f32; CHANNELS];

/// The number of kinds of shape. A kind is a pair of patterns, one for each side.
const KINDS: usize = 8 * 8;

/// How strongly a shape's own weights are pulled towards zero, and how strongly the head's are.
const OWN_DECAY: f32 = 0.07;
const HEAD_DECAY: f32 = 0.01;

pub(super) struct Model {
    own: Vec<Channels>,
    shared: [Channels; KINDS],
    bias: Channels,
    pub head: Head,
    /// Each shape's kind. A shape with no mark has none, and its weights are just the bias.
    kinds: Vec<Option<usize>>,
    /// The sum of the three parts for each shape, rounded as the file will have it.
    pub rows: Vec<Channels>,
    adams: [Adam; 4],
}

impl Model {
    pub fn random(rng: &mut Rng) -> Self {
        let mut random = |size: f32| size * (2.0 * rng.f32() - 1.0);
        let mut head = Head::ZERO;
        head.numbers().for_each(|number| *number = random(0.15));
        let mut kinds = vec![None; SHAPES];
        for (window, [shape, _]) in shapes_of_windows().enumerate() {
            kinds[shape] = kind_of(window);
        }
        let mut model = Self {
            own: vec![[0.0; CHANNELS]; SHAPES],
            shared: [[0.2; CHANNELS]; KINDS].map(|sizes| sizes.map(&mut random)),
            bias: [0.0; CHANNELS],
            head,
            kinds,
            rows: vec![[0.0; CHANNELS]; SHAPES],
            adams: Default::default(),
        };
        model.add_up_rows();
        model
    }

    /// Returns the file that `Network::read` reads.
    pub fn to_file(&self) -> Vec<u8> {
        let weights = self.rows.as_flattened().iter();
        let bytes = weights.map(|weight| ((weight * CELL_UNIT) as i8).cast_unsigned());
        let mut head = self.head.clone();
        let numbers = head.numbers().flat_map(|number| number.to_le_bytes());
        bytes.chain(numbers).collect()
    }

    /// Takes a step against the gradients.
    pub fn learn(&mut self, mut gradients: Gradients, rate: f32) {
        let mut by_shared = [[0.0; CHANNELS]; KINDS];
        let mut by_bias = [0.0; CHANNELS];
        for (kind, by_row) in self.kinds.iter().zip(&gradients.rows) {
            add(&mut by_bias, 1.0, by_row);
            if let Some(kind) = *kind {
                add(&mut by_shared[kind], 1.0, by_row);
            }
        }
        let by_own = gradients.rows.as_flattened();
        let by_head = Vec::from_iter(gradients.head.numbers().map(|number| *number));
        let mut head = Vec::from_iter(self.head.numbers().map(|number| *number));
        let parts = [
            (self.own.as_flattened_mut(), by_own, OWN_DECAY),
            (
                self.shared.as_flattened_mut(),
                by_shared.as_flattened(),
                0.0,
            ),
            (&mut self.bias[..], &by_bias[..], 0.0),
            (&mut head[..], &by_head[..], HEAD_DECAY),
        ];
        for (adam, (weights, gradients, decay)) in self.adams.iter_mut().zip(parts) {
            adam.step(weights, gradients, rate, decay);
        }
        for (old, new) in self.head.numbers().zip(head) {
            *old = new;
        }
        // A cell with no mark in sight must have no features.
        self.bias = self.bias.map(|bias| bias.min(0.0));
        self.add_up_rows();
    }

    fn add_up_rows(&mut self) {
        for ((row, own), kind) in self.rows.iter_mut().zip(&self.own).zip(&self.kinds) {
            *row = self.bias;
            if let Some(kind) = *kind {
                add(row, 1.0, own);
                add(row, 1.0, &self.shared[kind]);
            }
            for weight in row {
                *weight = f32::from(whole(*weight * CELL_UNIT).clamp(-127, 127)) / CELL_UNIT;
            }
        }
    }
}

/// Returns a number for the patterns that X and O have in a window, unless it has no mark.
fn kind_of(window: usize) -> Option<usize> {
    let behind = digits(window / HALVES).zip((0..REACH).rev());
    let ahead = digits(window % HALVES).zip(REACH + 1..);
    let mut cells: [u64; 3] = [1 << REACH, 0, 0];
    for (digit, bit) in behind.chain(ahead) {
        cells[digit] |= 1 << bit;
    }
    let [empty, x, o] = cells;
    let pattern = |own| Pattern::find(own, !(own | empty), REACH + 1) as usize;
    (x | o != 0).then(|| 8 * pattern(x) + pattern(o))
}
