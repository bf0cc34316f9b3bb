//! Coming and going: inviting, opening a link, going on from the save, and leaving.

use bevy::{prelude::*, window::RequestRedraw};
use ed25519_dalek::SigningKey;

use super::address::Addresses;
use super::followed::FollowedGame;
use super::invitation::Invitation;
use super::party::{Heard, Party};
use super::saved::{LiveGames, SavedLive};
use super::session::{Live, LiveStep, OffBoard};
use crate::game::Board;
use crate::game::session::{SetControl, Tally};
use crate::platform::{Invited, page};
use crate::view::{Notice, Panel, words};

pub(super) fn plugin(app: &mut App) {
    let open = (open_links, resume.run_if(run_once)).chain();
    app.add_systems(Update, open.in_set(LiveStep::Open))
        .add_systems(OnEnter(Panel::ConfirmJoin), show_question_in_address)
        .add_systems(OnExit(Panel::ConfirmJoin), show_game_in_address);
}

/// An invitation through a relay that the player has yet to accept.
#[derive(Resource)]
pub(super) struct UnconfirmedInvitation(pub Invitation);

fn open_links(
    mut commands: Commands,
    mut links: MessageReader<Invited>,
    addresses: Res<Addresses>,
    games: Res<LiveGames>,
    mut notice: ResMut<Notice>,
) {
    let link = match links.read().last().map(|link| Invitation::read(&link.0)) {
        Some(Ok(Some(link))) => link,
        Some(Err(error)) => return notice.show(words::cannot_join(error)),
        _ => return,
    };
    let saved = games.find(&link);
    let was_accepted = saved.is_some_and(|game| game.party.invitation.relay == link.relay);
    if was_accepted || addresses.relay.as_ref() == Some(&link.relay) {
        commands.queue(move |world: &mut World| open(world, &link));
    } else {
        commands.insert_resource(UnconfirmedInvitation(link));
        // Also if that panel is open: it must name this invitation's relay.
        commands.set_state(Panel::ConfirmJoin);
    }
}

/// So that a reload asks again. A private link is never written there.
fn show_question_in_address(link: Res<UnconfirmedInvitation>) {
    if link.0.seat.is_none() {
        page::show_in_address(&link.0.to_string());
    }
}

fn show_game_in_address(live: Option<Res<Live>>) {
    let link = live.map(|live| live.party.link().to_string());
    page::show_in_address(&link.unwrap_or_default());
}

/// Goes on with the game that was open, unless a link has opened another.
fn resume(world: &mut World) {
    let games = world.resource::<LiveGames>();
    let Some(saved) = games
        .opened()
        .filter(|_| !world.contains_resource::<Live>())
    else {
        return;
    };
    match saved.invitation().and_then(|found| games.find(&found)) {
        Some(game) => put_on_board(world, game),
        None => {
            world.resource_mut::<LiveGames>().open = None;
            world.resource_mut::<Notice>().show(words::SEAT_IS_DAMAGED);
        }
    }
}

/// Starts a game on the present board, through this game's own relay.
pub(super) fn host(world: &mut World) {
    let rules = world.resource::<Board>().rules();
    if let Some(relay) = world.resource::<Addresses>().relay.clone()
        && let Some(key) = new_key(world)
    {
        let invitation = Invitation::new(rules, relay, key.verifying_key());
        put_on_board(world, FollowedGame::new(Party::new(invitation, key)));
    }
}

/// Puts a link's game on the board, and takes in the move that the link carries. It takes no seat
/// but one that the player already has, or that a private link brings.
pub(super) fn open(world: &mut World, link: &Invitation) {
    let Some(game) = game_for(world, link) else {
        return;
    };
    put_on_board(world, game);
    let now = world.resource::<Time<Real>>().elapsed();
    let mut live = world.resource_mut::<Live>();
    live.party.invitation = link.bare();
    let message = link.message.as_ref();
    let heard = message.map(|message| live.hear_directly(message, now));
    if heard == Some(Heard::Unreadable) && !live.party.is_outdated {
        world.resource_mut::<Notice>().show(words::MOVE_IS_MISSING);
    }
}

