//! In four in a row, sparks burst from a disc as it lands.

use bevy::prelude::*;
use tictactoe::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, burst.in_set(AnimateSystems));
}

fn burst(
    mut commands: Commands,
    mut ended: MessageReader<AnimationEnded>,
    discs: Query<(&Shape, &ChildOf)>,
) {
    let landed = ended.read().filter(|ended| ended.name == Effect::FALL);
    for (disc, cell) in discs.iter_many(landed.map(|ended| ended.entity)) {
        for index in 0..10 {
            let direction = Rot2::degrees(36.0 * index as f32) * Vec2::X;
            let flight = Animation::new(0.5, move |pose, t| {
                pose.offset += (0.4 + 0.6 * t) * direction;
                pose.scale *= 1.0 - t;
            });
            let spark = Shape::bar(0.2, 0.2, disc.color);
            let place = (Transform::from_xyz(0.0, 0.0, 10.0), ChildOf(cell.parent()));
            commands.spawn((spark, place)).queue(flight.then_despawn());
        }
    }
}
