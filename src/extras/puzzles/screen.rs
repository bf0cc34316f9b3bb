//! What the screen shows of a puzzle: the headline and the note, the cards, and the buttons.

use bevy::prelude::*;

use super::attempt::{Attempt, Stage, ask_for_hint, is_on_board, leave};
use super::{PuzzleStep, calendar::Clock, progress::Progress, words};
use crate::game::{History, session::seed_from_clock};
use crate::view::share::{ClipboardRequest, PageAddress, ShareOverride, share};
use crate::{language::setting, view::Advice};
use crate::{prelude::*, ui::*};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Attempt>
        .or_eager(resource_changed::<Board>)
        .or_eager(resource_changed::<Progress>)
        .or_eager(resource_changed::<Words>);
    let is_shown =
        resource_exists::<Attempt>.and_then(|history: Res<History>| is_on_board(&history));
    let show = show_advice.run_if(is_shown.and_then(has_changed));
    let has_or_had_puzzle = resource_removed::<Attempt>.or_eager(resource_exists::<Attempt>);
    let is_in_front = || resource_exists::<Attempt>.and_then(in_state(Panel::CLOSED));
    app.add_plugins(add_buttons)
        .add_key(key("Esc Ctrl+Esc", leave).enabled_if(is_in_front()))
        .add_systems(Update, (show, keep_cards).in_set(PuzzleStep::Show))
        .add_systems(PostUpdate, offer_line_to_share.run_if(has_or_had_puzzle));
}

/// Marks the cards above the board.
#[derive(Component)]
struct PuzzleCard;

fn stage_is(test: fn(&Stage) -> bool) -> impl Fn(Option<Res<Attempt>>) -> bool {
    move |attempt| attempt.is_some_and(|attempt| test(&attempt.stage))
}

fn with_attempt(action: fn(&mut Attempt)) -> impl Fn(Option<ResMut<Attempt>>) {
    move |attempt| _ = attempt.map(|mut attempt| action(&mut attempt))
}

fn add_buttons(app: &mut App) {
    let can_hint = || stage_is(|stage| matches!(stage, Stage::ToMove));
    let is_open = stage_is(|stage| !matches!(stage, Stage::Refuted | Stage::Solved));
    let hint = icon_button(icons::BULB, phrase("hint"), ask_for_hint)
        .enabled_if(can_hint())
        .shown_if(is_open);
    let is_refuted = || stage_is(|stage| matches!(stage, Stage::Refuted));
    let take_back = || with_attempt(|attempt| attempt.stage = Stage::Arriving);
    let retry = icon_button(icons::UNDO, phrase("puzzle-retry"), take_back())
        .shown_if(is_refuted())
        .prominent();
    // The help already lists these keys, for the same jobs in a game.
    let is_in_front = || in_state(Panel::CLOSED);
    app.add_key(key("H", ask_for_hint).enabled_if(can_hint().and_then(is_in_front())))
        .add_key(key("U Ctrl+Z", take_back()).enabled_if(is_refuted().and_then(is_in_front())));
    let is_day_solved = |attempt: Option<Res<Attempt>>, progress: Res<Progress>| {
        attempt
            .and_then(|attempt| attempt.counted_day())
            .is_some_and(|day| progress.on(day).solved)
    };
    let is_solved = || stage_is(|stage| matches!(stage, Stage::Solved));
    let share = button(
        Caption::from(ButtonLabel::with_icon(icons::SHARE, phrase("share")))
            .named(phrase("share-result")),
        share,
    )
    .fitted()
    .shown_if(is_day_solved.and_then(resource_exists::<ShareOverride>))
    .prominent_if(is_solved());
    let another = with_attempt(|attempt| attempt.another(seed_from_clock(0) as u32));
    // It is not offered while the day's own puzzle is unsolved, since it would take that away.
    let is_extra = |attempt: Option<Res<Attempt>>| attempt.is_some_and(|open| open.extra.is_some());
    let another = icon_button(icons::NEW, phrase("another"), another)
        .shown_if(is_day_solved.or_else(is_extra));
    let done = button(phrase("done"), leave).shown_if(resource_exists::<Attempt>);
    for button in [hint, retry, share, another] {
        app.add_button(button.at(Slot::LessonStep, width(60, 40)));
    }
    app.add_button(done.at(Slot::LessonDone, width(60, 40)));
}

/// Has the cards on the screen for as long as a puzzle is on the board.
fn keep_cards(
    mut commands: Commands,
    history: Res<History>,
    cards: Query<Entity, With<PuzzleCard>>,
) {
    match (is_on_board(&history), cards.is_empty()) {
        (true, true) => spawn_cards(&mut commands),
        (false, false) => cards
            .iter()
            .for_each(|card| commands.entity(card).despawn()),
        _ => {}
    }
}

fn spawn_cards(commands: &mut Commands) {
    for (grow, kind) in [
        (1.2, words::CardKind::Date),
        (0.8, words::CardKind::Streak),
        (1.0, words::CardKind::Solved),
    ] {
        let caption = move |attempt: Option<Res<Attempt>>,
                            progress: Res<Progress>,
                            clock: Res<Clock>,
                            layout: Res<Layout>,
                            language: Res<Words>| {
            let Some(attempt) = attempt else {
                return Phrase::default().into();
            };
            let [title, value] = words::card(kind, &attempt, &progress, &clock);
            let card = Card {
                title: title.clone(),
                title_color: ThemeColor::Muted,
                number: language.say(&value),
                is_tall: layout.score_height >= 52.0,
            };
            Caption::new(CaptionKind::Card(card), setting(title, value))
        };
        commands.spawn((readout(grow, caption), PuzzleCard, Slot::LessonHeader));
    }
}

fn show_advice(
    attempt: Res<Attempt>,
    board: Res<Board>,
    progress: Res<Progress>,
    language: Res<Words>,
    mut advice: ResMut<Advice>,
) {
    advice.set_if_neq(words::advice(
        &language,
        &attempt,
        board.as_position(),
        &progress,
    ));
}

/// Makes Share copy the day's result, and not the position, which could give the answer away.
fn offer_line_to_share(
    attempt: Option<Res<Attempt>>,
    progress: Res<Progress>,
    clock: Res<Clock>,
    address: Option<Res<PageAddress>>,
    language: Res<Words>,
    mut shared: If<ResMut<ShareOverride>>,
) {
    shared.link = attempt.map(|attempt| {
        let address = address.as_ref().map_or("", |address| &address.0);
        ClipboardRequest::CopyLink {
            link: words::line_to_share(&language, attempt.day, &progress, &clock, address),
            notice: phrase("puzzle-copied"),
        }
    });
}
