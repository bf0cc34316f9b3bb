//! Puts live games on the board and takes them off: inviting, opening a link, resuming and leaving.

use bevy::{prelude::*, window::RequestRedraw};
use ed25519_dalek::SigningKey;

use super::panels::CONFIRM_JOIN;
use super::*;
use crate::game::session::{SetControl, Tally};
use crate::language::phrase;
use crate::{platform::Opened, rules::Rules, ui::Notice};

pub(super) fn plugin(app: &mut App) {
    let open = (open_links, resume.run_if(run_once)).chain();
    app.add_systems(Update, open.in_set(LiveStep::Open))
        .add_systems(OnEnter(CONFIRM_JOIN), show_question_in_address)
        .add_systems(OnExit(CONFIRM_JOIN), show_game_in_address);
}

/// An invitation through a relay that the player has yet to accept.
#[derive(Resource)]
pub(super) struct UnconfirmedInvitation(pub Invitation);

fn open_links(
    mut commands: Commands,
    mut texts: MessageReader<Opened>,
    addresses: Res<Addresses>,
    games: Res<SavedSeats>,
    mut notice: ResMut<Notice>,
) {
    let read = |Opened(text): &Opened| Invitation::read(text).transpose();
    let link = match texts.read().filter_map(read).last() {
        Some(Ok(link)) => link,
        Some(Err(error)) => return notice.show(phrase("invitation-error").with("cause", error.0)),
        None => return,
    };
    let saved = games.find(&link);
    let was_accepted = saved.is_some_and(|game| game.player.invitation.relay == link.relay);
    if was_accepted || addresses.relay.as_ref() == Some(&link.relay) {
        commands.queue(move |world: &mut World| open(world, &link));
    } else {
        commands.insert_resource(UnconfirmedInvitation(link));
        // This also reopens the panel if it is open, so that it names this invitation's relay.
        commands.set_state(CONFIRM_JOIN);
    }
}

/// Puts the invitation in the address bar, so that a reload asks again. A private link is left out.
fn show_question_in_address(link: Res<UnconfirmedInvitation>) {
    if link.0.seat.is_none() {
        page::show_in_address(&link.0.to_string());
    }
}

fn show_game_in_address(live: Option<Res<LiveGame>>) {
    let link = live.map(|live| live.player.link().to_string());
    page::show_in_address(&link.unwrap_or_default());
}

/// Resumes the game that was open at the last exit, unless a link has opened another.
fn resume(world: &mut World) {
    let games = world.resource::<SavedSeats>();
    let has_game = world.contains_resource::<LiveGame>();
    let Some(saved) = games.opened().filter(|_| !has_game) else {
        return;
    };
    match saved.invitation().and_then(|found| games.find(&found)) {
        Some(game) => put_on_board(world, game),
        None => {
            world.resource_mut::<SavedSeats>().open = None;
            world
                .resource_mut::<Notice>()
                .show(phrase("seat-is-damaged"));
        }
    }
}

/// Starts a game through the configured relay. A live game that was on the board stays in the list.
pub(super) fn host(world: &mut World, rules: Rules) {
    if let Some(relay) = world.resource::<Addresses>().relay.clone()
        && let Some(key) = new_key(world)
    {
        let invitation = Invitation::new(rules, relay, key.verifying_key());
        put_on_board(world, FollowedGame::new(LocalPlayer::new(invitation, key)));
    }
}

/// Puts a link's game on the board, and receives the move that the link carries. The player gets a
/// seat only if they already had it, or if the link is a private one.
pub(super) fn open(world: &mut World, link: &Invitation) {
    let Some(game) = game_for(world, link) else {
        return;
    };
    put_on_board(world, game);
    let now = world.resource::<Time<Real>>().elapsed();
    let mut live = world.resource_mut::<LiveGame>();
    live.player.invitation = link.bare();
    let message = link.message.as_ref();
    let status = message.map(|message| live.receive_directly(message, now));
    if status == Some(MessageStatus::Unreadable) && !live.player.is_outdated {
        world
            .resource_mut::<Notice>()
            .show(phrase("move-is-missing"));
    }
}

