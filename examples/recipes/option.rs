//! Marks bounce in, under an option. With it off, the game draws them in its own way again.

use bevy::prelude::*;
use tictactoe::prelude::*;

pub fn plugin(app: &mut App) {
    let option = GameOption::new("bouncing-marks", "Bouncing marks")
        .key("B", "Bouncing on or off")
        .replaces(Effect::Mark);
    let bounce = bounce.run_if(option_is_on("bouncing-marks"));
    app.add_option(option)
        .add_systems(Update, bounce.in_set(AnimateSystems));
}

fn bounce(mut commands: Commands, mut placed: MessageReader<MarkPlaced>, view: BoardView) {
    for mark in placed.read().filter_map(|placed| view.mark(placed.cell)) {
        let fall = Animation::new(0.6, |pose, t| pose.offset.y += 0.8 * (1.0 - t));
        let bounce = fall.ease(EaseFunction::BounceOut);
        commands.entity(mark).queue(bounce);
    }
}
