//! Animations. An [`Animation`] sets an entity's [`Pose`](crate::view::Pose) for a while. When it
//! ends the entity is back at rest, so no animation can leave the picture wrong.
//!
#![doc = include_str!("../../docs/extending.md")]

mod built_in;
mod leaving;
mod motion;
mod replacing;
mod runner;

use bevy::prelude::*;

use crate::game::GameSystems;
use crate::ui::{Theme, ViewSystems};
pub use built_in::{BuiltInAnimations, Effect};
pub use motion::{Animate, Animation};
pub use runner::{Animating, AnimationEnded, StopAnimation};

/// Runs [`Animation`]s, built in or yours. Without it nothing moves.
pub struct AnimatorPlugin;

/// Where to start animations: within [`GameSystems::Present`], after [`ViewSystems`] has spawned
/// this frame's entities and before any of them is drawn. It runs only if there is a view.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnimateSystems;

impl Plugin for AnimatorPlugin {
    fn build(&self, app: &mut App) {
        crate::view::require(app);
        crate::view::posing::require(app);
        let starts = AnimateSystems.run_if(resource_exists::<Theme>);
        let starts = starts.in_set(GameSystems::Present).after(ViewSystems);
        app.configure_sets(Update, starts)
            .add_plugins(runner::plugin)
            .add_observer(leaving::spawn_copy);
    }
}
