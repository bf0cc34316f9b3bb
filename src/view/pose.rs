//! What an animation may change.

use bevy::prelude::*;

/// How an entity differs from its look at rest. The default is no difference.
///
/// An [`Animation`](crate::animation::Animation) sets this anew in each frame, and it returns to
/// the default when the last one ends.
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct Pose {
    /// A shift, in the parent's units: cells, for anything on the board.
    pub offset: Vec2,
    /// A turn anticlockwise, in radians.
    pub rotation: f32,
    /// Multiplies the size.
    pub scale: Vec2,
    /// Multiplies a [`Shape`](super::Shape)'s alpha. Above one, it brightens a dimmed mark.
    pub opacity: f32,
    /// How much of a shape the pen has drawn, from zero to one.
    pub drawn: f32,
    /// Stands in for the colour of a shape or a [`Fill`](super::Fill).
    pub color: Option<Color>,
}

impl Default for Pose {
    fn default() -> Self {
        Self {
            offset: Vec2::ZERO,
            rotation: 0.0,
            scale: Vec2::ONE,
            opacity: 1.0,
            drawn: 1.0,
            color: None,
        }
    }
}
