//! Words for hints and bots. The view's are re-exported, so that a file needs only one import.

mod bots;
mod hints;

pub(crate) use crate::view::words::*;
pub(super) use bots::*;
pub(crate) use hints::*;
