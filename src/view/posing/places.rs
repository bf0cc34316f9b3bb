//! A pose's offset, turn and scale: on a `Transform` in the 2D world, and on a `UiTransform` in UI.

use bevy::{prelude::*, ui::ComputedUiRenderTargetInfo};

use super::steps::PoseStep;
use crate::view::Pose;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Moved>()
        .add_systems(First, put_back)
        .add_systems(PostUpdate, add_poses.in_set(PoseStep::Add));
}

/// Each entity that a pose has moved in this frame: where it is at rest, and where it is shown.
#[derive(Resource, Default)]
pub(super) struct Moved {
    in_world: Vec<(Entity, Transform, Transform)>,
    in_ui: Vec<(Entity, UiTransform, UiTransform)>,
}

fn add_poses(
    mut moved: ResMut<Moved>,
    mut in_world: Query<(Entity, &Pose, &mut Transform)>,
    mut in_ui: Query<(Entity, &Pose, &mut UiTransform)>,
    nodes: Query<(&ComputedNode, &ComputedUiRenderTargetInfo)>,
) {
    for (entity, pose, mut place) in in_world.iter_mut().filter(|it| it.1.moves()) {
        let rest = *place;
        place.translation += pose.offset.extend(0.0);
        place.rotate_local_z(pose.rotation);
        place.scale *= pose.scale.extend(1.0);
        moved.in_world.push((entity, rest, *place));
    }
    for (entity, pose, mut place) in in_ui.iter_mut().filter(|it| it.1.moves()) {
        let Ok((node, window)) = nodes.get(entity) else {
            continue;
        };
        // The shift at rest may be in percent. And in UI, y is down, so angles go clockwise.
        let rest = *place;
        let size = node.size() * node.inverse_scale_factor();
        let shift = rest.translation.resolve(1.0, size, window.logical_size());
        place.translation = Val2::px(shift.x + pose.offset.x, shift.y - pose.offset.y);
        place.rotation *= Rot2::radians(-pose.rotation);
        place.scale *= pose.scale;
        moved.in_ui.push((entity, rest, *place));
    }
}

/// What has been written since the pose was added is the new rest, and stays.
fn put_back(
    mut moved: ResMut<Moved>,
    mut in_world: Query<&mut Transform>,
    mut in_ui: Query<&mut UiTransform>,
) {
    fn pick<T: PartialEq>(now: T, rest: T, shown: T) -> T {
        if now == shown { rest } else { now }
    }
    let pick_each = |now: Vec3, rest, shown| Vec3::select(now.cmpeq(shown), rest, now);

    for (entity, rest, shown) in moved.in_world.drain(..) {
        if let Ok(mut now) = in_world.get_mut(entity) {
            now.translation = pick_each(now.translation, rest.translation, shown.translation);
            now.rotation = pick(now.rotation, rest.rotation, shown.rotation);
            now.scale = pick_each(now.scale, rest.scale, shown.scale);
        }
    }
    for (entity, rest, shown) in moved.in_ui.drain(..) {
        if let Ok(mut now) = in_ui.get_mut(entity) {
            now.translation = pick(now.translation, rest.translation, shown.translation);
            now.rotation = pick(now.rotation, rest.rotation, shown.rotation);
            now.scale = pick(now.scale, rest.scale, shown.scale);
        }
    }
}
