//! The line under the status in a live game.

use bevy::prelude::*;

use super::{LiveGame, LiveStep, Receipt, Seat, words};
use crate::rules::{Mark, Position, Rules};
use crate::ui::Notice;
use crate::view::{ExtraNote, Review, view_of};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_note.in_set(LiveStep::Show));
}

pub(super) fn update_note(
    live: Option<Res<LiveGame>>,
    mut note: ResMut<ExtraNote>,
    mut notice: ResMut<Notice>,
    review: Option<Res<State<Review>>>,
) {
    let has_changed = note.set_if_neq(ExtraNote(live.and_then(|live| sentence(&live))));
    // An old notice would hide the new note, and in a review only a notice can show it.
    if has_changed && !notice.is_changed() && !notice.is_warning {
        let is_reviewing = review.is_some_and(|review| *review == Review::Open);
        let text = note.0.clone().filter(|_| is_reviewing);
        notice.set_if_neq(Notice { text, ..default() });
    }
}

/// The most important thing to tell the player. With `None`, the game's usual note is shown.
fn sentence(live: &LiveGame) -> Option<String> {
    let player = &live.player;
    let series = player.series();
    let sentence = match (player.leaver(), live.error, player.seat()) {
        _ if player.has_left() => words::YOU_HAVE_LEFT.into(),
        (Some(_), _, Some(_)) => words::FRIEND_HAS_LEFT.into(),
        (Some(leaver), ..) => words::has_left(series.mark_of(leaver)),
        (_, Some(error), _) => error.to_string(),
        _ if player.is_outdated => words::FRIEND_IS_NEWER.into(),
        _ if player.is_joining() => words::JOINING.into(),
        _ if player.has_free_seat() => match player.pair.seating() {
            0 => with_advice(words::INVITED.into(), &series.game, Mark::O),
            _ => with_advice(words::SEAT_IS_FREE.into(), &series.game, Mark::O),
        },
        (.., None) => words::WATCHING.into(),
        _ if player.pair.guest().is_none() => words::YET_TO_JOIN.into(),
        (.., Some(seat)) if player.is_over() => after_the_end(live, seat)?.into(),
        (.., Some(seat)) => during_the_game(live, seat),
    };
    Some(sentence)
}

fn after_the_end(live: &LiveGame, seat: Seat) -> Option<&'static str> {
    let player = &live.player;
    let [own, friends] = [seat, seat.other()].map(|seat| player.pair.flags(seat));
    Some(match () {
        _ if player.is_asked() => words::ASKS_FOR_REMATCH,
        _ if is_undelivered(live) => words::NOT_REACHED_YET,
        _ if player.is_asking() => words::ASKED_FOR_REMATCH,
        _ if own.is_asking() => words::REMATCH_DECLINED,
        _ if friends.is_asking() => words::YOU_DECLINED,
        _ if friends.asks => words::REMATCH_WITHDRAWN,
        _ if own.resigned == Some(seat) => words::YOU_HAVE_RESIGNED,
        _ if own.resigned.is_some() => words::FRIEND_HAS_RESIGNED,
        _ => return None,
    })
}

fn during_the_game(live: &LiveGame, seat: Seat) -> String {
    let player = &live.player;
    let game = &player.series().game;
    let own = player.series().mark_of(seat);
    let sentence = match has_friend_seen_our_move(live, seat) {
        _ if player.is_asked() => words::ASKS_TO_TAKE_BACK,
        _ if player.is_asking() => words::ASKED_TO_TAKE_BACK,
        _ if player.pair.flags(seat).asks => words::MOVE_STANDS,
        _ if !player.pair.is_seat_given() && game.turn() == Mark::X => words::YET_TO_ANSWER,
        Some(true) => words::MOVE_IS_SEEN,
        Some(false) => words::MOVE_IS_UNSEEN,
        None => return with_advice(words::whose_turn(game.turn(), own), game, own),
    };
    sentence.into()
}

/// Returns `None` if no move of ours awaits a reply, or if it is too early to tell.
fn has_friend_seen_our_move(live: &LiveGame, seat: Seat) -> Option<bool> {
    let player = &live.player;
    if player.is_our_turn() || player.series().game.moves().is_empty() {
        return None;
    }
    match player.pair.receipt_for(seat) {
        Some(receipt) => Some(receipt == Receipt::Seen),
        None => is_undelivered(live).then_some(false),
    }
}

/// This is never true of a friend whose version sends no receipts, since we cannot know.
fn is_undelivered(live: &LiveGame) -> bool {
    live.player.friend_sends_receipts() && live.player.is_unconfirmed() && live.outbox.is_overdue()
}

/// Adds the goal until the player's first move, since a guest has not chosen the board.
fn with_advice(sentence: String, game: &Position, own: Mark) -> String {
    let rules = game.rules();
    let is_new = game.moves().len() <= usize::from(own == Mark::O) && rules != Rules::CLASSIC;
    let view = view_of(rules);
    let goal = is_new.then(|| view.goal(rules));
    let next = view.what_is_next(game).filter(|_| game.turn() == own);
    Vec::from_iter([sentence].into_iter().chain(goal.or(next))).join(" ")
}
