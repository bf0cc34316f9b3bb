//! What an animation is: a change of pose, with its length, delay and curve.

use std::time::Duration;

use bevy::prelude::*;

use crate::view::Pose;

/// What an animation does. Any `FnMut(&mut Pose, f32)` closure is one.
pub trait Animate: Send + Sync + 'static {
    /// Changes `pose` to suit `progress`, which goes from zero to one along the easing curve and
    /// may overshoot. `pose` starts each frame at rest, plus the entity's earlier animations.
    fn apply(&mut self, pose: &mut Pose, progress: f32);
}

impl<F: FnMut(&mut Pose, f32) + Send + Sync + 'static> Animate for F {
    fn apply(&mut self, pose: &mut Pose, progress: f32) {
        self(pose, progress);
    }
}

/// A change of pose over time. It is an [`EntityCommand`]: start it with
/// `commands.entity(entity).queue(animation)`.
///
/// The window stays awake while it runs. Under reduced motion it ends at once, unseen.
#[must_use = "an animation starts when it is queued on an entity"]
pub struct Animation {
    pub(super) motion: Box<dyn Animate>,
    pub(super) duration: Duration,
    pub(super) delay: Duration,
    pub(super) ease: EaseFunction,
    pub(super) name: &'static str,
    pub(super) despawns: bool,
}

impl Animation {
    /// An animation of this many `seconds`, from a closure.
    pub fn new(seconds: f32, motion: impl FnMut(&mut Pose, f32) + Send + Sync + 'static) -> Self {
        Self::of(seconds, motion)
    }

    /// An animation of this many `seconds`, from a type of your own.
    pub fn of(seconds: f32, motion: impl Animate) -> Self {
        Self {
            motion: Box::new(motion),
            duration: duration(seconds),
            delay: Duration::ZERO,
            ease: EaseFunction::Linear,
            name: "",
            despawns: false,
        }
    }

    /// Holds the starting pose for this many `seconds` first.
    pub fn delay(self, seconds: f32) -> Self {
        let delay = duration(seconds);
        Self { delay, ..self }
    }

    /// Follows one of Bevy's easing curves instead of a straight line.
    pub fn ease(self, ease: EaseFunction) -> Self {
        Self { ease, ..self }
    }

    /// Names it, to know its [`AnimationEnded`](super::AnimationEnded) by.
    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// Despawns the entity at the end.
    pub fn then_despawn(mut self) -> Self {
        self.despawns = true;
        self
    }
}

/// A negative or endless time counts as none.
fn duration(seconds: f32) -> Duration {
    Duration::try_from_secs_f32(seconds).unwrap_or_default()
}
