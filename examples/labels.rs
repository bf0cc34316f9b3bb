//! Fades a parent with its children: a label, made of a sprite and a text, rises from each move.

use bevy::prelude::*;
use tictactoe::prelude::*;

fn main() -> AppExit {
    App::new()
        .add_plugins((bevy_plugins(), TicTacToePlugins))
        .add_systems(Update, label_moves.in_set(AnimateSystems))
        .run()
}

fn label_moves(
    mut commands: Commands,
    mut placed: MessageReader<MarkPlaced>,
    view: BoardView,
    theme: Res<Theme>,
) {
    for placed in placed.read() {
        // Text is sharp only at its own size, so the label lives beside the board, in pixels.
        let (Some(middle), Some(size)) = (view.position(placed.cell), view.cell_size()) else {
            continue;
        };
        let place = Transform::from_xyz(middle.x, middle.y + 0.3 * size, 10.0);
        let card = Sprite::from_color(theme.mark(placed.mark), Vec2::new(48.0, 30.0));
        let font = TextFont::default().with_font_weight(FontWeight::BOLD);
        let name = (Text2d::new(placed.cell.to_string()), font);
        let above_card = Transform::from_xyz(0.0, 0.0, 0.1);
        let rise = Animation::new(1.1, |pose, t| {
            pose.offset.y += 50.0 * EaseFunction::CubicOut.sample_clamped(t);
            pose.opacity *= (3.0 * (1.0 - t)).min(1.0);
        });
        commands
            .spawn((card, place))
            .with_child((name, TextColor(theme.background), above_card))
            .queue(rise.then_despawn());
    }
}
