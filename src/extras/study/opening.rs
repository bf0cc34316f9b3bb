//! The ways into a review, and what ends one.

use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::prelude::*;

use super::{StudyStep, reviewer::Reviewer};
use crate::extras::opponent::thinker::Thinker;
use crate::view::{Advice, OpenToTries, Review};
use crate::{game::History, prelude::*, ui::*};

pub(super) fn plugin(app: &mut App) {
    let has_ended_early = |history: Res<History>| history.game().early_end.is_some();
    let is_over = || in_state(GameState::GameOver).or_else(has_ended_early);
    let after_the_end = icon_button(icons::LENS, phrase("review"), start_review)
        .key("H", phrase("keys-hint"))
        .map_key(|key| key.listed_after("Ctrl+Y"))
        .shown_if(is_over().and_then(can_review));
    // The row under the board is full while a game goes on, so this button is beside the note.
    let is_offered =
        |opened: Res<JustOpened>, advice: Res<Advice>| opened.0 && advice.text.is_none();
    let is_offered = is_offered.and_then(not(is_over()));
    let offer = button(phrase("review"), start_review).shown_if(is_offered.and_then(can_review));
    let at_any_time = key("V", start_review)
        .help(phrase("keys-review"))
        .listed_after("H");
    let at_any_time = at_any_time.enabled_if(can_review.and_then(in_state(Panel::CLOSED)));
    let has_ended = resource_changed::<Board>.or_eager(not(can_review));
    let drop = drop_review.run_if(has_ended.and_then(in_state(Review::Open)));
    app.init_resource::<JustOpened>()
        .init_resource::<WantedValues>()
        .add_button(after_the_end.at(Slot::HintOrReview, width(52, 25)))
        .add_button(offer.at(Slot::Offer, offer_width()))
        .add_key(at_any_time)
        .add_systems(OnEnter(Review::Open), open_review)
        .add_systems(OnExit(Review::Open), close_review)
        .add_systems(Update, (drop, notice_opened_game).in_set(StudyStep::Close));
}

/// Whether the game on the board was pasted or picked from the list, and nobody has moved since.
#[derive(Resource, Default)]
struct JustOpened(bool);

/// Whether the Values button was on when the last review closed.
#[derive(Resource, Default)]
struct WantedValues(bool);

fn can_review(board: Res<Board>, history: Res<History>) -> bool {
    history.allows().review && !board.moves().is_empty()
}

pub(super) fn start_review(mut commands: Commands) {
    commands.set_state_if_neq(Review::Open);
}

pub(super) fn leave_review(mut commands: Commands) {
    commands.set_state_if_neq(Review::Closed);
}

fn notice_opened_game(
    mut set: MessageReader<PositionSet>,
    mut placed: MessageReader<MarkPlaced>,
    history: Res<History>,
    mut opened: ResMut<JustOpened>,
    mut was_controlled: Local<bool>,
) {
    // A game that an extra puts on the board, or gives back, was not opened by the player.
    let is_controlled = history.control().is_some();
    if set.read().any(|set| set.cause == Cause::Load) {
        opened.0 = !is_controlled && !*was_controlled;
    }
    *was_controlled = is_controlled;
    for placed in placed.read() {
        opened.0 &= !history.players().is_human(placed.mark);
    }
}

fn open_review(
    mut commands: Commands,
    board: Res<Board>,
    history: Res<History>,
    values: Res<WantedValues>,
    focus: Res<InputFocus>,
    cells: Query<(), With<BoardCell>>,
    mut is_focus_visible: ResMut<InputFocusVisible>,
    mut thinker: ResMut<Thinker>,
) {
    let mut reviewer = Reviewer::new(&mut thinker, board.position(), history.players());
    reviewer.wants_values = values.0;
    commands.insert_resource(reviewer);
    // The arrows step through the game only while the cursor is off the board.
    if focus.get().is_some_and(|entity| cells.contains(entity)) {
        is_focus_visible.0 = false;
    }
}

/// Ends the review when its game is changed or replaced. That is done at once, because the state
/// changes only in the next frame.
fn drop_review(mut commands: Commands) {
    commands.run_system_cached(close_review);
    commands.set_state(Review::Closed);
}

fn close_review(
    mut commands: Commands,
    reviewer: Option<Res<Reviewer>>,
    mut values: ResMut<WantedValues>,
    mut tries: ResMut<OpenToTries>,
    mut advice: ResMut<Advice>,
) {
    let Some(reviewer) = reviewer else { return };
    values.0 = reviewer.wants_values;
    tries.0 = None;
    commands.remove_resource::<Reviewer>();
    // Only the review's own advice is cleared, since other advice may be about the next game.
    if advice.position.is_some() {
        *advice = Advice::default();
    }
}
