//! The line under the status, for all else that the game says.

use bevy::prelude::*;

use super::{Area, Slot, status::StatusPart};
use crate::game::{Board, History, Score, session::Origin};
use crate::rules::{Mark, Outcome, Position, Rules};
use crate::view::{
    Advice, FirstTap, Layout, LiveNote, Notice, ThemeColor, ViewStep, regular, text, words,
};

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
    commands.spawn((Name::new("Note"), Slot(Area::Words, 1), line, centred));
}

/// The most pressing thing that there is to say. `Without` tells Bevy that this cannot clash with
/// the status's systems.
fn show_note(
    notice: Res<Notice>,
    first_tap: Res<FirstTap>,
    advice: Res<Advice>,
    live: Res<LiveNote>,
    board: Res<Board>,
    history: Res<History>,
    score: Res<Score>,
    layout: Res<Layout>,
    line: Single<
        (&mut Text, &mut TextFont, &mut ThemeColor),
        (With<NoteText>, Without<StatusPart>),
    >,
) {
    let (mut text, mut font, mut color) = line.into_inner();
    let urgent = notice.text.clone().or(first_tap.0.map(words::tap_again));
    color.set_if_neq(
        match urgent.is_some() || live.0.is_some() && advice.text.is_none() {
            true => ThemeColor::Text,
            false => ThemeColor::Muted,
        },
    );
    let remark = || remark(board.as_position(), &history, &score, &layout);
    let news = urgent.or(advice.text.clone()).or(live.0.clone());
    text.set_if_neq(Text(news.unwrap_or_else(remark)));
    if layout.is_changed() {
        font.font_size = FontSize::Px(if layout.has_large_notes() { 15.0 } else { 13.0 });
    }
}

/// What there is to say of the game itself: at its start, the goal and who starts; then what its
/// rules ask of the next move; at its end, who starts next.
fn remark(game: &Position, history: &History, score: &Score, layout: &Layout) -> String {
    let (rules, players) = (game.rules(), history.players());
    // The words wait for a player whose opponent has opened at once.
    let is_start = game.moves().len() <= usize::from(players.in_order()[0] != players.get(Mark::X));
    let is_series = score.is_series(history);
    let origin = history.game().origin;
    let mut sentences = match game.outcome() {
        _ if history.game().stop.is_some() => return String::new(),
        _ if origin == Origin::Branch => vec![words::SECOND_TRY.into()],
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
            // Beside the offer of a computer, a cramped layout has room for one of the two.
            let is_crowded = is_series && layout.is_cramped() && players.are_like(default());
            let goal = (rules != Rules::CLASSIC && !is_crowded).then(|| words::goal(rules));
            let starter = is_series.then(|| words::who_starts(players));
            goal.into_iter().chain(starter).collect()
        }
        None => Vec::new(),
    };
    sentences.extend(words::what_is_next(game));
    sentences.join(" ")
}
