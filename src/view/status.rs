//! The status text, the window's title, and the note under the status.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{BoardCell, theme::Ink, wording};
use crate::{
    game::{Board, History, Turn, Winner},
    interface::{Advice, Focus, FocusedBy, Notice},
    rules::{Mark, Outcome},
};

/// The status line. Its [`Text`] and its [`TextSpan`] children spell the status, with the
/// player's letter in the player's colour.
#[derive(Component)]
pub(super) struct StatusText;

/// The line for all else that the game says.
#[derive(Component)]
pub(super) struct NoteText;

pub(super) fn show_status(
    winner: Res<Winner>,
    turn: Res<Turn>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    line: Single<(&mut Text, &Children), With<StatusText>>,
    mut spans: Query<(&mut TextSpan, &mut Ink)>,
) {
    if !winner.is_changed() && !turn.is_changed() {
        return;
    }
    let status = winner.status(&turn);
    window.title = format!("{status} - {}", wording::TITLE);

    let (mut start, children) = line.into_inner();
    let (before, rest) = status.split_at(status.strip_prefix("Player ").map_or(0, |_| 7));
    let (letter, after) = rest.split_at(usize::from(!before.is_empty()));
    let mark = if letter == "X" { Mark::X } else { Mark::O };
    start.0 = before.into();
    for (child, part) in children
        .iter()
        .zip([(letter, Ink::Mark(mark)), (after, Ink::Text)])
    {
        if let Ok((mut span, mut ink)) = spans.get_mut(child) {
            (span.0, *ink) = (part.0.into(), part.1);
        }
    }
}

/// The most pressing thing that there is to say.
pub(super) fn show_note(
    (notice, advice, focus): (Res<Notice>, Res<Advice>, Res<Focus>),
    (board, history, winner): (Res<Board>, Res<History>, Res<Winner>),
    cells: Query<&BoardCell>,
    line: Single<(&mut Text, &mut Ink), With<NoteText>>,
) {
    let tapped = focus.entity.filter(|_| focus.by == FocusedBy::Tap);
    let (note, colour) = if !notice.0.is_empty() {
        (notice.0.clone(), Ink::Text)
    } else if let Some(tapped) = tapped.and_then(|entity| cells.get(entity).ok()) {
        (
            format!("Tap {} again to play there.", tapped.cell),
            Ink::Text,
        )
    } else if !advice.text.is_empty() {
        (advice.text.clone(), Ink::Muted)
    } else if board.moves().is_empty() {
        (
            wording::opening_note(board.rules(), history.players()),
            Ink::Muted,
        )
    } else if history.has_changed_hands() {
        (
            "This game changed hands, so it is not scored.".into(),
            Ink::Muted,
        )
    } else if let (Some(Outcome::Win(mark)), true) = (winner.get(), board.rules().is_misere()) {
        (
            format!("{} completed a line, which loses.", mark.other()),
            Ink::Muted,
        )
    } else {
        (String::new(), Ink::Muted)
    };
    let (mut text, mut ink) = line.into_inner();
    text.set_if_neq(Text(note));
    ink.set_if_neq(colour);
}
