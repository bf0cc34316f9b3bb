//! Share, Paste, and playing a friend by sending links. The platform adds this plugin, since it has
//! the clipboard.

use bevy::prelude::*;

use super::controls::has_move_to_send;
use super::options::{SHARING_PAGE, spawn_page};
use crate::game::{Board, session::Request};
use crate::rules::{Position, Rules};
use crate::ui::*;
use crate::view::{Advice, picker::FriendByLink};

pub(crate) fn plugin(app: &mut App) {
    // Where the top bar has no room for the button, the Sharing page still has it.
    let fits = |layout: Res<Layout>| layout.column.width() >= 320.0;
    let share_button = button(Caption::icon(icons::SHARE, phrase("share")), share).shown_if(fits);
    let send_button = button(phrase("send-move"), share)
        .shown_if(has_move_to_send.and_then(|advice: Res<Advice>| advice.text.is_none()))
        .prominent();
    let paste_key = key("Ctrl+V", paste).help(phrase("keys-paste"));
    app.add_message::<ClipboardRequest>()
        .init_resource::<ShareOverride>()
        .add_button(share_button.at(Slot::Share, icon_width()))
        .add_button(send_button.at(Slot::Offer, offer_width()))
        .add_key(key("S Ctrl+C", share).help(phrase("keys-options")))
        .add_key(paste_key.listed_after("O"))
        .add_systems(OnEnter(SHARING_PAGE), spawn_sharing_page);
    // If the game has a relay, live play replaces this resource with its own.
    app.world_mut()
        .get_resource_or_insert_with(|| FriendByLink {
            summary: phrase("link-summary"),
            help: phrase("how-to-play-by-link"),
            start: Callback::new(start_by_link),
        });
}

#[derive(Message, Clone)]
pub(crate) enum ClipboardRequest {
    /// Copies a position, as a link or a record. `notice` replaces the usual confirmation.
    Copy {
        position: Position,
        notice: Option<Phrase>,
    },
    /// Copies a link, and shows `notice` to say what kind of link it is.
    CopyLink {
        link: String,
        notice: Phrase,
    },
    Paste,
}

/// The address of a page that has the game, if one is known. Links start with it.
#[derive(Resource)]
pub(crate) struct PageAddress(pub String);

/// Lets an extra that controls the board change what Share does.
#[derive(Resource, Default)]
pub(crate) struct ShareOverride {
    /// This is copied in place of the position.
    pub link: Option<ClipboardRequest>,
    /// This replaces the usual confirmation that a position was copied.
    pub notice: Option<Phrase>,
}

pub(crate) fn spawn_sharing_page(mut commands: Commands) {
    spawn_page(&mut commands, SHARING_PAGE)
        .with_child(choices([button(phrase("share-this-game"), share)]))
        .with_child(choices([button(phrase("paste"), paste)]))
        .with_child((Row::SharingPage, wrapping_row(PANEL_GAP, PANEL_GAP)));
}

fn start_by_link(In(rules): In<Rules>, mut commands: Commands) {
    commands.write_message(Request::StartByLink(rules));
}

/// Copies the position that is on the screen.
pub(crate) fn share(
    mut commands: Commands,
    board: Res<Board>,
    advice: Res<Advice>,
    instead: Res<ShareOverride>,
) {
    let position = || ClipboardRequest::Copy {
        position: advice.shown(&board).clone(),
        notice: instead.notice.clone(),
    };
    commands.write_message(instead.link.clone().unwrap_or_else(position));
    commands.set_state_if_neq(Panel::CLOSED);
}

fn paste(mut commands: Commands) {
    commands.write_message(ClipboardRequest::Paste);
    commands.set_state_if_neq(Panel::CLOSED);
}
