//! Applies a pose's offset, rotation and scale to a `Transform`, or to a UI node's `UiTransform`.

use bevy::{prelude::*, ui::ComputedUiRenderTargetInfo as WindowInfo};

use super::{PoseStep, Posed};
use crate::view::Pose;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Moved>()
        .add_systems(First, undo_poses)
        .add_systems(PostUpdate, apply_poses.in_set(PoseStep::Apply));
}

/// The entities that poses have moved in this frame.
#[derive(Resource, Default)]
pub(super) struct Moved {
    in_world: Vec<(Entity, Posed<Transform>)>,
    in_ui: Vec<(Entity, Posed<UiTransform>)>,
}

fn apply_poses(
    ui_scale: Option<Res<UiScale>>,
    mut moved: ResMut<Moved>,
    mut in_world: Query<(Entity, &Pose, &mut Transform)>,
    mut in_ui: Query<(Entity, &Pose, &mut UiTransform, &ComputedNode, &WindowInfo)>,
) {
    for (entity, pose, mut place) in in_world.iter_mut().filter(|(_, pose, _)| pose.moves()) {
        let rest = *place;
        pose.apply_to(&mut place);
        let shown = *place;
        moved.in_world.push((entity, Posed { rest, shown }));
    }
    let moving = in_ui.iter_mut().filter(|(_, pose, ..)| pose.moves());
    for (entity, pose, mut place, node, window) in moving {
        // The translation at rest may be a percentage. In UI, y is down and angles go clockwise.
        let rest = *place;
        let size = node.size() * node.inverse_scale_factor();
        let shift = rest.translation.resolve(1.0, size, window.logical_size());
        // An offset is in logical pixels, and Bevy multiplies the translation by the UI's scale.
        let offset = pose.offset / ui_scale.as_ref().map_or(1.0, |scale| scale.0);
        place.translation = Val2::px(shift.x + offset.x, shift.y - offset.y);
        place.rotation *= Rot2::radians(-pose.rotation);
        place.scale *= pose.scale;
        let shown = *place;
        moved.in_ui.push((entity, Posed { rest, shown }));
    }
}

/// Restores the values at rest, except those that another system has written since `apply_poses`.
fn undo_poses(
    mut moved: ResMut<Moved>,
    mut in_world: Query<&mut Transform>,
    mut in_ui: Query<&mut UiTransform>,
) {
    fn undo<T: PartialEq>(now: T, rest: T, shown: T) -> T {
        if now == shown { rest } else { now }
    }
    let undo_axes = |now: Vec3, rest, shown| Vec3::select(now.cmpeq(shown), rest, now);

    for (entity, Posed { rest, shown }) in moved.in_world.drain(..) {
        if let Ok(mut now) = in_world.get_mut(entity) {
            now.translation = undo_axes(now.translation, rest.translation, shown.translation);
            now.rotation = undo(now.rotation, rest.rotation, shown.rotation);
            now.scale = undo_axes(now.scale, rest.scale, shown.scale);
        }
    }
    for (entity, Posed { rest, shown }) in moved.in_ui.drain(..) {
        if let Ok(mut now) = in_ui.get_mut(entity) {
            now.translation = undo(now.translation, rest.translation, shown.translation);
            now.rotation = undo(now.rotation, rest.rotation, shown.rotation);
            now.scale = undo(now.scale, rest.scale, shown.scale);
        }
    }
}