/// The saved game, or else a new one with the link's own key or a fresh key.
fn game_for(world: &mut World, link: &Invitation) -> Option<FollowedGame> {
    let new_game = |key| FollowedGame::new(Party::new(link.bare(), key));
    let saved = world.resource::<LiveGames>().find(link);
    match (saved, link.seat.as_deref()) {
        (None, None) => new_key(world).map(new_game),
        (None, Some(key)) => Some(new_game(key.clone())),
        (Some(saved), Some(key)) if saved.party.key != *key => {
            if saved.party.seat().is_some() {
                world.resource_mut::<Notice>().show(words::HAS_OTHER_SEAT);
                return Some(saved);
            }
            forget(world, link);
            let mut game = new_game(key.clone());
            game.party.hear(&saved.party.pair.write());
            Some(game)
        }
        (Some(saved), _) => Some(saved),
    }
}

/// Asks for the guest's seat in the game on the board.
pub(super) fn join(world: &mut World) {
    if let Some(mut live) = world.get_resource_mut::<Live>() {
        live.join();
    }
}

/// A player's seat stays in the list. A watcher has nothing to keep, and nor has the sender of an
/// invitation that came to nothing.
pub(super) fn leave(world: &mut World) {
    let Some(mut live) = world.get_resource_mut::<Live>() else {
        return;
    };
    live.act(Party::leave);
    let party = &live.party;
    let is_unused = party.pair.guest().is_none() && party.table().step == 0;
    if party.seat().is_none() || party.has_left() && is_unused {
        live.party.is_looking = true;
        live.is_deleted = true;
        live.is_unsaved = true;
    }
    put_aside(world);
}

/// Takes the game out of the list, and keeps its score. A friend who is still playing is told.
pub(super) fn delete(world: &mut World, invitation: &Invitation) {
    let Some(mut game) = world.resource::<LiveGames>().find(invitation) else {
        return;
    };
    forget(world, invitation);
    let mut games = world.resource_mut::<LiveGames>();
    if game.party.score() != Tally::default() {
        let party = &game.party;
        games.deleted_scores.insert(party.series_id, party.score());
    }
    game.act(Party::leave);
    game.is_deleted = true;
    games.keep(SavedLive::of(&game));
    world.resource_mut::<OffBoard>().0.push(game);
}

/// Drops every key that we have for that game.
fn forget(world: &mut World, invitation: &Invitation) {
    let is_that_game = |game: &FollowedGame| game.topic == invitation.topic() && !game.is_deleted;
    if world
        .get_resource::<Live>()
        .is_some_and(|live| is_that_game(live))
    {
        put_aside(world);
    }
    let mut off_board = world.resource_mut::<OffBoard>();
    off_board.0.retain(|game| !is_that_game(game));
    world.resource_mut::<LiveGames>().forget_game(invitation);
}

/// Takes the live game off the board. The friend is told nothing.
pub(super) fn put_aside(world: &mut World) {
    if let Some(invitation) = take_off_board(world) {
        world.resource_mut::<LiveGames>().close(&invitation);
        world.write_message(SetControl(None));
        world.write_message(RequestRedraw);
        page::show_in_address("");
    }
}

fn take_off_board(world: &mut World) -> Option<Invitation> {
    let Live { mut game, .. } = world.remove_resource()?;
    let invitation = game.party.invitation.clone();
    game.is_on_board = false;
    world.resource_mut::<OffBoard>().0.push(game);
    Some(invitation)
}

/// If that game is being followed already, it goes on with what its outbox knows.
fn put_on_board(world: &mut World, game: FollowedGame) {
    let is_same = |other: &FollowedGame| other.party.key == game.party.key;
    if !world
        .get_resource::<Live>()
        .is_some_and(|live| is_same(live))
    {
        take_off_board(world);
        let mut off_board = world.resource_mut::<OffBoard>();
        let followed = off_board.0.extract_if(.., |other| is_same(other)).next();
        let game = followed.unwrap_or(game);
        world.insert_resource(Live { game, fault: None });
    }
    let mut live = world.resource_mut::<Live>();
    live.is_on_board = true;
    live.is_unsaved = true;
}

fn new_key(world: &mut World) -> Option<SigningKey> {
    let mut secret = [0; 32];
    let filled = getrandom::fill(&mut secret);
    let warn = |_: &_| world.resource_mut::<Notice>().show(words::NO_RANDOMNESS);
    filled.inspect_err(warn).ok()?;
    Some(SigningKey::from_bytes(&secret))
}
