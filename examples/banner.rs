//! Animates the screen around the marks. At a win the board shakes, the status bounces, the
//! winner's card flashes and a banner slides by.

use std::f32::consts::TAU;

use bevy::prelude::*;
use tictactoe::prelude::*;

fn main() -> AppExit {
    App::new()
        .add_plugins((bevy_plugins(), TicTacToePlugins))
        .add_systems(Update, (cheer, show_banner).in_set(AnimateSystems))
        .run()
}

fn cheer(
    mut commands: Commands,
    mut ended: MessageReader<GameEnded>,
    view: BoardView,
    theme: Res<Theme>,
    status: Single<Entity, With<StatusText>>,
    cards: Query<(Entity, &ScoreCard)>,
) {
    for ended in ended.read() {
        let (Outcome::Win(winner), Some(board)) = (ended.outcome, view.root()) else {
            continue;
        };
        let shake = Animation::new(0.5, |pose, t| {
            pose.offset.x += 12.0 * (1.0 - t) * (4.0 * TAU * t).sin();
        });
        commands.entity(board).queue(shake);

        let hop = Animation::new(0.16, |pose, t| pose.offset.y += 10.0 * t);
        let hop = hop.ease(EaseFunction::QuadraticOut).ping_pong();
        commands.entity(*status).queue(hop.times(3));

        let color = theme.mark(winner);
        let counts_this_win = |(_, card): &(Entity, &ScoreCard)| card.outcome == ended.outcome;
        for (card, _) in cards.iter().filter(counts_this_win) {
            let flash = Animation::new(0.25, move |pose, t| pose.tint = color.with_alpha(0.7 * t));
            commands.entity(card).queue(flash.ping_pong().times(2));
        }
    }
}

fn show_banner(mut commands: Commands, mut ended: MessageReader<GameEnded>, theme: Res<Theme>) {
    for ended in ended.read() {
        let Outcome::Win(winner) = ended.outcome else {
            continue;
        };
        let band = Node {
            top: percent(52),
            width: percent(100),
            padding: px(14).all(),
            justify_content: JustifyContent::Center,
            ..default()
        };
        let font = TextFont::from_font_size(FontSize::Px(36.0)).with_font_weight(FontWeight::BOLD);
        let words = (Text::new("Well played!"), font, TextColor(theme.background));
        let slide = |pose: &mut Pose, away: f32| {
            pose.offset.x += 300.0 * away;
            pose.opacity *= 1.0 - away.abs();
        };
        let enter = Animation::new(0.35, move |pose, t| slide(pose, t - 1.0)).delay(0.5);
        let leave = Animation::new(0.35, move |pose, t| slide(pose, t)).delay(1.0);
        // Presses pass through it, to the board.
        commands
            .spawn((band, BackgroundColor(theme.mark(winner)), Pickable::IGNORE))
            .with_child((words, Pickable::IGNORE))
            .queue(
                enter
                    .then(leave)
                    .ease(EaseFunction::SineInOut)
                    .then_despawn(),
            );
    }
}
