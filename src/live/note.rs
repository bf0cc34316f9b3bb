//! The line under the status in a live game.

use bevy::prelude::*;

use super::session::{Live, LiveStep};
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
    let is_news = note.set_if_neq(LiveNote(live.and_then(|it| sentence(&it))));
    // An old notice would hide this news, and in a review only a notice can show it.
    if is_news && !notice.is_changed() && !notice.is_until_saved {
        let is_reviewing = review.is_some_and(|it| *it == Review::Open);
        let text = note.0.clone().filter(|_| is_reviewing);
        notice.set_if_neq(Notice { text, ..default() });
    }
}

/// The most pressing thing. At a quiet end there is none, and the note is that of any game.
fn sentence(
    Live {
        party, connection, ..
    }: &Live,
) -> Option<String> {
    let table = party.table();
    let is_over = table.game.outcome().is_some();
    let seat = match (party.leaver(), connection.fault(), party.seat()) {
        _ if party.has_left() => return Some(words::YOU_HAVE_LEFT.into()),
        (Some(_), _, Some(_)) => return Some(words::FRIEND_HAS_LEFT.into()),
        (Some(leaver), ..) => return Some(words::has_left(table.mark_of(leaver))),
        (_, Some(status), _) => return Some(words::connection_is_down(status)),
        _ if party.is_outdated => return Some(words::FRIEND_IS_NEWER.into()),
        _ if party.is_applying() => return Some(words::JOINING.into()),
        (.., seat) => seat,
    };
    let Some(seat) = seat else {
        return Some(words::WATCHING.into());
    };
    let has_asked = party.pair.wishes(seat).asks;
    let sentence = match is_over {
        _ if party.pair.guest().is_none() => words::YET_TO_JOIN,
        true if party.is_asked() => words::ASKS_FOR_REMATCH,
        true if has_asked => words::ASKED_FOR_REMATCH,
        true => return None,
        false if party.is_asked() => words::ASKS_TO_TAKE_BACK,
        false if has_asked && party.pair.wishes(seat.other()).refuses => words::MOVE_STANDS,
        false if has_asked => words::ASKED_TO_TAKE_BACK,
        false if !party.pair.is_seat_given() && table.game.turn() == Mark::X => {
            words::YET_TO_ANSWER
        }
        false => return Some(play_on(&table.game, table.mark_of(seat))),
    };
    Some(sentence.into())
}

/// Until the player's first move it has the goal, since a guest has not chosen the board.
fn play_on(game: &Position, own: Mark) -> String {
    let is_new =
        game.moves().len() <= usize::from(own == Mark::O) && game.rules() != Rules::CLASSIC;
    let goal = is_new.then(|| words::goal(game.rules()));
    let next = words::what_is_next(game).filter(|_| game.turn() == own);
    let turn = [words::whose_turn(game.turn(), own)].into_iter();
    Vec::from_iter(turn.chain(goal.or(next))).join(" ")
}
