//! Motion. An [`Animation`] sets an entity's [`Pose`](crate::view::Pose) for a while; when it ends
//! the entity is back at rest, so no animation can leave the picture wrong.
//!
#![doc = include_str!("../../docs/extending.md")]

mod animator;
mod built_in;
mod leaving;
mod motion;
mod runner;

pub use animator::{AnimateSystems, AnimatorPlugin};
pub use built_in::{BuiltInAnimations, Effect};
pub use motion::{Animate, Animation};
pub use runner::{Animating, AnimationEnded, StopAnimation};
