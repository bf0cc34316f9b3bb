//! Vanishing, ultimate and gravity.

mod engine;
mod records;
