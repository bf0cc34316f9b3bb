//! In vanishing, the mark that vanishes next trembles.

use std::f32::consts::TAU;

use bevy::prelude::*;
use tictactoe::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(start).add_observer(stop);
}

fn start(add: On<Add, VanishesNext>, mut commands: Commands) {
    let shake = Animation::new(0.2, |pose, t| pose.rotation += 0.08 * (TAU * t).sin());
    let tremble = shake.repeat().named("tremble");
    commands.entity(add.entity).queue(tremble);
}

/// After Undo, or a step back in a review, the mark is still there but no longer goes next.
fn stop(remove: On<Remove, VanishesNext>, mut commands: Commands) {
    let stop = StopAnimation::named("tremble");
    commands.entity(remove.entity).queue(stop);
}
