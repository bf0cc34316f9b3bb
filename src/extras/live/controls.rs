//! The buttons under the board that start a live game, join it, answer the friend, and leave.

use bevy::prelude::*;

use super::joining::{host, join};
use super::panels::{CONFIRM_REMATCH, INVITATION, SEAT};
use super::{Action, Addresses, LiveGame, LocalPlayer};
use super::{commands::ask_to_leave, links::copy_link};
use crate::game::{Board, Winner};
use crate::rules::{Position, Rules};
use crate::{ui::*, view::picker::FriendByLink};

/// In a column this wide, the invite button has room for its whole label.
const WIDE_COLUMN: f32 = 600.0;

pub(super) fn plugin(app: &mut App) {
    // Buttons that share a slot appear in the order in which they are added.
    app.add_plugins((add_answers, add_controls));
    if app.world().resource::<Addresses>().relay.is_some() {
        app.insert_resource(FriendByLink {
            summary: phrase("live-summary"),
            help: phrase("how-to-play-live"),
            start: Callback::new(invite_to),
        });
    }
}

/// Returns a condition that holds if a live game is on the board and `test` is true.
pub(super) fn live_and(test: fn(&LocalPlayer) -> bool) -> impl Fn(Option<Res<LiveGame>>) -> bool {
    move |live| live.is_some_and(|live| test(&live.player))
}

/// Returns a button's action that performs `action` and closes any panel.
pub(super) fn perform(action: Action) -> impl Fn(Commands, Option<ResMut<LiveGame>>) {
    move |mut commands, live| {
        if let Some(mut live) = live {
            live.act(action);
        }
        commands.set_state_if_neq(Panel::CLOSED);
    }
}

fn add_controls(app: &mut App) {
    let can_invite =
        |addresses: Res<Addresses>, live: Option<Res<LiveGame>>, winner: Res<Winner>| match live {
            // A player who has left keeps the button, since its link tells the friend so.
            Some(live) if live.player.leaver().is_some() => live.player.has_left(),
            Some(live) => !live.player.has_free_seat() && !live.player.is_asked(),
            None => addresses.relay.is_some() && winner.get().is_none(),
        };
    let caption = |live: Option<Res<LiveGame>>, layout: Res<Layout>| {
        let [whole, short] = match live {
            Some(live) if live.player.pair.guest().is_some() => {
                [phrase("show-link"), phrase("show-link-short")]
            }
            _ => [phrase("invite"), phrase("invite-short")],
        };
        let is_wide = layout.column.width() >= WIDE_COLUMN;
        let label = ButtonLabel::with_icon(
            icons::PAPER_PLANE,
            if is_wide { whole.clone() } else { short },
        );
        Caption::new(CaptionKind::Label(label), whole)
    };
    let invite = button(Phrase::default(), invite)
        .caption_from(caption)
        .fitted();
    let may_join = live_and(|player| player.has_free_seat() && player.is_looking);
    let join = button(phrase("join"), join).shown_if(may_join).prominent();
    let more = button(phrase("more"), open(SEAT)).shown_if(live_and(|player| {
        player.active_seat().is_some() && !player.is_asked() || player.may_free_seat()
    }));
    let leave = button(phrase("leave"), |world: &mut World| {
        ask_to_leave(world, None)
    })
    .shown_if(resource_exists::<LiveGame>)
    .prominent_if(live_and(|player| player.leaver().is_some()));
    app.add_button(invite.shown_if(can_invite).at(Slot::Added, width(50, 30)))
        .add_button(join.at(Slot::Added, width(112, 55)))
        .add_button(more.at(Slot::Added, width(44, 30)))
        .add_button(leave.at(Slot::NewGame, width(48, 30)));
}

fn add_answers(app: &mut App) {
    let is_take_back_asked = || live_and(|player| player.is_asked() && !player.is_over());
    let is_rematch_asked = || live_and(|player| player.is_asked() && player.is_over());
    let may_rematch =
        live_and(|player| player.is_over() && (player.may_ask() || player.is_asked()));
    let may_withdraw = live_and(|player| player.is_over() && player.is_asking());

    let allow = button(phrase("allow"), perform(LocalPlayer::accept));
    let refuse = button(phrase("refuse"), perform(LocalPlayer::refuse));
    let decline = button(phrase("decline"), perform(LocalPlayer::refuse));
    let rematch = icon_button(icons::SWAP, phrase("rematch"), perform(LocalPlayer::ask));
    let withdraw = button(phrase("withdraw"), perform(LocalPlayer::withdraw));
    for (answer, upright) in [
        (allow.shown_if(is_take_back_asked()).prominent(), 64),
        (refuse.shown_if(is_take_back_asked()), 64),
        (rematch.shown_if(may_rematch).prominent(), 72),
        (withdraw.shown_if(may_withdraw), 72),
        (decline.shown_if(is_rematch_asked()), 64),
    ] {
        app.add_button(answer.at(Slot::Rematch, width(upright, 40)));
    }

    // A review's row has room for only one more button, so the two answers are in a panel.
    let reply = button(phrase("reply"), open(CONFIRM_REMATCH)).shown_if(is_rematch_asked());
    app.add_button(
        reply
            .prominent()
            .fitted()
            .at(Slot::LessonAction, width(44, 30)),
    );
}

/// Invites a friend to the game that was chosen in the picker. If the board already has such a game
/// that nobody has joined or moved in, its link is shown again.
fn invite_to(In(rules): In<Rules>, world: &mut World) {
    let is_unused = |live: &LiveGame| {
        let is_open = live.player.active_seat().is_some() && live.player.pair.guest().is_none();
        is_open && live.player.series().game == Position::new(rules)
    };
    if !world.get_resource().is_some_and(is_unused) {
        host(world, rules);
    }
    show_invitation(world);
}

/// Starts a live game unless one is on the board, and shows its link.
pub(super) fn invite(world: &mut World) {
    if !world.contains_resource::<LiveGame>() {
        host(world, world.resource::<Board>().rules());
    }
    show_invitation(world);
}

/// Copies and shows the link of the live game on the board. There is none if hosting has failed.
fn show_invitation(world: &mut World) {
    if world.contains_resource::<LiveGame>() {
        copy_link(world);
        NextState::set_if_neq(&mut world.resource_mut(), INVITATION);
    }
}
