//! The classic game: mark any empty cell, and make a line before the board is full.

use super::variant::VariantRules;

pub(super) struct Classic;

/// The classic rules are the default methods of [`VariantRules`].
impl VariantRules for Classic {}
