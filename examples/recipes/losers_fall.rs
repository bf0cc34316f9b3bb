//! At a win, the loser's marks fall off the screen and stay away.

use bevy::prelude::*;
use tictactoe::prelude::*;

pub fn plugin(app: &mut App) {
    let bring_back = bring_back.run_if(on_message::<PositionSet>);
    app.add_systems(Update, (fall, bring_back).chain().in_set(AnimateSystems));
}

fn fall(
    mut commands: Commands,
    mut ended: MessageReader<GameEnded>,
    marks: Query<(Entity, &PlacedMark)>,
) {
    for ended in ended.read() {
        for (entity, placed) in &marks {
            if ended.outcome == Outcome::Win(placed.mark.other()) {
                let fall = Animation::new(1.2, |pose, t| pose.offset.y -= 40.0 * t * t * t);
                commands
                    .entity(entity)
                    .queue(fall.delay(0.4).hold().named("fall"));
            }
        }
    }
}

fn bring_back(mut commands: Commands, marks: Query<Entity, With<PlacedMark>>) {
    for mark in &marks {
        commands.entity(mark).queue(StopAnimation::named("fall"));
    }
}
