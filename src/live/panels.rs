//! The questions that a live game asks, the panel for the player's seat, and a line in the help.

use bevy::prelude::*;

use super::address::Addresses;
use super::asking::go_on_after;
use super::controls::{deed, invite, party_is};
use super::joining::{self, UnconfirmedInvitation, leave, put_aside};
use super::party::Party;
use super::session::{Live, LiveStep};
use crate::options::Device;
use crate::view::ui::help;
use crate::view::ui::{Area, Slot, button, choices, open, paragraph, put, responsive, spawn_panel};
use crate::view::{Layout, Panel, ThemeColor, regular, text, words};

pub(super) fn plugin(app: &mut App) {
    for (panel, spawn) in [
        (Panel::ConfirmJoin, spawn_join_question.into_configs()),
        (Panel::ConfirmLeave, spawn_leave_question.into_configs()),
        (Panel::ConfirmResign, spawn_resign_question.into_configs()),
        (
            Panel::RematchQuestion,
            spawn_rematch_question.into_configs(),
        ),
        (Panel::Seat, spawn_seat_panel.into_configs()),
    ] {
        app.add_systems(OnEnter(panel), spawn.run_if(resource_exists::<Layout>));
    }
    app.add_systems(OnEnter(Panel::Help), spawn_help.after(help::spawn_help))
        .add_systems(Update, close_outdated_panel.in_set(LiveStep::Tell));
}

/// The friend may end the game, or withdraw a request, while a panel about it is open.
fn close_outdated_panel(mut commands: Commands, panel: Res<State<Panel>>, live: Option<Res<Live>>) {
    let still_holds: fn(&Party) -> bool = match **panel {
        Panel::ConfirmResign => Party::may_resign,
        Panel::RematchQuestion => Party::is_asked,
        Panel::Seat | Panel::PrivateLink => |party| party.seat().is_some(),
        _ => return,
    };
    if !party_is(still_holds)(live) {
        commands.set_state_if_neq(Panel::Closed);
    }
}

fn spawn_join_question(mut commands: Commands, link: Res<UnconfirmedInvitation>) {
    let link = link.0.clone();
    let question = words::foreign_relay(link.relay.host());
    let accept = move |world: &mut World| {
        joining::open(world, &link);
        joining::join(world);
        NextState::set_if_neq(&mut world.resource_mut(), Panel::Closed);
    };
    let accept = button(words::JOIN, accept).prominent_if(|| true);
    spawn_panel(&mut commands, Panel::ConfirmJoin, words::JOIN_QUESTION)
        .with_child(paragraph(question))
        .with_child(choices([
            button(words::NOT_NOW, open(Panel::Closed)),
            accept,
        ]));
}

fn spawn_leave_question(mut commands: Commands) {
    let stay = button(words::STAY, open(Panel::Closed)).prominent_if(|| true);
    let later = button(words::LATER, go_on_after(put_aside));
    let leave = button(words::LEAVE, go_on_after(leave));
    spawn_panel(&mut commands, Panel::ConfirmLeave, words::LEAVE_QUESTION)
        .with_child(paragraph(words::LEAVE_WARNING.into()))
        .with_child(choices([stay, later, leave]));
}

fn spawn_resign_question(mut commands: Commands, live: If<Res<Live>>) {
    let warning = match live.party.friend_sends_receipts() {
        true => words::RESIGN_WARNING,
        false => words::RESIGNING_LEAVES,
    };
    let play_on = button(words::PLAY_ON, open(Panel::Closed)).prominent_if(|| true);
    spawn_panel(&mut commands, Panel::ConfirmResign, words::RESIGN_QUESTION)
        .with_child(paragraph(warning.into()))
        .with_child(choices([
            play_on,
            button(words::RESIGN, deed(Party::resign)),
        ]));
}

fn spawn_rematch_question(mut commands: Commands) {
    let decline = button(words::DECLINE, deed(|party| party.answer(false)));
    let accept = button(words::REMATCH, deed(|party| party.answer(true))).prominent_if(|| true);
    spawn_panel(
        &mut commands,
        Panel::RematchQuestion,
        words::REMATCH_QUESTION,
    )
    .with_child(paragraph(words::ASKS_FOR_REMATCH.into()))
    .with_child(choices([decline, accept]));
}

fn spawn_seat_panel(mut commands: Commands, live: If<Res<Live>>) {
    let free_seat = |world: &mut World| {
        if let Some(mut live) = world.get_resource_mut::<Live>() {
            live.act(Party::free_seat);
            invite(world);
        }
    };
    let resign = button(words::RESIGN, open(Panel::ConfirmResign));
    let free = button(words::FREE_SEAT, free_seat).enabled_if(party_is(Party::may_free_seat));
    let mut sheet = spawn_panel(&mut commands, Panel::Seat, words::THIS_LIVE_GAME);
    sheet
        .with_child(choices([resign.enabled_if(party_is(Party::may_resign))]))
        .with_child(choices([button(
            words::CARRY_SEAT,
            open(Panel::PrivateLink),
        )]));
    if live.party.may_free_seat() {
        sheet
            .with_child(choices([free]))
            .with_child(paragraph(words::WHY_FREE_SEAT.into()));
    }
}

fn spawn_help(mut commands: Commands, device: Res<Device>, addresses: Res<Addresses>) {
    let words = match addresses.relay {
        Some(_) => words::HOW_TO_PLAY_LIVE,
        None => words::how_to_get_live_play(device.is_browser),
    };
    // It stands under the keys or, where they fill the window, beside the title.
    let place = responsive(|layout, node| {
        *node = Node {
            margin: px(4).horizontal(),
            ..default()
        };
        if layout.is_low() {
            let left = layout.window.x / 2.0 - 140.0;
            put(node, Rect::new(left, 12.0, left + 340.0, 44.0));
        }
    });
    let line = text(words, regular(13.0), ThemeColor::Text);
    commands.spawn((line, place, Slot(Area::Panel, 0)));
}
