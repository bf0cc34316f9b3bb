//! While a plugin's option is on, the built-in effects that it replaces do not start.

use bevy::prelude::*;

use super::Effect;
use crate::view::{GameOption, options::options_that_are_on};

impl GameOption {
    /// Leaves out one of the game's own effects for as long as the option is on. No animation
    /// with that effect's [name](Effect::name) starts meanwhile, so give yours another.
    pub fn replaces(mut self, effect: Effect) -> Self {
        self.replaced_effects.push(effect.name());
        self
    }
}

/// Whether an option that is on replaces the effect with this name.
pub(super) fn is_replaced(world: &World, name: &str) -> bool {
    options_that_are_on(world).any(|option| option.replaced_effects.contains(&name))
}
