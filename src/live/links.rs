//! The links that a player hands on, each in a panel with its QR code: the game's, and the private
//! one to their own seat.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::address::Addresses;
use super::invitation::Invitation;
use super::note::tell;
use super::qr::qr_node;
use super::session::{Live, LiveStep};
use crate::view::ui::share::{ClipboardRequest, SharedInstead};
use crate::view::ui::{button, choices, paragraph, responsive, spawn_panel};
use crate::view::{Layout, LiveNote, Notice, Panel, words};

pub(super) fn plugin(app: &mut App) {
    let has_view = || resource_exists::<Layout>;
    let follow = follow_invitation.after(tell).in_set(LiveStep::Tell);
    let offer = offer_link.in_set(LiveStep::Tell);
    app.add_systems(
        OnEnter(Panel::Invitation),
        spawn_invitation.run_if(has_view()),
    )
    .add_systems(
        OnEnter(Panel::PrivateLink),
        spawn_private_link.run_if(has_view()),
    )
    .add_systems(Update, (follow, offer));
}

/// On the invitation's first sentence.
#[derive(Component)]
struct News {
    awaits_friend: bool,
}

/// The game's link, and the sentence that says what it is.
fn public_link(live: &Live, addresses: &Addresses) -> ClipboardRequest {
    let link = live.party.link().link(addresses.link_base.as_deref());
    let notice = match live.party.pair.guest() {
        None => words::INVITATION_COPIED,
        Some(_) => words::LIVE_LINK_COPIED,
    };
    ClipboardRequest::CopyLink { link, notice }
}

fn with_own_seat(link: Invitation, live: &Live) -> Invitation {
    let seat = Some(live.party.key.clone().into());
    Invitation { seat, ..link }
}

pub(super) fn copy_link(world: &mut World) {
    let live = world.get_resource();
    let request = live.map(|live| public_link(live, world.resource()));
    if let Some(mut requests) = world.get_resource_mut::<Messages<ClipboardRequest>>() {
        requests.write_batch(request);
    }
}

fn copy_private_link(mut commands: Commands, live: If<Res<Live>>, addresses: Res<Addresses>) {
    commands.write_message(ClipboardRequest::CopyLink {
        link: with_own_seat(live.party.link(), &live).link(addresses.link_base.as_deref()),
        notice: words::PRIVATE_LINK_COPIED,
    });
    commands.set_state(Panel::Closed);
}

/// Whoever presses Share before the friend has come means the invitation, not the board.
fn offer_link(
    live: Option<Res<Live>>,
    addresses: Res<Addresses>,
    mut shared: If<ResMut<SharedInstead>>,
) {
    let waiting = live.filter(|live| live.party.pair.guest().is_none());
    shared.0.0 = waiting.map(|live| public_link(&live, &addresses));
}

#[derive(SystemParam)]
struct LinkPanel<'w, 's> {
    commands: Commands<'w, 's>,
    addresses: Res<'w, Addresses>,
    clipboard: Option<Res<'w, Messages<ClipboardRequest>>>,
    images: ResMut<'w, Assets<Image>>,
}

impl LinkPanel<'_, '_> {
    /// The code has the link without the game's moves, with which a camera could not read it.
    fn spawn(
        &mut self,
        (panel, title): (Panel, &str),
        link: &Invitation,
        text: impl Bundle,
        copy_button: impl Bundle,
    ) {
        // The code stands over the words or, in a window that is too low for that, beside them.
        let both = responsive(|layout, node| {
            (node.flex_direction, node.align_items) = match layout.window.y < 480.0 {
                true => (FlexDirection::Row, AlignItems::Center),
                false => (FlexDirection::Column, AlignItems::Stretch),
            };
            (node.column_gap, node.row_gap) = (px(12), px(4));
        });
        let column = Node {
            flex_direction: FlexDirection::Column,
            flex_grow: 1.0,
            min_width: px(0),
            row_gap: px(4),
            ..default()
        };
        let link = link.link(self.addresses.link_base.as_deref());
        spawn_panel(&mut self.commands, panel, title).with_children(|sheet| {
            sheet.spawn(both).with_children(|both| {
                if let Some(code) = qr_node(&link, &mut self.images) {
                    both.spawn(code);
                }
                let mut column = both.spawn(column);
                column.with_child(text);
                if self.clipboard.is_some() {
                    column.with_child(choices([copy_button]));
                }
            });
        });
    }
}

fn spawn_invitation(live: If<Res<Live>>, mut panel: LinkPanel) {
    let awaits_friend = live.party.pair.guest().is_none();
    let title = match awaits_friend {
        true => words::INVITE[0],
        false => words::LIVE_LINK,
    };
    panel.spawn(
        (Panel::Invitation, title),
        &live.party.invitation,
        (News { awaits_friend }, paragraph(String::new())),
        button(words::COPY_LINK, copy_link),
    );
}

fn spawn_private_link(live: If<Res<Live>>, mut panel: LinkPanel) {
    panel.spawn(
        (Panel::PrivateLink, words::PRIVATE_LINK),
        &with_own_seat(live.party.invitation.clone(), &live),
        paragraph(words::PRIVATE_LINK_WARNING.into()),
        button(words::COPY_LINK, copy_private_link),
    );
}

/// The panel covers the note, so it repeats it. It makes way for the game when the friend comes.
fn follow_invitation(
    mut commands: Commands,
    live: Option<Res<Live>>,
    notice: Res<Notice>,
    note: Res<LiveNote>,
    line: Single<(&News, &mut Text)>,
) {
    let (news, mut text) = line.into_inner();
    let is_down = live.as_ref().is_some_and(|live| live.fault.is_some());
    let first = notice.text.as_deref().filter(|_| !is_down);
    let last = match news.awaits_friend {
        true => words::OR_SCAN,
        false => words::OTHERS_WATCH,
    };
    let sentences = first.or(note.0.as_deref()).into_iter().chain([last]);
    text.set_if_neq(Text(Vec::from_iter(sentences).join(" ")));
    if live.is_none_or(|live| news.awaits_friend && live.party.pair.guest().is_some()) {
        commands.set_state_if_neq(Panel::Closed);
    }
}
