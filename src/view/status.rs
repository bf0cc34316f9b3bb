//! The status text, such as "Player X's Turn". Updating it is the last step after a click.

use bevy::prelude::*;

use crate::game::{History, Turn, Winner};
use crate::rules::Mark;
use crate::ui::{Layout, Slot, ThemeColor, ViewStep, bold, word};
use crate::view::words;

pub(super) fn plugin(app: &mut App) {
    // No code calls `show_status`. Bevy runs it in any frame in which one of these has changed.
    // `or_eager` is an "or" that checks both sides, so that no change is left over for next frame.
    let has_changed = resource_changed::<Turn>
        .or_eager(resource_changed::<Winner>)
        .or_eager(resource_changed::<History>);
    let show = show_status.run_if(has_changed);
    let size = size_status.run_if(resource_changed::<Layout>);
    app.register_type::<StatusText>()
        .add_systems(Startup, spawn_status)
        .add_systems(Update, (show, size).in_set(ViewStep::Show));
}

/// A marker component that lets queries find the status, which is a UI text with two spans.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct StatusText;

/// A marker on the status and on each of its spans.
#[derive(Component)]
pub(super) struct StatusPart;

/// Returns the words that say whose turn it is, or how the game has ended.
/// `History` holds the game in progress and its players.
pub(super) fn status(winner: &Winner, turn: &Turn, history: &History) -> &'static str {
    match history.game().early_end {
        // The five usual texts are in `rules/outcome.rs`.
        None => winner.status(turn),
        // A friend at another screen has resigned or left, so the board itself shows no result.
        Some(early_end) => words::ended_early(early_end, history.players()),
    }
}

/// The text has three parts, so that the X or O in the middle can have that player's colour.
/// In Bevy, the first part is a `Text`, and each later part is a child entity with a `TextSpan`.
fn spawn_status(mut commands: Commands) {
    let color = ThemeColor::Text;
    let first = (StatusText, StatusPart, word("", bold(28.0), color));
    let span = || (StatusPart, TextSpan::default(), bold(28.0), color);
    let spans = children![span(), span()];
    // The slot says where on the screen the text goes.
    commands.spawn((Name::new("Status"), Slot::Status, first, spans));
}

fn show_status(
    winner: Res<Winner>,
    turn: Res<Turn>,
    history: Res<History>,
    line: Single<(&mut Text, &Children), With<StatusPart>>,
    mut spans: Query<(&mut TextSpan, &mut ThemeColor), With<StatusPart>>,
) {
    let status = status(&winner, &turn, &history);
    let is_about_o = status.starts_with("Player O");
    let mark = if is_about_o { Mark::O } else { Mark::X };
    let letter = mark.to_string();
    let [before, letter, after] = match status.split_once(&letter) {
        Some((before, after)) => [before, &letter, after],
        None => ["", "", status],
    };

    let (mut text, children) = line.into_inner();
    text.0 = before.into();
    let parts = [(letter, ThemeColor::Mark(mark)), (after, ThemeColor::Text)];
    for (child, (words, new_color)) in children.iter().zip(parts) {
        if let Ok((mut span, mut color)) = spans.get_mut(child) {
            span.0 = words.into();
            *color = new_color;
        }
    }
}

/// Sets the font size so that the status fits the room that it has in this window.
fn size_status(layout: Res<Layout>, mut fonts: Query<&mut TextFont, With<StatusPart>>) {
    let size = (layout.status_height * 0.72).min(layout.column.width() / 11.0);
    for mut font in &mut fonts {
        font.font_size = FontSize::Px(size.round());
    }
}
