//! The note: the line under the status, which shows notices, advice and remarks on the game.

use bevy::prelude::*;

use super::status::StatusPart;
use crate::game::session::Origin;
use crate::game::{Board, History, Score, Winner};
use crate::rules::{Mark, Outcome, Position, Rules};
use crate::ui::{Layout, Notice, Slot, ThemeColor, ViewStep, regular, text};
use crate::view::{Advice, FirstTap, view_of, words};

pub(super) fn plugin(app: &mut App) {
    app.register_type::<NoteText>()
        .add_systems(Startup, spawn_note)
        .add_systems(Update, show_note.in_set(ViewStep::Show));
}

/// Marks the UI text under the status.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct NoteText;

/// What an extra that controls the board has to say about its game.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct ExtraNote(pub Option<String>);

fn spawn_note(mut commands: Commands) {
    let line = (NoteText, text("", regular(14.0), ThemeColor::Muted));
    let centred = TextLayout::justify(Justify::Center);
    commands.spawn((Name::new("Note"), Slot::Note, line, centred));
}

/// Shows the most urgent of the messages that there are.
fn show_note(
    notice: Res<Notice>,
    first_tap: Res<FirstTap>,
    advice: Res<Advice>,
    extra: Res<ExtraNote>,
    board: Res<Board>,
    winner: Res<Winner>,
    history: Res<History>,
    score: Res<Score>,
    layout: Res<Layout>,
    // The `Without` filter tells Bevy that this is not a text that the status systems write.
    line: Single<
        (&mut Text, &mut TextFont, &mut ThemeColor),
        (With<NoteText>, Without<StatusPart>),
    >,
) {
    let (mut text, mut font, mut color) = line.into_inner();
    let urgent = notice.text.clone().or(first_tap.0.map(words::tap_again));
    let is_important = urgent.is_some() || extra.0.is_some() && advice.text.is_none();
    color.set_if_neq(match is_important {
        true => ThemeColor::Text,
        false => ThemeColor::Muted,
    });
    let remark = || remark(board.as_position(), &winner, &history, &score, &layout);
    let message = urgent.or(advice.text.clone()).or(extra.0.clone());
    text.set_if_neq(Text(message.unwrap_or_else(remark)));
    if layout.is_changed() {
        font.font_size = FontSize::Px(if layout.has_large_notes() { 15.0 } else { 13.0 });
    }
}

/// Returns the note for when there is no other message. It gives the goal and who starts, then what
/// the rules ask of each move, and at the end who starts the rematch.
fn remark(
    game: &Position,
    winner: &Winner,
    history: &History,
    score: &Score,
    layout: &Layout,
) -> String {
    let rules = game.rules();
    let players = history.players();
    // If the opponent moves first, the opening note stays for one move so that it can be read.
    let is_start = game.moves().len() <= usize::from(players.sorted()[0] != players.get(Mark::X));
    let is_series = score.is_series(history);
    let mut sentences = match winner.get() {
        _ if history.game().early_end.is_some() => return String::new(),
        _ if history.game().origin == Origin::Branch => vec![words::SECOND_TRY.into()],
        _ if history.game().has_changed_hands() => vec![words::CHANGED_HANDS.into()],
        Some(outcome) => {
            let misere = match outcome {
                Outcome::Win(mark) if rules.is_misere() => Some(words::lost_by_line(mark.other())),
                _ => None,
            };
            let last = match history.allows().scoring {
                true => Some(words::who_starts_next(players)),
                false if players.has_friend() => None,
                false => Some(words::BY_LINK.into()),
            };
            misere.into_iter().chain(last).collect()
        }
        None if is_start => {
            // For two humans, an offer button shares this row, and may leave no room for the goal.
            let is_crowded = is_series && layout.is_cramped() && players.has_same_kinds(default());
            let goal = (rules != Rules::CLASSIC && !is_crowded).then(|| view_of(rules).goal(rules));
            let starter = is_series.then(|| words::who_starts(players));
            goal.into_iter().chain(starter).collect()
        }
        None => Vec::new(),
    };
    sentences.extend(view_of(rules).what_is_next(game));
    sentences.join(" ")
}
