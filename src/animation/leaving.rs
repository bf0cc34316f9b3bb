//! The view despawns at once whatever leaves the board. A stand-in takes its place, to be animated.

use bevy::prelude::*;

use super::runner::GoesAtRest;
use crate::view::{DrawnAs, Ghost, Leaving, PlacedMark, Pose, Shape, WinningLine};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(leave_stand_in);
}

/// An observer of `Remove` runs while the entity still has all its components.
fn leave_stand_in(
    removed: On<Remove, (PlacedMark, Ghost, WinningLine)>,
    mut commands: Commands,
    shapes: Query<(&Shape, &Pose, &Transform, &ChildOf, Option<&DrawnAs>)>,
    kinds: Query<(Option<&PlacedMark>, Has<Ghost>)>,
) {
    let Ok((&shape, &pose, &transform, parent, drawn_as)) = shapes.get(removed.entity) else {
        return;
    };
    let leaving = match kinds.get(removed.entity) {
        Ok((Some(&placed), _)) => Leaving::Mark(placed),
        Ok((_, true)) => Leaving::Ghost,
        _ => Leaving::WinningLine,
    };
    // A little lower, to lie under whatever comes next.
    let transform = transform.with_translation(transform.translation - 0.5 * Vec3::Z);
    let stand_in = (Name::new("Leaving"), leaving, shape, pose, transform);
    let drawn_as = drawn_as.copied();
    // The parent is gone too if the whole board is being replaced.
    let mut parent = commands.entity(parent.parent());
    parent.queue_silenced(move |mut parent: EntityWorldMut| {
        parent.with_children(|children| {
            let mut stand_in = children.spawn((stand_in, GoesAtRest));
            if let Some(mark) = drawn_as {
                stand_in.insert(mark);
            }
        });
    });
}
