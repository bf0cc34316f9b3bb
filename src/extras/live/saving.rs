//! Keeps the followed games and the saved ones in step. This is also how two windows of one player
//! stay in agreement, even while the relay is down.

use bevy::prelude::*;

use super::{FollowedGame, FollowedGames, LiveStep, MessageStatus, SavedSeat, SavedSeats, page};
use super::{board::control_of, joining::put_aside};
use crate::game::session::{Game, Request};

pub(super) fn plugin(app: &mut App) {
    let load = load.run_if(resource_changed::<SavedSeats>);
    let save = (keep_finished_games, save, stop_following).chain();
    app.add_systems(Update, load.in_set(LiveStep::Load))
        .add_systems(Update, save.in_set(LiveStep::Save));
}

/// Only the games that have changed since the last run are read.
fn load(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut seats: ResMut<SavedSeats>,
    mut followed: FollowedGames,
    mut known: Local<Vec<SavedSeat>>,
) {
    let before = std::mem::replace(&mut *known, seats.games.clone());
    for saved in known.iter().filter(|saved| !before.contains(saved)) {
        let is_this_seat = |game: &&mut FollowedGame| game.save_key() == saved.key;
        let game = followed.iter_mut().find(is_this_seat);
        if let Some(game) = game {
            merge_saved(saved, game, time.elapsed());
        } else if (saved.unchecked_game()).is_some_and(|game| game.is_worth_following()) {
            followed.off_board.0.extend(saved.game());
        } else if saved.deleted {
            seats.forget(&saved.key);
        }
    }

    // Another window may have deleted a game, even the one on this window's board.
    let is_gone = |game: &FollowedGame| !game.is_unsaved && seats.get(&game.save_key()).is_none();
    followed.off_board.0.retain(|game| !is_gone(game));
    if let Some(live) = &mut followed.on_board {
        live.is_deleted |= is_gone(live);
        if live.is_deleted {
            commands.queue(put_aside);
        }
    }
}

fn merge_saved(saved: &SavedSeat, game: &mut FollowedGame, now: std::time::Duration) {
    game.is_deleted |= saved.deleted;
    if game.player.is_looking && !saved.looking && game.player.seat().is_none() {
        game.join();
    }
    if saved.message != game.player.pair.write()
        && game.receive_directly(&saved.message, now) == MessageStatus::UpToDate
    {
        game.played_at = saved.played_at;
    }
}

/// A rematch clears the board, so the game before it joins the list as a game of its own.
fn keep_finished_games(mut followed: FollowedGames, mut requests: MessageWriter<Request>) {
    for game in followed.iter_mut() {
        let finished = game.finished.take();
        if let Some(player) = finished.filter(|player| player.seat().is_some()) {
            let series = player.series();
            let number = series.score.into_iter().fold(0, u32::wrapping_add);
            requests.write(Request::Keep(Game {
                id: player.invitation.game_id(Some(number)),
                played_at: game.played_at,
                ..control_of(&player, &series.game).game
            }));
        }
    }
}

fn save(mut followed: FollowedGames, mut seats: ResMut<SavedSeats>) {
    for game in followed.iter_mut().filter(|game| game.is_unsaved) {
        game.is_unsaved = false;
        seats.keep(SavedSeat::of(game));
        if game.is_on_board {
            let player = &game.player;
            seats.close(&player.invitation);
            if !player.has_left() {
                seats.open = Some(player.invitation.to_string());
            }
            page::show_in_address(&player.link().to_string());
        }
    }
}

/// Drops games that need no connection, once any waiting message, such as a receipt, is sent.
fn stop_following(mut followed: FollowedGames, mut seats: ResMut<SavedSeats>) {
    followed.off_board.0.retain(|game| {
        let stays = game.has_unsent() && !game.is_deleted || game.is_worth_following();
        if !stays && game.is_deleted {
            seats.forget(&game.save_key());
        }
        stays
    });
}
