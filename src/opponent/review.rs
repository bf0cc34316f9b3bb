//! The review's screen: its buttons, and stepping through the finished game.

use bevy::{prelude::*, window::RequestRedraw};

use super::reviewer::Reviewer;
use super::shared::{Opponent, OpponentStep};
use crate::game::{Board, GameState, History};
use crate::view::ui::{Area, Slot, button, width};
use crate::view::{Advice, Review, words};

pub(super) fn plugin(app: &mut App) {
    let review = (
        drop_review.run_if(resource_changed::<Board>.and_then(in_state(Review::Open))),
        think.run_if(resource_exists::<Reviewer>),
    );
    app.init_resource::<ShowsValues>()
        .add_systems(OnEnter(GameState::GameOver), spawn_review_button)
        .add_systems(OnEnter(Review::Open), open_review)
        .add_systems(OnExit(Review::Open), close_review)
        .add_systems(Update, review.chain().in_set(OpponentStep::Review));
}

/// It lasts from one review to the next.
#[derive(Resource, Default)]
struct ShowsValues(bool);

fn spawn_review_button(mut commands: Commands) {
    let open = |mut commands: Commands| commands.set_state_if_neq(Review::Open);
    commands.spawn((
        button(words::REVIEW, open),
        (Slot(Area::Controls, 70), width(52, 25)),
        DespawnOnExit(GameState::GameOver),
    ));
}

fn open_review(mut commands: Commands, board: Res<Board>, opponent: Res<Opponent>) {
    commands.insert_resource(Reviewer::new(&opponent.engine, board.position()));
    let last = board.moves().len();
    let step = |by| move |mut commands: Commands| commands.run_system_cached_with(step_review, by);
    let is_not_at = |end| move |advice: Res<Advice>| advice.step != Some(end);
    let toggle = |mut shows: ResMut<ShowsValues>| shows.0 = !shows.0;
    let close = |mut commands: Commands| commands.set_state(Review::Closed);
    let back = button(words::BACK, step(-1)).enabled_if(is_not_at(0));
    let next = button(words::NEXT, step(1)).enabled_if(is_not_at(last));
    let values = button(words::VALUES, toggle).checked_if(|it: Res<ShowsValues>| it.0);
    let done = button(words::DONE, close);
    for (button, slot, sideways) in [
        (back, 10, 25),
        (next, 20, 25),
        (values, 30, 25),
        (done, 90, 55),
    ] {
        let place = (Slot(Area::Review, slot), width(44, sideways));
        commands.spawn((button, place, DespawnOnExit(Review::Open)));
    }
}

pub(crate) fn step_review(In(by): In<i8>, reviewer: Option<ResMut<Reviewer>>) {
    if let Some(mut reviewer) = reviewer {
        reviewer.step_by(by);
    }
}

/// Another game is on the board, though it may be a finished one too. The state ends a frame later.
fn drop_review(mut commands: Commands) {
    commands.remove_resource::<Reviewer>();
    commands.set_state(Review::Closed);
}

fn close_review(mut commands: Commands, mut advice: ResMut<Advice>) {
    commands.remove_resource::<Reviewer>();
    // By now the advice may be about the next game.
    if advice.step.is_some() {
        *advice = Advice::default();
    }
}

fn think(
    history: Res<History>,
    shows_values: Res<ShowsValues>,
    mut reviewer: ResMut<Reviewer>,
    opponent: Res<Opponent>,
    mut advice: ResMut<Advice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let has_news = reviewer.is_changed() || shows_values.is_changed();
    if reviewer.work(&opponent.engine, shows_values.0, history.players()) || has_news {
        advice.set_if_neq(reviewer.advice(shows_values.0));
        redraw.write(RequestRedraw);
    }
}
