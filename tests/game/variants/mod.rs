//! Vanishing, ultimate and gravity.

mod playing;
mod rules;

/// X has just won the centre board, and O is sent to it.
const CENTRE_IS_WON: &str = "ultimate d4 b2 f6 h8 e5";
