//! The status text, such as "Player X's Turn". Updating it is the last step after a click.

use bevy::prelude::*;

use crate::game::{History, Turn, Winner, session::EarlyEnd};
use crate::inspectors::ShowToInspectors;
use crate::language::{Phrase, Words, phrase};
use crate::rules::{Mark, Outcome};
use crate::ui::{Layout, Slot, ThemeColor, ViewStep, bold, word};
use crate::view::Advice;

pub(super) fn plugin(app: &mut App) {
    // No code calls `show_status`. Bevy runs it in any frame in which one of these has changed.
    // `or_eager` is an "or" that checks both sides, so that no change is left over for next frame.
    let has_changed = resource_changed::<Turn>
        .or_eager(resource_changed::<Winner>)
        .or_eager(resource_changed::<History>)
        .or_eager(resource_changed::<Advice>)
        .or_eager(resource_changed::<Words>);
    let show = show_status.run_if(has_changed);
    let size = size_status.run_if(resource_changed::<Layout>);
    app.show_to_inspectors::<StatusText>()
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

/// Returns the message that says whose turn it is or how the game has ended, and the side that it
/// names. `assets/languages/` has its words. `History` holds the game in progress and its players.
pub(super) fn status(
    winner: &Winner,
    turn: &Turn,
    history: &History,
    advice: &Advice,
) -> (Phrase, Option<Mark>) {
    // A review or a puzzle has a headline of its own.
    if let Some(headline) = &advice.headline {
        return headline.clone();
    }
    let is_human = |mark| history.players().is_human(mark);
    let (message, mark) = match (history.game().early_end, winner.get()) {
        (None, Some(Outcome::Win(mark))) => (phrase("status-win"), mark),
        (None, Some(Outcome::Tie)) => return (phrase("status-tie"), None),
        (None, None) => (phrase("status-turn"), turn.get()),
        // A friend at another screen has resigned or left, so the board itself shows no result.
        (Some(EarlyEnd::Resigned(mark)), _) => (phrase("status-resigned"), mark),
        (Some(EarlyEnd::Left(mark)), _) => match [mark, mark.other()].map(is_human) {
            [true, _] => return (phrase("status-you-left"), None),
            [_, true] => return (phrase("status-friend-left"), None),
            _ => (phrase("status-left"), mark),
        },
    };
    (message.with("mark", mark), Some(mark))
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
    advice: Res<Advice>,
    words: Res<Words>,
    line: Single<(&mut Text, &Children), With<StatusPart>>,
    mut spans: Query<(&mut TextSpan, &mut ThemeColor), With<StatusPart>>,
) {
    let (status, side) = status(&winner, &turn, &history, &advice);
    let status = words.say(&status);
    let mark = side.unwrap_or(Mark::X);
    let letter = mark.to_string();
    let [before, letter, after] = match status.split_once(&letter).filter(|_| side.is_some()) {
        Some((before, after)) => [before, &letter, after],
        None => ["", "", &status],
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
