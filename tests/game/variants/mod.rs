//! Vanishing, ultimate and gravity.

mod engine;
mod playing;
mod records;
mod rules;

/// All three, with misère, and with gravity in one word of bits and in several.
const BOARDS: [&str; 10] = [
    "vanishing",
    "vanishing misere",
    "ultimate",
    "ultimate misere",
    "gravity",
    "gravity misere",
    "4x4x3 gravity",
    "3x8x5 gravity",
    "8x7x5 gravity",
    "9x7x6 gravity misere",
];

/// X has just won the centre board, and O is sent to it.
const CENTRE_IS_WON: &str = "ultimate d4 b2 f6 h8 e5";
