//! Receives the games' messages at the start of a frame, and sends them at its end.

use std::cmp::Reverse;

use bevy::window::{RequestRedraw, WindowOccluded};
use bevy::{prelude::*, winit::EventLoopProxyWrapper};

use super::page::{self, AnotherTabListens};
use super::wire::{Wire, WireRequest};
use super::{FollowedGame, FollowedGames, LiveStep, Relay, connection::RelayConnection};
use crate::platform::waker;

/// This limit keeps a flood of messages from delaying a frame.
const REPORTS_PER_FRAME: usize = 16;

pub(super) fn plugin(app: &mut App) {
    let send = (give_receipts, connect, send).chain();
    app.init_resource::<Relays>()
        .add_message::<WindowOccluded>()
        .add_systems(Update, receive.in_set(LiveStep::Receive))
        .add_systems(Update, send.in_set(LiveStep::Send));
}

/// Each relay on which a game is followed.
#[derive(Resource, Default)]
struct Relays(Vec<OpenRelay>);

struct OpenRelay {
    connection: RelayConnection,
    wire: Wire,
}

/// Returns the games on this relay: first the one on the board, then those that are being played or
/// have an unconfirmed message, then the rest. Within each group the newest come first.
fn games_on<'a>(relay: &Relay, games: &'a mut FollowedGames) -> Vec<&'a mut FollowedGame> {
    let is_on_relay = |game: &&mut FollowedGame| game.player.invitation.relay == *relay;
    let mut games = Vec::from_iter(games.iter_mut().filter(is_on_relay));
    games.sort_by_cached_key(|game| {
        let is_open = game.player.is_playing() || game.player.is_unconfirmed();
        Reverse((game.is_on_board, is_open, game.played_at))
    });
    games
}

fn receive(
    time: Res<Time<Real>>,
    mut relays: ResMut<Relays>,
    mut games: FollowedGames,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for OpenRelay { connection, wire } in &mut relays.0 {
        let mut games = games_on(&connection.relay, &mut games);
        let reports = std::iter::from_fn(|| wire.next_report());
        let reports = Vec::from_iter(reports.take(REPORTS_PER_FRAME));
        if reports.len() == REPORTS_PER_FRAME {
            redraw.write(RequestRedraw);
        }
        for report in reports {
            connection.handle(report, &mut games, time.elapsed());
        }
    }
}

fn give_receipts(
    time: Res<Time<Real>>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut is_hidden: Local<bool>,
    mut games: FollowedGames,
) {
    if let Some(occlusion) = occlusions.read().last() {
        *is_hidden = occlusion.occluded;
    }
    // A page that was loaded while hidden gets no `WindowOccluded` message.
    let is_visible = !*is_hidden && !page::is_hidden();
    for game in games.iter_mut() {
        game.confirm(is_visible, time.elapsed());
    }
}

/// Opens a wire to each relay that has a game, and closes the others. A tab in which the player
/// does something takes over from the one that was listening.
fn connect(
    mut relays: ResMut<Relays>,
    mut games: FollowedGames,
    mut another_tab_listens: ResMut<AnotherTabListens>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
) {
    let has_opened_game = games.on_board.as_ref().is_some_and(ResMut::is_added);
    if has_opened_game || games.iter_mut().any(|game| game.outbox.is_urgent) {
        another_tab_listens.0 = false;
    }
    let games = Vec::from_iter(games.iter_mut().filter(|_| !another_tab_listens.0));
    relays.0.retain(|open| {
        let mut players = games.iter().map(|game| &game.player);
        players.any(|player| player.invitation.relay == open.connection.relay)
    });
    for player in games.iter().map(|game| &game.player) {
        let relay = &player.invitation.relay;
        if !relays.0.iter().any(|open| open.connection.relay == *relay) {
            let jitter = player.key.verifying_key().as_bytes()[0];
            relays.0.push(OpenRelay {
                connection: RelayConnection::new(relay.clone(), jitter),
                wire: Wire::new(waker(event_loop.as_deref())),
            });
        }
    }
}

fn send(time: Res<Time<Real>>, mut relays: ResMut<Relays>, mut followed: FollowedGames) {
    let now = time.elapsed();
    let mut error = None;
    for OpenRelay { connection, wire } in &mut relays.0 {
        let mut games = games_on(&connection.relay, &mut followed);
        for request in connection.requests(&mut games, now) {
            if matches!(request, WireRequest::Listen(_)) {
                page::tell_other_tabs_to_rest();
            }
            wire.send(request);
        }
        let next = connection.next_request(&mut games);
        wire.wake_after(next.map(|at| at.saturating_sub(now)));
        if let Some(game) = games.iter().find(|game| game.is_on_board) {
            error = connection.error(game);
        }
    }
    if let Some(live) = &mut followed.on_board {
        live.error = error;
    }
}
