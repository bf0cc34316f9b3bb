//! The line under the status, for all else that the game says.

use bevy::prelude::*;

use super::{Area, Slot, status::StatusPart};
use crate::game::{Board, History, Winner};
use crate::rules::{Outcome, Rules};
use crate::view::{Advice, FirstTap, Layout, Notice, ThemeColor, ViewStep, regular, text, words};

pub(super) fn plugin(app: &mut App) {
    app.register_type::<NoteText>()
        .add_systems(Startup, spawn_note)
        .add_systems(Update, show_note.in_set(ViewStep::Show));
}

/// On the UI text under the status.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct NoteText;

fn spawn_note(mut commands: Commands) {
    let line = (NoteText, text("", regular(14.0), ThemeColor::Muted));
    let centred = TextLayout::justify(Justify::Center);
    commands.spawn((Name::new("Note"), Slot(Area::Note, 0), line, centred));
}

/// The most pressing thing that there is to say. `Without` tells Bevy that this cannot clash with
/// the status's systems.
fn show_note(
    notice: Res<Notice>,
    first_tap: Res<FirstTap>,
    advice: Res<Advice>,
    board: Res<Board>,
    history: Res<History>,
    winner: Res<Winner>,
    layout: Res<Layout>,
    line: Single<
        (&mut Text, &mut TextFont, &mut ThemeColor),
        (With<NoteText>, Without<StatusPart>),
    >,
) {
    let (mut text, mut font, mut color) = line.into_inner();
    let urgent = notice.text.clone().or(first_tap.0.map(words::tap_again));
    color.set_if_neq(match urgent {
        Some(_) => ThemeColor::Text,
        None => ThemeColor::Muted,
    });
    let rules = board.rules();
    let remark = || match winner.get() {
        _ if board.moves().is_empty() && rules != Rules::CLASSIC => words::goal(rules),
        _ if history.has_changed_hands() => words::CHANGED_HANDS.into(),
        Some(Outcome::Win(mark)) if rules.is_misere() => words::lost_by_line(mark.other()),
        _ => String::new(),
    };
    text.set_if_neq(Text(urgent.or(advice.text.clone()).unwrap_or_else(remark)));
    if layout.is_changed() {
        font.font_size = FontSize::Px(if layout.is_narrow() { 13.0 } else { 15.0 });
    }
}
