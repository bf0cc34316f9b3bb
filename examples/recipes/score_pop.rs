//! A score card's number pops when it changes.

use bevy::prelude::*;
use tictactoe::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, pop.in_set(AnimateSystems));
}

fn pop(mut commands: Commands, numbers: Query<(Entity, Ref<ScoreNumber>)>) {
    for (entity, number) in &numbers {
        // At launch each number is new, which Bevy also counts as a change.
        if number.is_changed() && !number.is_added() {
            let swell = Animation::new(0.2, |pose, t| pose.scale *= 1.0 + 0.7 * t);
            let pop = swell.ease(EaseFunction::CubicOut).ping_pong();
            commands.entity(entity).queue(pop);
        }
    }
}
