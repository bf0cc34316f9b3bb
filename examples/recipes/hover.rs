//! The button under the pointer grows.
//!
//! The area that can be pressed moves with a button's pose, so do not move a button out from under
//! the pointer.

use bevy::{picking::hover::Hovered, prelude::*, ui::InteractionDisabled};
use tictactoe::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, lift.in_set(AnimateSystems));
}

fn lift(
    mut commands: Commands,
    buttons: Query<(Entity, &Hovered, &Pose, Has<InteractionDisabled>), Changed<Hovered>>,
) {
    for (button, hovered, now, is_off) in &buttons {
        let (from, to) = (
            now.scale.x,
            if hovered.get() && !is_off { 1.06 } else { 1.0 },
        );
        let size = Animation::new(0.12, move |pose, t| pose.scale *= from.lerp(to, t));
        commands
            .entity(button)
            .queue(StopAnimation::named("lift"))
            .queue(size.hold().named("lift"));
    }
}