/// The saved game, or else a new one with the link's own key or a fresh key.
fn game_for(world: &mut World, link: &Invitation) -> Option<FollowedGame> {
    let new_game = |key| FollowedGame::new(LocalPlayer::new(link.bare(), key));
    let saved = world.resource::<SavedSeats>().find(link);
    match (saved, link.seat.as_deref()) {
        (None, None) => new_key(world).map(new_game),
        (None, Some(key)) => Some(new_game(key.clone())),
        (Some(saved), Some(key)) if saved.player.key != *key => {
            if saved.player.seat().is_some() {
                world
                    .resource_mut::<Notice>()
                    .show(phrase("has-other-seat"));
                return Some(saved);
            }
            forget(world, link);
            let mut game = new_game(key.clone());
            game.player.receive(&saved.player.pair.write());
            Some(game)
        }
        (Some(saved), _) => Some(saved),
    }
}

/// Asks for the guest's seat in the game on the board.
pub(super) fn join(world: &mut World) {
    if let Some(mut live) = world.get_resource_mut::<LiveGame>() {
        live.join();
    }
}

/// Leaves the game on the board. It stays in the list of games, unless we only watched, or it has
/// neither a guest nor a move.
pub(super) fn leave(world: &mut World) {
    let Some(mut live) = world.get_resource_mut::<LiveGame>() else {
        return;
    };
    live.act(LocalPlayer::leave);
    let player = &live.player;
    let is_unused = player.pair.guest().is_none() && player.series().step == 0;
    if player.seat().is_none() || player.has_left() && is_unused {
        live.player.is_looking = true;
        live.is_deleted = true;
        live.is_unsaved = true;
    }
    put_aside(world);
}

/// Takes the game out of the list, and keeps its score. A friend who is still playing is told.
pub(super) fn delete(world: &mut World, invitation: &Invitation) {
    let Some(mut game) = world.resource::<SavedSeats>().find(invitation) else {
        return;
    };
    forget(world, invitation);
    let mut games = world.resource_mut::<SavedSeats>();
    let score = game.player.score();
    if score != Tally::default() {
        games.deleted_scores.insert(game.player.series_id, score);
    }
    game.act(LocalPlayer::leave);
    game.is_deleted = true;
    games.keep(SavedSeat::of(&game));
    world.resource_mut::<OffBoardGames>().0.push(game);
}

/// Drops every key that we have for that game.
fn forget(world: &mut World, invitation: &Invitation) {
    let is_that_game = |game: &FollowedGame| game.topic == invitation.topic() && !game.is_deleted;
    let live = world.get_resource::<LiveGame>();
    if live.is_some_and(|live| is_that_game(live)) {
        put_aside(world);
    }
    let mut off_board = world.resource_mut::<OffBoardGames>();
    off_board.0.retain(|game| !is_that_game(game));
    world.resource_mut::<SavedSeats>().forget_game(invitation);
}

/// Takes the live game off the board. The friend is told nothing.
pub(super) fn put_aside(world: &mut World) {
    if let Some(invitation) = take_off_board(world) {
        world.resource_mut::<SavedSeats>().close(&invitation);
        world.write_message(SetControl(None));
        world.write_message(RequestRedraw);
        page::show_in_address("");
    }
}

fn take_off_board(world: &mut World) -> Option<Invitation> {
    let LiveGame { mut game, .. } = world.remove_resource()?;
    let invitation = game.player.invitation.clone();
    game.is_on_board = false;
    world.resource_mut::<OffBoardGames>().0.push(game);
    Some(invitation)
}

/// If that game is already followed, the existing copy is used, which keeps its outbox.
fn put_on_board(world: &mut World, game: FollowedGame) {
    let is_same = |other: &FollowedGame| other.player.key == game.player.key;
    let live = world.get_resource::<LiveGame>();
    if !live.is_some_and(|live| is_same(live)) {
        take_off_board(world);
        let mut off_board = world.resource_mut::<OffBoardGames>();
        let followed = off_board.0.extract_if(.., |other| is_same(other)).next();
        let game = followed.unwrap_or(game);
        world.insert_resource(LiveGame { game, error: None });
    }
    let mut live = world.resource_mut::<LiveGame>();
    live.is_on_board = true;
    live.is_unsaved = true;
}

fn new_key(world: &mut World) -> Option<SigningKey> {
    let mut secret = [0; 32];
    let filled = getrandom::fill(&mut secret);
    let warn = |_: &_| world.resource_mut::<Notice>().show(phrase("no-randomness"));
    filled.inspect_err(warn).ok()?;
    Some(SigningKey::from_bytes(&secret))
}
