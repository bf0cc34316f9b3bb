//! Play against a friend over a link. The friend's moves enter the game as ordinary `MoveEvent`s.
//!
//! Every message holds the whole game, signed by both players, so the order in which messages come
//! does not matter, and any one of them restores a game. `docs/live.md` has the format.
//!
//! | files | job |
//! |---|---|
//! | `series`, `statement`, `pair`, `player` | the protocol; no Bevy, and no network |
//! | `followed`, `outbox`, `connection`, `relay_error` | when to listen and send; no Bevy |
//! | `address`, `invitation`, `saved` | relays, links, and seats in the save |
//! | `session`, `network`, `saving` | the followed games, their messages, and the save |
//! | `wire/`, `page` | HTTP requests, and the web page around the game |
//! | `board`, `joining`, `commands` | moves, joining and leaving, and `GameCommand`s |
//! | `note`, `controls`, `panels`, `links`, `qr`, `listing` | the screen |

mod address;
mod board;
mod commands;
mod connection;
mod controls;
mod followed;
mod invitation;
mod joining;
mod links;
mod listing;
mod network;
mod note;
mod outbox;
mod page;
mod pair;
mod panels;
mod player;
mod qr;
mod relay_error;
mod saved;
mod saving;
mod series;
mod session;
#[cfg(test)]
mod simulation;
mod statement;
mod wire;

use bevy::prelude::*;

pub use address::{AddressError, LinkBase, Relay};
pub use invitation::{Invitation, InvitationError};

use crate::platform::{ClaimedLinks, Opened};
use crate::save_parts::add_save_part;
use crate::view::share::PageAddress;
use {address::Addresses, followed::*, pair::*, player::*, relay_error::*, saved::*};
use {series::*, session::*, statement::*};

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
    /// Sets the relay that our invitations use. Invitations that use it open without a question.
    pub fn with_relay(self, relay: impl Into<Option<Relay>>) -> Self {
        let relay = relay.into();
        Self { relay, ..self }
    }

    /// Sets the page that invitations lead to. On a desktop the default is the relay's address.
    pub fn with_link_base(self, base: impl Into<Option<LinkBase>>) -> Self {
        let link_base = base.into();
        Self { link_base, ..self }
    }

    /// Opens this invitation at launch, as if the player had pasted it.
    pub fn joining(self, invitation: impl Into<Option<Invitation>>) -> Self {
        let invitation = invitation.into();
        Self { invitation, ..self }
    }
}

impl Plugin for LivePlugin {
    fn build(&self, app: &mut App) {
        crate::view::require(app);
        let link_base = self.link_base.as_ref().map(LinkBase::to_string);
        let relays_page = || Some(format!("{}/", self.relay.as_ref()?));
        let address = link_base
            .clone()
            .or_else(page::link_base)
            .or_else(relays_page);
        if let Some(address) = address {
            app.insert_resource(PageAddress(address));
        }
        app.insert_resource(Addresses {
            relay: self.relay.clone().or_else(|| page::relay()?.parse().ok()),
            link_base: link_base.or_else(page::link_base),
        })
        .init_resource::<SavedSeats>()
        .add_message::<Opened>()
        .add_plugins((add_save_part::<SavedSeats>, page::plugin))
        .add_plugins((session::plugin, network::plugin, saving::plugin))
        .add_plugins((board::plugin, joining::plugin, commands::plugin))
        .add_plugins((note::plugin, controls::plugin, panels::plugin))
        .add_plugins((links::plugin, listing::plugin));
        let mut claimed = app.world_mut().get_resource_or_init::<ClaimedLinks>();
        claimed.0.push(invitation::LINK_MARKER);
        let link = self.invitation.as_ref().map(Invitation::to_string);
        app.world_mut().write_message_batch(link.map(Opened));
    }
}
