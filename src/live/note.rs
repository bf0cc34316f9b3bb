//! The line under the status in a live game.

use bevy::prelude::*;

use super::session::{Live, LiveStep};
use super::statement::Receipt;
use super::table::Seat;
use crate::rules::{Mark, Position, Rules};
use crate::view::{LiveNote, Notice, Review, words};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tell.in_set(LiveStep::Tell));
}

pub(super) fn tell(
    live: Option<Res<Live>>,
    mut note: ResMut<LiveNote>,
    mut notice: ResMut<Notice>,
    review: Option<Res<State<Review>>>,
) {
    let is_news = note.set_if_neq(LiveNote(live.and_then(|live| sentence(&live))));
    // An old notice would hide this news, and in a review only a notice can show it.
    if is_news && !notice.is_changed() && !notice.is_until_saved {
        let is_reviewing = review.is_some_and(|review| *review == Review::Open);
        let text = note.0.clone().filter(|_| is_reviewing);
        notice.set_if_neq(Notice { text, ..default() });
    }
}

/// The most pressing thing. At a quiet end there is none, and the note is that of any game.
fn sentence(live: &Live) -> Option<String> {
    let party = &live.party;
    let table = party.table();
    let sentence = match (party.leaver(), live.fault, party.seat()) {
        _ if party.has_left() => words::YOU_HAVE_LEFT.into(),
        (Some(_), _, Some(_)) => words::FRIEND_HAS_LEFT.into(),
        (Some(leaver), ..) => words::has_left(table.mark_of(leaver)),
        (_, Some(fault), _) => fault.sentence(),
        _ if party.is_outdated => words::FRIEND_IS_NEWER.into(),
        _ if party.is_applying() => words::JOINING.into(),
        _ if party.has_free_seat() => {
            let is_freed = party.pair.seating() > 0;
            let invitation = if is_freed {
                words::SEAT_IS_FREE
            } else {
                words::INVITED
            };
            with_advice(invitation.into(), &table.game, Mark::O)
        }
        (.., None) => words::WATCHING.into(),
        _ if party.pair.guest().is_none() => words::YET_TO_JOIN.into(),
        (.., Some(seat)) if party.is_over() => after_the_end(live, seat)?.into(),
        (.., Some(seat)) => during_the_game(live, seat),
    };
    Some(sentence)
}

fn after_the_end(live: &Live, seat: Seat) -> Option<&'static str> {
    let party = &live.party;
    let [own, friends] = [seat, seat.other()].map(|seat| party.pair.wishes(seat));
    Some(match () {
        _ if party.is_asked() => words::ASKS_FOR_REMATCH,
        _ if is_undelivered(live) => words::NOT_REACHED_YET,
        _ if party.is_asking() => words::ASKED_FOR_REMATCH,
        _ if own.is_asking() => words::REMATCH_DECLINED,
        _ if friends.is_asking() => words::YOU_DECLINED,
        _ if friends.asks => words::REMATCH_WITHDRAWN,
        _ if own.resigned == Some(seat) => words::YOU_HAVE_RESIGNED,
        _ if own.resigned.is_some() => words::FRIEND_HAS_RESIGNED,
        _ => return None,
    })
}

fn during_the_game(live: &Live, seat: Seat) -> String {
    let party = &live.party;
    let (game, own) = (&party.table().game, party.table().mark_of(seat));
    let sentence = match has_friend_seen_our_move(live, seat) {
        _ if party.is_asked() => words::ASKS_TO_TAKE_BACK,
        _ if party.is_asking() => words::ASKED_TO_TAKE_BACK,
        _ if party.pair.wishes(seat).asks => words::MOVE_STANDS,
        _ if !party.pair.is_seat_given() && game.turn() == Mark::X => words::YET_TO_ANSWER,
        Some(true) => words::MOVE_IS_SEEN,
        Some(false) => words::MOVE_IS_UNSEEN,
        None => return with_advice(words::whose_turn(game.turn(), own), game, own),
    };
    sentence.into()
}

/// It is `None` if no move of ours awaits an answer, or if it is too early to tell.
fn has_friend_seen_our_move(live: &Live, seat: Seat) -> Option<bool> {
    let party = &live.party;
    if party.is_our_turn() || party.table().game.moves().is_empty() {
        return None;
    }
    match party.pair.receipt_for(seat) {
        Some(receipt) => Some(receipt == Receipt::Seen),
        None => is_undelivered(live).then_some(false),
    }
}

/// A friend whose version sends no receipts may have our message all the same.
fn is_undelivered(live: &Live) -> bool {
    live.party.friend_sends_receipts() && live.party.is_owing() && live.outbox.is_overdue()
}

/// Until the player's first move it adds the goal, since a guest has not chosen the board.
fn with_advice(sentence: String, game: &Position, own: Mark) -> String {
    let is_new =
        game.moves().len() <= usize::from(own == Mark::O) && game.rules() != Rules::CLASSIC;
    let goal = is_new.then(|| words::goal(game.rules()));
    let next = words::what_is_next(game).filter(|_| game.turn() == own);
    Vec::from_iter([sentence].into_iter().chain(goal.or(next))).join(" ")
}
