//! A coin flies from each cell of a winning line to the winner's score card.
//!
//! The coins are children of the card, so they land on it even after a resize. Bevy's
//! `DespawnOnExit` takes them away at Undo or New game.

use bevy::prelude::*;
use tictactoe::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, pay.in_set(AnimateSystems));
}

fn pay(
    mut commands: Commands,
    mut ended: MessageReader<GameEnded>,
    view: BoardView,
    cards: Query<(Entity, &ScoreCard)>,
) {
    for ended in ended.read() {
        let Some((card, _)) = cards.iter().find(|(_, card)| card.outcome == ended.outcome) else {
            continue;
        };
        for &cell in ended.lines.iter().flat_map(|line| line.cells()) {
            let Some((from, to)) = view.position(cell).zip(view.node_position(card)) else {
                continue;
            };
            let flight = Animation::new(0.8, move |pose, t| pose.offset += (from - to) * (1.0 - t));
            let coin = Node {
                position_type: PositionType::Absolute,
                padding: px(12).all(),
                border_radius: BorderRadius::MAX,
                ..default()
            };
            commands
                .spawn((
                    coin,
                    BackgroundColor(Color::WHITE),
                    Pickable::IGNORE,
                    ChildOf(card),
                ))
                .insert(DespawnOnExit(GameState::GameOver))
                .queue(flight.ease(EaseFunction::CubicIn).then_despawn());
        }
    }
}
