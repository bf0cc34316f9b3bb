//! Words for hints and reviews. The view's are re-exported, so that a file needs only one import.

mod hints;
mod review;

pub(super) use crate::view::words::*;
pub(super) use {hints::*, review::*};
