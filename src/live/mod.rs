//! A friend's moves, over a relay. They enter as `MoveEvent`s, like anyone's.
//!
//! Every message holds the whole game, signed by both players, so the order in which messages come
//! does not matter, and any one of them restores a game. `docs/live.md` has the format.
//!
//! | files | job |
//! |---|---|
//! | `table`, `statement`, `pair`, `party` | what the two agree on, and how; no Bevy, and no network |
//! | `followed`, `outbox`, `connection`, `fault` | when to listen and when to send; no Bevy either |
//! | `address`, `invitation`, `saved` | relays, links, and seats in the save |
//! | `session`, `network`, `saving` | the games that a window follows, their messages, and the save |
//! | `board`, `joining`, `asking` | moves, coming and going, and commands |
//! | `note`, `controls`, `panels`, `links`, `qr`, `listing` | the screen |

mod address;
mod asking;
mod board;
mod connection;
mod controls;
mod fault;
mod followed;
mod invitation;
mod joining;
mod links;
mod listing;
mod network;
mod note;
mod outbox;
mod pair;
mod panels;
mod party;
mod qr;
mod saved;
mod saving;
mod session;
#[cfg(test)]
mod simulation;
mod statement;
mod table;

use bevy::prelude::*;

pub use address::{AddressError, LinkBase, Relay};
pub use invitation::{Invitation, InvitationError};
pub(crate) use saved::LiveGames;

use crate::platform::{Invited, page};
use crate::view::screen;

/// Live games against a friend, through a relay that speaks ntfy's protocol.
///
/// With no relay it offers no game, and makes no request until the player accepts an invitation.
/// In a browser, what is not set here comes from the page.
#[derive(Clone, Default)]
pub struct LivePlugin {
    relay: Option<Relay>,
    link_base: Option<LinkBase>,
    invitation: Option<Invitation>,
}

impl LivePlugin {
    /// The game's own relay. Invitations name it, and those that do are opened with no question.
    pub fn with_relay(self, relay: impl Into<Option<Relay>>) -> Self {
        let relay = relay.into();
        Self { relay, ..self }
    }

    /// The page that invitations lead to. On a desktop the default is the relay's own address.
    pub fn with_link_base(self, base: impl Into<Option<LinkBase>>) -> Self {
        let link_base = base.into();
        Self { link_base, ..self }
    }

    /// Opens this at launch, as if it were pasted.
    pub fn joining(self, invitation: impl Into<Option<Invitation>>) -> Self {
        let invitation = invitation.into();
        Self { invitation, ..self }
    }
}

impl Plugin for LivePlugin {
    fn build(&self, app: &mut App) {
        screen::require(app);
        let link_base = self.link_base.as_ref().map(LinkBase::to_string);
        app.insert_resource(address::Addresses {
            relay: self.relay.clone().or_else(|| page::relay()?.parse().ok()),
            link_base: link_base.or_else(page::link_base),
        })
        .init_resource::<LiveGames>()
        .add_message::<Invited>()
        .add_plugins((
            session::plugin,
            network::plugin,
            saving::plugin,
            board::plugin,
            joining::plugin,
            asking::plugin,
        ))
        .add_plugins((note::plugin, controls::plugin, panels::plugin))
        .add_plugins((links::plugin, listing::plugin));
        let link = self.invitation.iter().map(|it| Invited(it.to_string()));
        app.world_mut().write_message_batch(link);
    }
}
