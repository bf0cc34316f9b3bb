//! Words for hints, reviews and bots. The view's are re-exported, so that a file needs only one import.

mod bots;
mod hints;
mod review;

pub(super) use crate::view::words::*;
pub(super) use {bots::*, hints::*, review::*};
