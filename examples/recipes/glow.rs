//! The background glows while the game is over. This uses a system of its own and no `Animation`,
//! so it must ask for each frame, and honour reduced motion.

use bevy::{prelude::*, window::RequestRedraw};
use tictactoe::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, glow_while_game_is_over.in_set(AnimateSystems));
}

fn glow_while_game_is_over(
    time: Res<Time>,
    theme: Res<Theme>,
    reduced: Res<ReducedMotion>,
    winner: Res<Winner>,
    mut background: ResMut<ClearColor>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    background.0 = theme.background;
    if winner.get().is_some() && !reduced.get() {
        let depth = 0.5 + 0.5 * (3.0 * time.elapsed_secs()).sin();
        background.0 = theme.background.mix(&theme.surface, depth);
        redraw.write(RequestRedraw);
    }
}
