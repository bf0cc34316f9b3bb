//! The panels that show a link with its QR code: the game's public link, and the private link to
//! the player's own seat.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::panels::{INVITATION, PRIVATE_LINK};
use super::{Addresses, Invitation, LiveGame, LiveStep, note::update_note, qr::qr_node};
use crate::language::{Phrase, phrase, sentences};
use crate::ui::{Layout, Notice, Panel, button, choices, paragraph, responsive, spawn_panel};
use crate::view::ExtraNote;
use crate::view::share::{ClipboardRequest, ShareOverride};

pub(super) fn plugin(app: &mut App) {
    let has_view = || resource_exists::<Layout>;
    let follow = follow_invitation.after(update_note).in_set(LiveStep::Show);
    let has_or_had_game = resource_removed::<LiveGame>.or_eager(resource_exists::<LiveGame>);
    let offer = offer_link.run_if(has_or_had_game).in_set(LiveStep::Show);
    app.add_systems(OnEnter(INVITATION), spawn_invitation.run_if(has_view()))
        .add_systems(OnEnter(PRIVATE_LINK), spawn_private_link.run_if(has_view()))
        .add_systems(Update, (follow, offer));
}

/// Marks the text of the invitation panel.
#[derive(Component)]
struct InvitationText {
    awaits_friend: bool,
}

/// A request to copy the game's link, with the notice to show afterwards.
fn public_link(live: &LiveGame, addresses: &Addresses) -> ClipboardRequest {
    let link = live.player.link().url(addresses.link_base.as_deref());
    let notice = match live.player.pair.guest() {
        None => phrase("invitation-copied"),
        Some(_) => phrase("live-link-copied"),
    };
    ClipboardRequest::CopyLink { link, notice }
}

fn with_own_seat(link: Invitation, live: &LiveGame) -> Invitation {
    let seat = Some(live.player.key.clone().into());
    Invitation { seat, ..link }
}

pub(super) fn copy_link(world: &mut World) {
    let live = world.get_resource();
    let request = live.map(|live| public_link(live, world.resource()));
    if let Some(mut requests) = world.get_resource_mut::<Messages<ClipboardRequest>>() {
        requests.write_batch(request);
    }
}

fn copy_private_link(mut commands: Commands, live: If<Res<LiveGame>>, addresses: Res<Addresses>) {
    let link = with_own_seat(live.player.link(), &live).url(addresses.link_base.as_deref());
    let notice = phrase("private-link-copied");
    commands.write_message(ClipboardRequest::CopyLink { link, notice });
    commands.set_state(Panel::CLOSED);
}

/// Makes Share copy the invitation, not the position, until the friend has joined.
fn offer_link(
    live: Option<Res<LiveGame>>,
    addresses: Res<Addresses>,
    mut shared: If<ResMut<ShareOverride>>,
) {
    shared.notice = live.is_some().then_some(phrase("position-copied"));
    let waiting = live.filter(|live| live.player.pair.guest().is_none());
    shared.link = waiting.map(|live| public_link(&live, &addresses));
}

#[derive(SystemParam)]
struct LinkPanel<'w, 's> {
    commands: Commands<'w, 's>,
    addresses: Res<'w, Addresses>,
    clipboard: Option<Res<'w, Messages<ClipboardRequest>>>,
    images: ResMut<'w, Assets<Image>>,
}

impl LinkPanel<'_, '_> {
    /// The QR code leaves out the game's moves, which would make it too dense for a camera.
    fn spawn(
        &mut self,
        (panel, title): (Panel, Phrase),
        link: &Invitation,
        text: impl Bundle,
        copy_button: impl Bundle,
    ) {
        use {AlignItems::*, FlexDirection::*};

        // The code is above the text or, in a low window, beside it.
        let body = responsive(|layout, node| {
            let is_low = layout.window.y < 480.0;
            node.flex_direction = if is_low { Row } else { Column };
            node.align_items = if is_low { Center } else { Stretch };
            node.column_gap = px(12);
            node.row_gap = px(4);
        });
        let column = Node {
            flex_direction: Column,
            flex_grow: 1.0,
            min_width: px(0),
            row_gap: px(4),
            ..default()
        };
        let link = link.url(self.addresses.link_base.as_deref());
        spawn_panel(&mut self.commands, panel, title).with_children(|sheet| {
            sheet.spawn(body).with_children(|body| {
                if let Some(code) = qr_node(&link, &mut self.images) {
                    body.spawn(code);
                }
                let mut column = body.spawn(column);
                column.with_child(text);
                if self.clipboard.is_some() {
                    column.with_child(choices([copy_button]));
                }
            });
        });
    }
}

fn spawn_invitation(live: If<Res<LiveGame>>, mut panel: LinkPanel) {
    let awaits_friend = live.player.pair.guest().is_none();
    let title = match awaits_friend {
        true => phrase("invite"),
        false => phrase("live-link"),
    };
    let text = (
        InvitationText { awaits_friend },
        paragraph(Phrase::default()),
    );
    let copy = button(phrase("copy-link"), copy_link);
    panel.spawn((INVITATION, title), &live.player.invitation, text, copy);
}

fn spawn_private_link(live: If<Res<LiveGame>>, mut panel: LinkPanel) {
    let link = with_own_seat(live.player.invitation.clone(), &live);
    let warning = paragraph(phrase("private-link-warning"));
    let copy = button(phrase("copy-link"), copy_private_link);
    panel.spawn((PRIVATE_LINK, phrase("private-link")), &link, warning, copy);
}

/// Repeats the note in the panel, which covers it, and closes the panel when the friend joins.
fn follow_invitation(
    mut commands: Commands,
    live: Option<Res<LiveGame>>,
    notice: Res<Notice>,
    note: Res<ExtraNote>,
    line: Single<(&InvitationText, &mut Phrase)>,
) {
    let (intro, mut text) = line.into_inner();
    let is_down = live.as_ref().is_some_and(|live| live.error.is_some());
    let first = notice.text.clone().filter(|_| !is_down);
    let last = match intro.awaits_friend {
        true => phrase("or-scan"),
        false => phrase("others-watch"),
    };
    text.set_if_neq(sentences(
        first.or(note.0.clone()).into_iter().chain([last]),
    ));
    if live.is_none_or(|live| intro.awaits_friend && live.player.pair.guest().is_some()) {
        commands.set_state_if_neq(Panel::CLOSED);
    }
}
