//! The buttons under the board that start a live game, join it, answer the friend, and leave.

use bevy::prelude::*;

use super::address::Addresses;
use super::asking::ask_to_leave;
use super::joining::{host, join};
use super::links::copy_link;
use super::party::Party;
use super::session::Live;
use crate::game::Winner;
use crate::view::ui::{Area, Caption, Slot, button, open, responsive, width};
use crate::view::{Layout, Panel, words};

/// In a column this wide, the words of the invitation's button stand on one line.
const ROOMY: f32 = 440.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, (spawn_controls, spawn_answers));
}

/// A condition on the live game on the board. It is false if there is none.
pub(super) fn party_is(test: fn(&Party) -> bool) -> impl Fn(Option<Res<Live>>) -> bool {
    move |live| live.is_some_and(|live| test(&live.party))
}

/// An action that does one of the party's deeds, and closes any panel.
pub(super) fn deed(deed: fn(&mut Party) -> bool) -> impl Fn(Commands, Option<ResMut<Live>>) {
    move |mut commands, live| {
        if let Some(mut live) = live {
            live.act(deed);
        }
        commands.set_state_if_neq(Panel::Closed);
    }
}

fn spawn_controls(mut commands: Commands) {
    let can_invite =
        |addresses: Res<Addresses>, live: Option<Res<Live>>, winner: Res<Winner>| match live {
            // The link can still carry our own farewell.
            Some(live) if live.party.leaver().is_some() => live.party.has_left(),
            Some(live) => !live.party.has_free_seat() && !live.party.is_asked(),
            None => addresses.relay.is_some() && winner.get().is_none(),
        };
    let caption = |live: Option<Res<Live>>, layout: Res<Layout>| {
        let [whole, folded] = match live {
            Some(live) if live.party.pair.guest().is_some() => words::LINK,
            _ => words::INVITE,
        };
        let is_roomy = layout.column.width() >= ROOMY;
        Caption::words(if is_roomy { whole } else { folded }, whole)
    };
    let size = responsive(|layout, node| {
        node.flex_basis = match layout.column.width() {
            _ if layout.has_two_rows => percent(30),
            ROOMY.. => px(112),
            _ => px(52),
        };
    });
    commands.spawn((
        button("", invite)
            .caption_from(caption)
            .shown_if(can_invite),
        (Slot(Area::Controls, 82), size),
    ));
    commands.spawn((
        button(words::JOIN, join)
            .shown_if(party_is(|party| party.has_free_seat() && party.is_looking))
            .prominent_if(|| true),
        (Slot(Area::Controls, 82), width(112, 55)),
    ));
    commands.spawn((
        button(words::MORE, open(Panel::Seat)).shown_if(party_is(|party| {
            party.active_seat().is_some() && !party.is_asked() || party.may_free_seat()
        })),
        (Slot(Area::Controls, 85), width(44, 30)),
    ));
    let has_ended = party_is(|party| party.leaver().is_some());
    commands.spawn((
        button(words::LEAVE, |world: &mut World| ask_to_leave(world, None))
            .shown_if(resource_exists::<Live>)
            .prominent_if(has_ended),
        (Slot(Area::Controls, 90), width(48, 30)),
    ));
}

fn spawn_answers(mut commands: Commands) {
    let is_take_back_asked = || party_is(|party| party.is_asked() && !party.is_over());
    let is_rematch_asked = || party_is(|party| party.is_asked() && party.is_over());
    let may_rematch = party_is(|party| party.is_over() && (party.may_ask() || party.is_asked()));
    let may_withdraw = party_is(|party| party.is_over() && party.is_asking());

    let allow = button(words::ALLOW, deed(|party| party.answer(true)));
    let refuse = button(words::REFUSE, deed(|party| party.answer(false)));
    let decline = button(words::DECLINE, deed(|party| party.answer(false)));
    let rematch = button(words::REMATCH, deed(Party::ask));
    let withdraw = button(words::WITHDRAW, deed(Party::withdraw));
    for (button, slot, upright) in [
        (
            allow.shown_if(is_take_back_asked()).prominent_if(|| true),
            50,
            64,
        ),
        (refuse.shown_if(is_take_back_asked()), 60, 64),
        (rematch.shown_if(may_rematch).prominent_if(|| true), 80, 72),
        (withdraw.shown_if(may_withdraw), 80, 72),
        (decline.shown_if(is_rematch_asked()), 81, 64),
    ] {
        commands.spawn((button, Slot(Area::Controls, slot), width(upright, 40)));
    }

    // A review's row has room for one more button, so the two answers are in a panel.
    commands.spawn((
        button(words::REPLY, open(Panel::RematchQuestion))
            .shown_if(is_rematch_asked())
            .prominent_if(|| true),
        (Slot(Area::Review, 50), width(54, 30)),
    ));
}

/// In a live game it only shows the link again.
pub(super) fn invite(world: &mut World) {
    if !world.contains_resource::<Live>() {
        host(world);
    }
    if world.contains_resource::<Live>() {
        copy_link(world);
        NextState::set_if_neq(&mut world.resource_mut(), Panel::Invitation);
    }
}
