//! The order in which poses are made and shown.

use bevy::app::AnimationSystems;
use bevy::{asset::AssetEventSystems, prelude::*, ui::UiSystems};

use crate::view::ViewStep;

/// Chained in this order in [`PostUpdate`], once the view and Bevy's own animations have set the
/// look at rest.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PoseStep {
    /// Animations set their entities' poses.
    Animate,
    /// A mark with a look of its own hands its pose on to that.
    HandOn,
    /// What is not a number is dropped.
    Check,
    /// Poses are added to places and colours.
    Add,
    /// Shapes get their materials.
    Draw,
}

pub(super) fn plugin(app: &mut App) {
    use PoseStep::*;

    let steps = (Animate, HandOn, Check, Add, Draw)
        .chain()
        .after(ViewStep::Paint)
        .after(AnimationSystems)
        .before(AssetEventSystems)
        .before(TransformSystems::Propagate)
        .before(UiSystems::Prepare);
    app.configure_sets(PostUpdate, steps);
}
