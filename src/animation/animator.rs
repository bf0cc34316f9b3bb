//! The plugin that makes animations run, and the set in which they are started.

use bevy::prelude::*;

use super::{leaving, runner};
use crate::game::GameSystems;
use crate::view::{Theme, ViewSystems, posing, screen};

/// Runs [`Animation`](super::Animation)s, built in or yours. Without it nothing moves.
pub struct AnimatorPlugin;

/// Where to start animations: within [`GameSystems::Present`], after [`ViewSystems`] has spawned
/// this frame's entities and before any of them is drawn. It runs only if there is a view.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnimateSystems;

impl Plugin for AnimatorPlugin {
    fn build(&self, app: &mut App) {
        screen::require(app);
        posing::require(app);
        let starts = AnimateSystems.run_if(resource_exists::<Theme>);
        let starts = starts.in_set(GameSystems::Present).after(ViewSystems);
        app.configure_sets(Update, starts)
            .add_plugins((runner::plugin, leaving::plugin));
    }
}
