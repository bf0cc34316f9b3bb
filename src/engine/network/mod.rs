//! A small neural network that rates positions of Gomoku, and says which moves to try.
//!
//! Each window of an empty cell (`windows.rs`) has a row of learnt numbers. A cell's features are
//! the sum of its four rows, with negative numbers raised to zero. The board's features are the sum
//! of its cells', which `reader.rs` keeps up to date. `head.rs` does the rest.

pub(super) mod head;
pub(super) mod reader;
#[cfg(test)]
mod tests;
pub(super) mod windows;

use std::sync::LazyLock;

use super::assets;
use crate::rules::Rules;
use head::Head;
use windows::{HALVES, WINDOWS, exchanged};

/// How many numbers a window has for each side. The same weights serve both sides.
pub(super) const CHANNELS: usize = 16;

/// A cell's or a board's features are X's channels and then O's, or the mover's and then the other's.
pub(super) const FEATURES: usize = 2 * CHANNELS;

/// A window and its reverse have the same shape, and so the same weights.
pub(super) const SHAPES: usize = HALVES * (HALVES + 1) / 2;

/// The whole number that stands for 1 in a cell's features, and in the board's.
pub(super) const CELL_UNIT: f32 = 32.0;
pub(super) const BOARD_UNIT: f32 = 16.0 * CELL_UNIT;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; FEATURES]);

/// The rows are padded to a power of two, so that looking one up needs no check of its index.
const ROWS: usize = WINDOWS.next_power_of_two();

pub(super) struct Network {
    rows: Box<[Row; ROWS]>,
    head: Head,
}

impl Network {
    /// Returns the built-in network, if it was learnt for these rules and this program has it.
    pub fn built_in(rules: Rules) -> Option<&'static Self> {
        static NETWORK: LazyLock<Option<Network>> =
            LazyLock::new(|| Network::read(assets::GOMOKU_WEIGHTS));
        is_gomoku(rules).then(|| NETWORK.as_ref())?
    }

    /// Reads a file of weights: a signed byte for each channel of each shape, and then the head's
    /// numbers, each a little-endian `f32`.
    pub fn read(file: &[u8]) -> Option<Self> {
        let (shapes, numbers) = file.split_at_checked(SHAPES * CHANNELS)?;
        let (shapes, _) = shapes.as_chunks::<CHANNELS>();
        let mut rows = vec![Row([0; FEATURES]); ROWS];
        for (Row(row), views) in rows.iter_mut().zip(shapes_of_windows()) {
            let bytes = views.into_iter().flat_map(|shape| shapes[shape]);
            for (feature, byte) in row.iter_mut().zip(bytes) {
                *feature = byte.cast_signed().into();
            }
        }
        let mut head = Head::ZERO;
        let mut numbers = numbers.as_chunks().0.iter();
        for number in head.numbers() {
            *number = f32::from_le_bytes(*numbers.next()?);
        }
        let rows = rows.into_boxed_slice().try_into().ok()?;
        Some(Self { rows, head })
    }
}

/// The network has learnt on 15×15. On a much smaller board it plays worse than the patterns do.
pub(super) fn is_gomoku(rules: Rules) -> bool {
    rules.line_length() == 5 && !rules.is_misere() && rules.width().min(rules.height()) >= 11
}

/// Returns each window's shape as X sees it, and as O does.
pub(super) fn shapes_of_windows() -> impl Iterator<Item = [usize; 2]> {
    let shape =
        |one: usize, other: usize| one.max(other) * (one.max(other) + 1) / 2 + one.min(other);
    let exchanged: [usize; HALVES] = std::array::from_fn(exchanged);
    (0..WINDOWS).map(move |window| {
        let (behind, ahead) = (window / HALVES, window % HALVES);
        [
            shape(behind, ahead),
            shape(exchanged[behind], exchanged[ahead]),
        ]
    })
}
