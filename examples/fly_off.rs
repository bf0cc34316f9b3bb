//! Animates marks as they leave: at Undo or New game they jump off the board, the newest first.

use bevy::prelude::*;
use tictactoe::prelude::*;

fn main() -> AppExit {
    App::new()
        .add_plugins((bevy_plugins(), TicTacToePlugins))
        .add_systems(Update, fly_off.in_set(AnimateSystems))
        .run()
}

fn fly_off(mut commands: Commands, mut removed: MessageReader<MarkRemoved>, view: BoardView) {
    let count = removed.len() as f32;
    for (index, removed) in removed.read().enumerate() {
        let Some(mark) = view.leaving_mark(removed.cell) else {
            continue;
        };
        let side = if removed.mark == Mark::X { -1.0 } else { 1.0 };
        let flight = Animation::new(0.7, move |pose, t| {
            pose.offset += Vec2::new(2.0 * side * t, 4.0 * t - 6.0 * t * t);
            pose.rotation -= 4.0 * side * t;
            pose.opacity *= (3.0 * (1.0 - t)).min(1.0);
        });
        let wait = 0.3 * index as f32 / count;
        commands.entity(mark).queue(flight.delay(wait));
    }
}
