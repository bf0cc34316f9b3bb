//! The line under the status in a live game.

use bevy::prelude::*;

use super::{LiveGame, LiveStep, Receipt, Seat};
use crate::language::{Phrase, phrase, sentences};
use crate::rules::{Mark, Position, Rules};
use crate::ui::Notice;
use crate::view::{ExtraNote, Review, view_of, words};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_note.in_set(LiveStep::Show));
}

pub(super) fn update_note(
    live: Option<Res<LiveGame>>,
    mut note: ResMut<ExtraNote>,
    mut notice: ResMut<Notice>,
    review: Res<State<Review>>,
) {
    let has_changed = note.set_if_neq(ExtraNote(live.and_then(|live| sentence(&live))));
    // An old notice would hide the new note, and in a review only a notice can show it.
    if has_changed && !notice.is_changed() && !notice.is_warning {
        let text = note.0.clone().filter(|_| *review == Review::Open);
        notice.set_if_neq(Notice { text, ..default() });
    }
}

/// The most important thing to tell the player. With `None`, the game's usual note is shown.
fn sentence(live: &LiveGame) -> Option<Phrase> {
    let player = &live.player;
    let series = player.series();
    let sentence = match (player.leaver(), live.error, player.seat()) {
        _ if player.has_left() => phrase("you-have-left"),
        (Some(_), _, Some(_)) => phrase("friend-has-left"),
        (Some(leaver), ..) => phrase("player-has-left").with("mark", series.mark_of(leaver)),
        (_, Some(error), _) => error.message(),
        _ if player.is_outdated => phrase("friend-is-newer"),
        _ if player.is_joining() => phrase("joining"),
        _ if player.has_free_seat() => match player.pair.seating() {
            0 => with_advice(phrase("invited"), &series.game, Mark::O),
            _ => with_advice(phrase("seat-is-free"), &series.game, Mark::O),
        },
        (.., None) => phrase("watching"),
        _ if player.pair.guest().is_none() => phrase("yet-to-join"),
        (.., Some(seat)) if player.is_over() => after_the_end(live, seat)?,
        (.., Some(seat)) => during_the_game(live, seat),
    };
    Some(sentence)
}

fn after_the_end(live: &LiveGame, seat: Seat) -> Option<Phrase> {
    let player = &live.player;
    let [own, friends] = [seat, seat.other()].map(|seat| player.pair.flags(seat));
    Some(match () {
        _ if player.is_asked() => phrase("asks-for-rematch"),
        _ if is_undelivered(live) => phrase("not-reached-yet"),
        _ if player.is_asking() => phrase("asked-for-rematch"),
        _ if own.is_asking() => phrase("rematch-declined"),
        _ if friends.is_asking() => phrase("you-declined"),
        _ if friends.asks => phrase("rematch-withdrawn"),
        _ if own.resigned == Some(seat) => phrase("you-have-resigned"),
        _ if own.resigned.is_some() => phrase("friend-has-resigned"),
        _ => return None,
    })
}

fn during_the_game(live: &LiveGame, seat: Seat) -> Phrase {
    let player = &live.player;
    let game = &player.series().game;
    let own = player.series().mark_of(seat);
    match has_friend_seen_our_move(live, seat) {
        _ if player.is_asked() => phrase("asks-to-take-back"),
        _ if player.is_asking() => phrase("asked-to-take-back"),
        _ if player.pair.flags(seat).asks => phrase("move-stands"),
        _ if !player.pair.is_seat_given() && game.turn() == Mark::X => phrase("yet-to-answer"),
        Some(true) => phrase("move-is-seen"),
        Some(false) => phrase("move-is-unseen"),
        None => with_advice(whose_turn(game.turn(), own), game, own),
    }
}

fn whose_turn(turn: Mark, own: Mark) -> Phrase {
    let whose_turn = match turn == own {
        true => phrase("your-turn"),
        false => phrase("friends-turn"),
    };
    sentences([whose_turn, words::you_are(own)])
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
fn with_advice(sentence: Phrase, game: &Position, own: Mark) -> Phrase {
    let rules = game.rules();
    let is_new = game.moves().len() <= usize::from(own == Mark::O) && rules != Rules::CLASSIC;
    let view = view_of(rules);
    let goal = is_new.then(|| view.goal(rules));
    let next = view.what_is_next(game).filter(|_| game.turn() == own);
    sentences([sentence].into_iter().chain(goal.or(next)))
}
