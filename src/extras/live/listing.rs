//! Live games in the list of the player's games.

use std::sync::Arc;

use bevy::prelude::*;

use super::joining::{delete, open};
use super::{LiveStep, LocalPlayer, SavedSeat, SavedSeats, board::control_of};
use crate::language::{Phrase, phrase};
use crate::view::{ExtraGame, ExtraGames};
use crate::{game::session::Game, ui::Callback};

pub(super) fn plugin(app: &mut App) {
    let list = list.run_if(resource_changed::<SavedSeats>);
    app.add_systems(Update, list.in_set(LiveStep::List));
}

struct ListedGame {
    saved: SavedSeat,
    has_seat: bool,
    entry: ExtraGame,
}

/// Rebuilds the list's live games. Only those that have changed since the last run are parsed.
fn list(seats: Res<SavedSeats>, mut extra: ResMut<ExtraGames>, mut known: Local<Vec<ListedGame>>) {
    let mut before = std::mem::take(&mut *known);
    for saved in seats.games.iter().filter(|saved| !saved.deleted) {
        match before.iter().position(|listed| listed.saved == *saved) {
            Some(index) => known.push(before.swap_remove(index)),
            None => known.extend(read(saved)),
        }
    }
    extra.deleted_scores = seats.deleted_scores.values().copied().collect();
    // Two tabs may have a key each for one game. It is listed once, with the seat if there is one.
    extra.games.clear();
    for listed in &*known {
        let is_same = |entry: &ExtraGame| entry.game.id == listed.entry.game.id;
        match extra.games.iter().position(is_same) {
            Some(index) if listed.has_seat => extra.games[index] = listed.entry.clone(),
            Some(_) => {}
            None => extra.games.push(listed.entry.clone()),
        }
    }
}

fn read(saved: &SavedSeat) -> Option<ListedGame> {
    let player = saved.unchecked_game()?.player;
    let series = player.series();
    let control = control_of(&player, &series.game);
    let has_friend = player.active_seat().is_some() && player.pair.guest().is_some();

    let to_open = player.invitation.clone();
    let to_delete = player.invitation.clone();
    let entry = ExtraGame {
        standing: status_text(&player),
        is_over: player.leaver().is_some() || player.is_over(),
        is_waiting: player.is_our_turn() || player.is_asked(),
        score: player.score(),
        warning: has_friend.then_some(phrase("deleting-leaves")),
        open: Callback::new(move |world: &mut World| open(world, &to_open)),
        delete: Callback::new(move |world: &mut World| delete(world, &to_delete)),
        game: Arc::new(Game {
            played_at: saved.played_at,
            ..control.game
        }),
    };
    Some(ListedGame {
        saved: saved.clone(),
        has_seat: player.seat().is_some(),
        entry,
    })
}

/// The text to show in place of the result or of whose turn it is, if there is one.
fn status_text(player: &LocalPlayer) -> Option<Phrase> {
    match player.is_over() {
        true if player.is_asked() => Some(phrase("rematch-asked")),
        false if player.is_asked() => Some(phrase("take-back-asked")),
        _ if player.leaver().is_some() => None,
        _ if player.has_free_seat() => Some(phrase("not-joined-yet")),
        _ if player.pair.guest().is_none() => Some(phrase("nobody-joined-yet")),
        _ => None,
    }
}
