//! The view despawns at once whatever leaves the board. This spawns a copy that can be animated.

use bevy::prelude::*;

use super::runner::DespawnAtRest;
use crate::view::{Ghost, Leaving, PlacedMark, Pose, Shape, TakesMarkLook, WinningLine};

/// An observer of `Remove` runs while the entity still has all its components.
pub(super) fn spawn_copy(
    removed: On<Remove, (PlacedMark, Ghost, WinningLine)>,
    mut commands: Commands,
    shapes: Query<(&Shape, &Pose, &Transform, &ChildOf)>,
    kinds: Query<(Option<&PlacedMark>, Has<Ghost>)>,
) {
    let Ok((shape, pose, transform, parent)) = shapes.get(removed.entity) else {
        return;
    };
    let mut shape = *shape;
    let mut transform = *transform;
    let leaving = match kinds.get(removed.entity) {
        Ok((Some(&placed), _)) => Leaving::Mark(placed),
        Ok((_, true)) => Leaving::Ghost,
        _ => Leaving::WinningLine,
    };
    // The copy is at rest where the entity was last seen, so a mark that an animation held away or
    // had faded does not jump back as it leaves.
    pose.apply_to(&mut transform);
    let alpha = shape.color.alpha() * pose.opacity;
    shape.color.set_alpha(alpha.clamp(0.0, 1.0));
    let pose = Pose {
        drawn: pose.drawn,
        color: pose.color,
        tint: pose.tint,
        ..default()
    };
    // The copy is moved back a little, so that it is drawn behind whatever replaces it.
    transform.translation.z -= 0.5;
    let copy = (Name::new("Leaving"), leaving, shape, pose, transform);
    // The parent is gone too if the whole board is being replaced.
    let mut parent = commands.entity(parent.parent());
    parent.queue_silenced(move |mut parent: EntityWorldMut| {
        parent.with_child((copy, TakesMarkLook, DespawnAtRest));
    });
}
