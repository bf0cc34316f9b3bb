//! The review's screen: its buttons, and stepping through the finished game.

mod refutation;
mod reviewer;
mod strip;
#[cfg(test)]
mod tests;

use bevy::{prelude::*, window::RequestRedraw};

use super::{OpponentStep, thinker::Thinker, words};
use crate::view::{Advice, Review, controls::is_players_own};
use crate::{game::History, prelude::*, ui::*};
use reviewer::Reviewer;

/// In a column at least this wide, the Try again button has room for its longest label.
const WIDE_COLUMN: f32 = 500.0;

pub(super) fn plugin(app: &mut App) {
    let review = (
        drop_review.run_if(resource_changed::<Board>.and_then(in_state(Review::Open))),
        think.run_if(resource_exists::<Reviewer>),
    );
    let open = super::advice_button(icons::LENS, phrase("review"));
    let open = open.shown_if(in_state(GameState::GameOver));
    let step = |press: Res<KeyPress>| press.arrow().map_or(0, |(right, _)| right);
    let arrows = key("Arrows", step.pipe(step_review)).repeats();
    let is_in_front = || in_state(Review::Open).and_then(in_state(Panel::CLOSED));
    app.init_resource::<ShowsValues>()
        .add_plugins(strip::plugin)
        .add_button(open.at(Slot::HintOrReview, width(52, 25)))
        .add_key(arrows.enabled_if(is_in_front()))
        .add_key(key("Esc Ctrl+Esc", leave).enabled_if(is_in_front()))
        .add_systems(OnEnter(Review::Open), (open_review, spawn_buttons))
        .add_systems(OnExit(Review::Open), close_review)
        .add_systems(Update, review.chain().in_set(OpponentStep::Review));
}

/// Whether the Values button is on. The choice is kept from one review to the next.
#[derive(Resource, Default)]
struct ShowsValues(bool);

fn open_review(
    mut commands: Commands,
    board: Res<Board>,
    history: Res<History>,
    mut thinker: ResMut<Thinker>,
) {
    let reviewer = Reviewer::new(&mut thinker, board.position(), history.players());
    commands.insert_resource(reviewer);
}

/// Makes a button's condition. The `Reviewer` is optional, as the buttons outlast it by a frame.
fn review_is(test: fn(&Reviewer) -> bool) -> impl Fn(Option<Res<Reviewer>>) -> bool {
    move |reviewer| reviewer.is_some_and(|reviewer| test(&reviewer))
}

/// Makes a button's action, which does nothing once the `Reviewer` is gone.
fn with_reviewer(action: impl Fn(&mut Reviewer)) -> impl Fn(Option<ResMut<Reviewer>>) {
    move |reviewer| _ = reviewer.map(|mut reviewer| action(&mut reviewer))
}

fn spawn_buttons(mut commands: Commands) {
    let toggle = |mut shows: ResMut<ShowsValues>| shows.0 = !shows.0;
    let back = button(
        phrase("review-back"),
        with_reviewer(|reviewer| reviewer.step_by(-1)),
    )
    .enabled_if(review_is(|reviewer| reviewer.step > 0));
    let next = button(
        phrase("review-next"),
        with_reviewer(|reviewer| reviewer.step_by(1)),
    )
    .enabled_if(review_is(Reviewer::has_next));
    let values = button(phrase("values"), toggle).checked_if(|shows: Res<ShowsValues>| shows.0);
    let why = button(phrase("why"), with_reviewer(Reviewer::toggle_refutation))
        .enabled_if(review_is(Reviewer::can_refute))
        .checked_if(review_is(Reviewer::shows_refutation));
    for button in [back, next, values, why] {
        let place = (Slot::ReviewStep, width(44, 30));
        commands.spawn((button.fitted(), place, DespawnOnExit(Review::Open)));
    }
    let done = (
        button(phrase("done"), leave),
        Slot::ReviewDone,
        width(44, 30),
    );
    commands.spawn((done, DespawnOnExit(Review::Open)));

    let caption = |layout: Res<Layout>| {
        let whole = phrase("try-again-from-here");
        let words = match layout.column.width() {
            WIDE_COLUMN.. => whole.clone(),
            _ if layout.has_two_rows => phrase("try-again"),
            _ => phrase("try-again-folded"),
        };
        Caption::words(words, whole)
    };
    let size = responsive(|layout, node| {
        node.flex_basis = match layout.column.width() {
            WIDE_COLUMN.. => px(150),
            _ if layout.has_two_rows => percent(30),
            _ => px(44),
        };
    });
    let retry = button(Phrase::default(), try_again).caption_from(caption);
    let retry = retry.shown_if(is_players_own);
    let place = (Slot::ReviewAction, size);
    commands.spawn((retry, place, DespawnOnExit(Review::Open)));
}

fn leave(mut commands: Commands) {
    commands.set_state(Review::Closed);
}

fn try_again(mut commands: Commands, reviewer: Option<Res<Reviewer>>) {
    if let Some(reviewer) = reviewer {
        commands.write_message(GameCommand::TryAgain(reviewer.moves_to_keep()));
    }
}

pub(super) fn step_review(In(by): In<i8>, reviewer: Option<ResMut<Reviewer>>) {
    if let Some(mut reviewer) = reviewer.filter(|_| by != 0) {
        reviewer.step_by(by);
    }
}

/// Ends the review when another game, even a finished one, replaces this one. The `Reviewer` is
/// removed at once, because the state changes only in the next frame.
fn drop_review(mut commands: Commands) {
    commands.remove_resource::<Reviewer>();
    commands.set_state(Review::Closed);
}

fn close_review(mut commands: Commands, mut advice: ResMut<Advice>) {
    commands.remove_resource::<Reviewer>();
    // Only the review's own advice is cleared, since other advice may be about the next game.
    if advice.position.is_some() {
        *advice = Advice::default();
    }
}

fn think(
    shows_values: Res<ShowsValues>,
    language: Res<Words>,
    mut reviewer: ResMut<Reviewer>,
    mut thinker: ResMut<Thinker>,
    mut advice: ResMut<Advice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let untracked = reviewer.bypass_change_detection();
    if untracked.update(&mut thinker, shows_values.0) {
        reviewer.set_changed();
    }
    if reviewer.is_changed() || shows_values.is_changed() || language.is_changed() {
        advice.set_if_neq(reviewer.advice(&language, shows_values.0));
        redraw.write(RequestRedraw);
    }
}
