//! The computer's card wiggles while it thinks.

use std::f32::consts::TAU;

use bevy::prelude::*;
use tictactoe::prelude::*;

pub fn plugin(app: &mut App) {
    let wiggle = wiggle.run_if(resource_changed::<Thinking>);
    app.add_systems(Update, wiggle.in_set(AnimateSystems));
}

fn wiggle(mut commands: Commands, thinking: Res<Thinking>, cards: Query<(Entity, &ScoreCard)>) {
    for (entity, card) in &cards {
        commands
            .entity(entity)
            .queue(StopAnimation::named("wiggle"));
        if thinking.get().map(Outcome::Win) == Some(card.outcome) {
            let tilt = Animation::new(0.4, |pose, t| pose.rotation += 0.05 * (TAU * t).sin());
            commands.entity(entity).queue(tilt.repeat().named("wiggle"));
        }
    }
}
