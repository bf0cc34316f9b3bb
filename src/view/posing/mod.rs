//! A `Pose` becomes visible: it is added to Bevy's own components late in the frame, and taken off
//! them again at the start of the next. So it never mixes with what other systems write there.

mod colors;
mod places;
mod steps;

use bevy::prelude::*;

use super::Pose;
pub(super) use colors::DrawnColor;
pub(crate) use steps::PoseStep;

/// The view and the animator each call this, as either may run without the other.
pub(crate) fn require(app: &mut App) {
    if !app.world().contains_resource::<places::Moved>() {
        app.add_plugins((steps::plugin, places::plugin, colors::plugin))
            .register_type::<Pose>()
            .add_systems(PostUpdate, check_poses.in_set(PoseStep::Check));
    }
}

fn check_poses(mut poses: Query<&mut Pose, Changed<Pose>>) {
    for mut pose in &mut poses {
        *pose = pose.checked();
    }
}
