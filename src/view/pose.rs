//! What an animation may change.

use bevy::prelude::*;

/// How an entity differs from its look at rest. The default is no difference.
///
/// An [`Animation`](crate::animation::Animation) sets this anew in each frame, and it returns to
/// the default when the last one ends. It is applied to the entity's transform and colours only for
/// drawing, so systems in `Update` see the values at rest, and may change them at any time.
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct Pose {
    /// A shift, with y up, in the parent's units: cells for anything on the board, and logical
    /// pixels for the board itself and for UI nodes.
    pub offset: Vec2,
    /// A turn anticlockwise, in radians.
    pub rotation: f32,
    /// Multiplies the size.
    pub scale: Vec2,
    /// Multiplies the alpha, of the entity's children too. Above one, it brightens a dimmed mark.
    pub opacity: f32,
    /// How much of a [`Shape`](super::Shape)'s stroke is drawn, from zero to one.
    pub drawn: f32,
    /// Replaces the colour of a shape, sprite, mesh or text, or a node's background. On a parent
    /// that draws nothing itself, it applies to the children.
    pub color: Option<Color>,
    /// A colour that is mixed into the entity's and its children's. Its alpha says how strongly.
    pub tint: Color,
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
            tint: Color::NONE,
        }
    }
}

impl Pose {
    pub(crate) fn apply_to(&self, place: &mut Transform) {
        place.translation += self.offset.extend(0.0);
        place.rotate_local_z(self.rotation);
        place.scale *= self.scale.extend(1.0);
    }

    pub(super) fn moves(&self) -> bool {
        self.offset != Vec2::ZERO || self.rotation != 0.0 || self.scale != Vec2::ONE
    }

    pub(super) fn recolors(&self) -> bool {
        self.opacity != 1.0 || self.color.is_some() || self.tint.alpha() > 0.0
    }

    /// Returns a copy with the default in each field that is NaN, or large enough to overflow a
    /// sum.
    pub(super) fn checked(&self) -> Self {
        let is_usable = |number: f32| number.abs() < 1e6;
        let usable_or = |number, rest| if is_usable(number) { number } else { rest };
        let is_color = |color: &Color| color.to_linear().to_f32_array().into_iter().all(is_usable);
        Self {
            offset: self.offset.map(|axis| usable_or(axis, 0.0)),
            rotation: usable_or(self.rotation, 0.0),
            scale: self.scale.map(|axis| usable_or(axis, 1.0)),
            opacity: usable_or(self.opacity, 1.0),
            drawn: usable_or(self.drawn, 1.0),
            color: self.color.filter(is_color),
            tint: Some(self.tint).filter(is_color).unwrap_or(Color::NONE),
        }
    }
}
