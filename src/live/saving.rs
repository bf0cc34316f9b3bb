//! The followed games and the saved ones keep each other up to date. Two windows of one player
//! agree in this way, and so also while the relay is down.

use bevy::prelude::*;

use super::board::control_of;
use super::followed::FollowedGame;
use super::joining::put_aside;
use super::party::Heard;
use super::saved::{LiveGames, SavedLive};
use super::session::{FollowedGames, LiveStep};
use crate::game::session::{Game, Request};
use crate::platform::page;

pub(super) fn plugin(app: &mut App) {
    let load = load.run_if(resource_changed::<LiveGames>);
    let save = (keep_finished_games, save, stop_following).chain();
    app.add_systems(Update, load.in_set(LiveStep::Load))
        .add_systems(Update, save.in_set(LiveStep::Save));
}

fn key_of(game: &FollowedGame) -> String {
    SavedLive::write_key(&game.party.key)
}

/// Only the games that have changed since the last run are read.
fn load(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut saved_games: ResMut<LiveGames>,
    mut followed: FollowedGames,
    mut known: Local<Vec<SavedLive>>,
) {
    let before = std::mem::replace(&mut *known, saved_games.games.clone());
    for saved in known.iter().filter(|saved| !before.contains(saved)) {
        let game = followed.iter_mut().find(|game| key_of(game) == saved.key);
        if let Some(game) = game {
            take_in(saved, game, time.elapsed());
        } else if (saved.unchecked_game()).is_some_and(|game| game.is_worth_following()) {
            followed.off_board.0.extend(saved.game());
        } else if saved.deleted {
            saved_games.forget(&saved.key);
        }
    }

    // Another window may have deleted a game, even the one on this window's board.
    let is_gone =
        |game: &FollowedGame| !game.is_unsaved && saved_games.get(&key_of(game)).is_none();
    followed.off_board.0.retain(|game| !is_gone(game));
    if let Some(live) = &mut followed.on_board {
        live.is_deleted |= is_gone(live);
        if live.is_deleted {
            commands.queue(put_aside);
        }
    }
}

fn take_in(saved: &SavedLive, game: &mut FollowedGame, now: std::time::Duration) {
    game.is_deleted |= saved.deleted;
    if game.party.is_looking && !saved.looking && game.party.seat().is_none() {
        game.join();
    }
    if saved.message != game.party.pair.write()
        && game.hear_directly(&saved.message, now) == Heard::UpToDate
    {
        game.played_at = saved.played_at;
    }
}

/// A rematch clears the table, so the game before it joins the list as a game of its own.
fn keep_finished_games(mut followed: FollowedGames, mut requests: MessageWriter<Request>) {
    for game in followed.iter_mut() {
        if let Some(party) = game.finished.take().filter(|party| party.seat().is_some()) {
            let table = party.table();
            let number = table.score.into_iter().fold(0, u32::wrapping_add);
            requests.write(Request::Keep(Game {
                id: party.invitation.game_id(Some(number)),
                played_at: game.played_at,
                ..control_of(&party, &table.game).game
            }));
        }
    }
}

fn save(mut followed: FollowedGames, mut saved_games: ResMut<LiveGames>) {
    for game in followed.iter_mut().filter(|game| game.is_unsaved) {
        game.is_unsaved = false;
        saved_games.keep(SavedLive::of(game));
        if game.is_on_board {
            let party = &game.party;
            saved_games.close(&party.invitation);
            if !party.has_left() {
                saved_games.open = Some(party.invitation.to_string());
            }
            page::show_in_address(&party.link().to_string());
        }
    }
}

/// A message that waits, such as a last receipt, is sent first.
fn stop_following(mut followed: FollowedGames, mut saved_games: ResMut<LiveGames>) {
    followed.off_board.0.retain(|game| {
        let has_unsent = game.outbox.is_waiting() && game.party.has_message() && !game.is_deleted;
        let stays = has_unsent || game.is_worth_following();
        if !stays && game.is_deleted {
            saved_games.forget(&key_of(game));
        }
        stays
    });
}
