//! A move's way ends here: the status text, worded in `rules/outcome.rs`.

use bevy::prelude::*;

use super::{Area, Slot};
use crate::game::{History, Turn, Winner};
use crate::rules::Mark;
use crate::view::{Layout, ThemeColor, ViewStep, bold, word, words};

pub(super) fn plugin(app: &mut App) {
    // Nothing calls the view. It watches the resources, later in the frame that changed them.
    let has_changed = resource_changed::<Turn>
        .or_eager(resource_changed::<Winner>)
        .or_eager(resource_changed::<History>);
    let show = show_status.run_if(has_changed);
    let size = size_status.run_if(resource_changed::<Layout>);
    app.register_type::<StatusText>()
        .add_systems(Startup, spawn_status)
        .add_systems(Update, (show, size).in_set(ViewStep::Show));
}

/// A marker component, by which queries find the status: a UI text with two spans.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct StatusText;

/// On the status and on each of its spans.
#[derive(Component)]
pub(super) struct StatusPart;

/// Whose turn it is, or how the game has ended. A live game can also end with a player's going.
pub(in crate::view) fn status(winner: &Winner, turn: &Turn, history: &History) -> &'static str {
    match history.game().stop {
        Some(stop) => words::stopped(stop, history.players()),
        None => winner.status(turn),
    }
}

fn show_status(
    winner: Res<Winner>,
    turn: Res<Turn>,
    history: Res<History>,
    line: Single<(&mut Text, &Children), With<StatusPart>>,
    mut spans: Query<(&mut TextSpan, &mut ThemeColor), With<StatusPart>>,
) {
    let status = status(&winner, &turn, &history);

    // The player's letter is a span of its own, in the player's colour. A tie has none.
    let mark = if status.starts_with("Player O") {
        Mark::O
    } else {
        Mark::X
    };
    let letter = mark.to_string();
    let split = status.split_once(&letter);
    let [before, letter, after] = split.map_or(["", "", status], |it| [it.0, &letter, it.1]);
    let (mut text, children) = line.into_inner();
    text.0 = before.into();
    let parts = [(letter, ThemeColor::Mark(mark)), (after, ThemeColor::Text)];
    for (child, part) in children.iter().zip(parts) {
        if let Ok((mut span, mut color)) = spans.get_mut(child) {
            (span.0, *color) = (part.0.into(), part.1);
        }
    }
}

fn spawn_status(mut commands: Commands) {
    let (font, color) = (bold(28.0), ThemeColor::Text);
    let span = || (StatusPart, TextSpan::default(), font.clone(), color);

    let line = (StatusText, StatusPart, word("", font.clone(), color));
    let spans = children![span(), span()];
    commands.spawn((Name::new("Status"), Slot(Area::Status, 0), line, spans));
}

fn size_status(layout: Res<Layout>, mut fonts: Query<&mut TextFont, With<StatusPart>>) {
    let size = (layout.status_height * 0.72).min(layout.column.width() / 11.0);
    for mut font in &mut fonts {
        font.font_size = FontSize::Px(size.round());
    }
}
