//! Coming and going: inviting, opening a link, going on from the save, and leaving.

use bevy::{prelude::*, window::RequestRedraw};
use ed25519_dalek::SigningKey;

use super::address::Addresses;
use super::invitation::Invitation;
use super::party::Party;
use super::saved::{LiveGames, SavedLive};
use super::session::{Live, LiveStep};
use crate::game::{Board, session::ShowLive};
use crate::platform::{Invited, page};
use crate::view::{Notice, Panel, words};

pub(super) fn plugin(app: &mut App) {
    let resume = resume.run_if(run_once);
    app.add_systems(Update, (open_links, resume).chain().in_set(LiveStep::Open));
}

/// An invitation through a relay that the player has yet to accept.
#[derive(Resource)]
pub(super) struct Doubtful(pub Invitation);

fn open_links(
    mut commands: Commands,
    mut links: MessageReader<Invited>,
    addresses: Res<Addresses>,
    games: Res<LiveGames>,
    live: Option<Res<Live>>,
    mut notice: ResMut<Notice>,
) {
    let invitation = match links.read().last().map(|it| Invitation::read(&it.0)) {
        Some(Ok(Some(invitation))) => invitation,
        Some(Err(error)) => return notice.show(words::cannot_join(error)),
        _ => return,
    };
    if live.is_some_and(|it| it.party.invitation == invitation) {
        return page::show_in_address(&invitation.to_string());
    }
    let was_accepted = games
        .find(&invitation)
        .is_some_and(|it| it.invitation == invitation);
    if was_accepted || addresses.relay.as_ref() == Some(&invitation.relay) {
        commands.queue(move |world: &mut World| join(world, invitation));
    } else {
        commands.insert_resource(Doubtful(invitation));
        // Also if that panel is open: it must name this invitation's relay.
        commands.set_state(Panel::ConfirmJoin);
    }
}

/// Goes on with the game that was open, unless a link has opened another, and with a farewell.
fn resume(world: &mut World) {
    let games = world.resource::<LiveGames>();
    let was_open = games.open.is_some();
    if let Some(party) = games.find_by(games.leaving.as_deref()) {
        say_farewell(world, Live::new(party, world.get_resource()));
    }
    if was_open && !world.contains_resource::<Live>() {
        reopen(world, |it| &mut it.open);
    }
}

/// Takes out one of `LiveGames`' links, and opens the saved game that it names.
pub(super) fn reopen(world: &mut World, link: fn(&mut LiveGames) -> &mut Option<String>) {
    let mut games = world.resource_mut::<LiveGames>();
    let link = link(&mut games).take();
    match games.find_by(link.as_deref()) {
        Some(party) => begin(world, party),
        None => world.resource_mut::<Notice>().show(words::SEAT_IS_DAMAGED),
    }
}

/// Starts a game on the present board, through this game's own relay.
pub(super) fn host(world: &mut World) {
    let rules = world.resource::<Board>().rules();
    if let Some(relay) = world.resource::<Addresses>().relay.clone()
        && let Some(key) = new_key(world)
    {
        let host = key.verifying_key();
        begin(world, Party::new(Invitation { rules, relay, host }, key));
    }
}

/// Takes the seat that we have in that game, or else applies for one. A live game that is open
/// stays in the save.
pub(super) fn join(world: &mut World, invitation: Invitation) {
    let saved = world.resource::<LiveGames>().find(&invitation);
    let party = saved.or_else(|| Some(Party::new(invitation.clone(), new_key(world)?)));
    if let Some(party) = party {
        begin(
            world,
            Party {
                invitation,
                ..party
            },
        );
    }
}

/// A player's seat stays in the save, so that the link can still tell the friend who has left.
pub(super) fn leave(world: &mut World) {
    let Some(mut live) = close(world) else { return };
    let has_news = live.party.leave();
    let (saved, mut games) = (
        SavedLive::of(&live.party),
        world.resource_mut::<LiveGames>(),
    );
    if has_news {
        games.leaving = Some(saved.link.clone());
        games.keep(saved);
        say_farewell(world, live);
    } else if !live.party.has_left() {
        games.forget(&saved);
    }
}

/// The friend is told nothing, as when the window closes.
pub(super) fn put_aside(world: &mut World) {
    if let Some(live) = close(world) {
        world.resource_mut::<LiveGames>().aside = Some(live.party.invitation.to_string());
    }
}

/// Takes the live game off the board.
fn close(world: &mut World) -> Option<Live> {
    let live = world.remove_resource::<Live>()?;
    world
        .resource_mut::<LiveGames>()
        .close(&live.party.invitation);
    world.write_message(ShowLive(None));
    world.write_message(RequestRedraw);
    page::show_in_address("");
    Some(live)
}

fn say_farewell(world: &mut World, live: Live) {
    let now = world.resource::<Time<Real>>().elapsed();
    world.insert_resource(live.into_farewell(now));
}

fn begin(world: &mut World, party: Party) {
    page::show_in_address(&party.invitation.to_string());
    world.remove_resource::<Live>();
    world.insert_resource(Live::new(party, world.get_resource()));
}

fn new_key(world: &mut World) -> Option<SigningKey> {
    let mut secret = [0; 32];
    let filled = getrandom::fill(&mut secret);
    let warn = |_: &_| world.resource_mut::<Notice>().show(words::NO_RANDOMNESS);
    filled.inspect_err(warn).ok()?;
    Some(SigningKey::from_bytes(&secret))
}
