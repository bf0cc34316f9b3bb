//! Live games in the list of the player's games.

use std::sync::Arc;

use bevy::prelude::*;

use super::board::control_of;
use super::joining::{delete, open};
use super::party::Party;
use super::saved::{LiveGames, SavedLive};
use super::session::LiveStep;
use crate::game::session::Game;
use crate::view::ui::your_games::{ExtraGame, ExtraGames};
use crate::view::{Callback, words};

pub(super) fn plugin(app: &mut App) {
    let list = list_games.run_if(resource_changed::<LiveGames>);
    app.init_resource::<ExtraGames>()
        .add_systems(Update, list.in_set(LiveStep::List));
}

/// A saved game, and what the list shows of it.
struct Listed {
    saved: SavedLive,
    has_seat: bool,
    entry: ExtraGame,
}

/// Only the games that have changed since the last run are read again.
fn list_games(games: Res<LiveGames>, mut extra: ResMut<ExtraGames>, mut known: Local<Vec<Listed>>) {
    let mut before = std::mem::take(&mut *known);
    for saved in games.games.iter().filter(|saved| !saved.deleted) {
        match before.iter().position(|listed| listed.saved == *saved) {
            Some(index) => known.push(before.swap_remove(index)),
            None => known.extend(read(saved)),
        }
    }
    extra.deleted_scores = games.deleted_scores.values().copied().collect();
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

fn read(saved: &SavedLive) -> Option<Listed> {
    let party = saved.unchecked_game()?.party;
    let table = party.table();
    let control = control_of(&party, &table.game);
    let has_friend = party.active_seat().is_some() && party.pair.guest().is_some();

    let [to_open, to_delete] = [(); 2].map(|()| party.invitation.clone());
    let entry = ExtraGame {
        standing: standing(&party),
        is_over: party.leaver().is_some() || party.is_over(),
        is_waiting: party.is_our_turn() || party.is_asked(),
        score: party.score(),
        warning: has_friend.then_some(words::DELETING_LEAVES),
        open: Callback::new(move |world: &mut World| open(world, &to_open)),
        delete: Callback::new(move |world: &mut World| delete(world, &to_delete)),
        game: Arc::new(Game {
            played_at: saved.played_at,
            ..control.game
        }),
    };
    Some(Listed {
        saved: saved.clone(),
        has_seat: party.seat().is_some(),
        entry,
    })
}

/// What there is to say in place of the result, or of whose turn it is.
fn standing(party: &Party) -> Option<&'static str> {
    match party.is_over() {
        true if party.is_asked() => Some(words::REMATCH_ASKED),
        false if party.is_asked() => Some(words::TAKE_BACK_ASKED),
        _ if party.leaver().is_some() => None,
        _ if party.has_free_seat() => Some(words::NOT_JOINED_YET),
        _ if party.pair.guest().is_none() => Some(words::NOBODY_JOINED_YET),
        _ => None,
    }
}
