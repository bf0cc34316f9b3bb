//! Makes each `Pose` visible. It is applied to Bevy's own components late in the frame, and undone
//! at the start of the next frame, so other systems only ever see the values at rest.

mod colors;
mod places;

use bevy::{app::AnimationSystems, asset::AssetEventSystems, prelude::*, ui::UiSystems};

use crate::inspectors::ShowToInspectors;
use crate::{ui::ViewStep, view::Pose};
pub(super) use colors::DrawnColor;

/// These sets run in this order in [`PostUpdate`], after the view and Bevy's own animations.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PoseStep {
    /// Animations set their entities' poses.
    Animate,
    /// A mark that a plugin's `MarkLook` draws passes its pose to the child that holds the look.
    PassToLooks,
    /// Fields that are NaN or huge are reset.
    Check,
    /// Poses are applied to transforms and colours.
    Apply,
    /// Shapes get their materials.
    Draw,
}

/// A value that a pose has changed in this frame: as it is at rest, and as it is drawn.
struct Posed<T> {
    rest: T,
    shown: T,
}

/// Adds the systems that show poses, once. The view and the animator each call this, because either
/// may run without the other.
pub(crate) fn require(app: &mut App) {
    use PoseStep::*;

    if app.world().contains_resource::<places::Moved>() {
        return;
    }
    let steps = (Animate, PassToLooks, Check, Apply, Draw)
        .chain()
        .after(ViewStep::Paint)
        .after(AnimationSystems)
        .before(AssetEventSystems)
        .before(TransformSystems::Propagate)
        .before(UiSystems::Prepare);
    app.configure_sets(PostUpdate, steps)
        .add_plugins((places::plugin, colors::plugin))
        .add_systems(PostUpdate, check_poses.in_set(Check));
    app.show_to_inspectors::<Pose>();
}

fn check_poses(mut poses: Query<&mut Pose, Changed<Pose>>) {
    for mut pose in &mut poses {
        *pose = pose.checked();
    }
}
