//! The questions that a live game asks, and the panel for the player's seat.

use bevy::prelude::*;

use super::commands::continue_after;
use super::controls::{invite, live_and, perform};
use super::joining::{UnconfirmedInvitation, leave, put_aside};
use super::{LiveGame, LiveStep, LocalPlayer, joining};
use crate::ui::*;

/// The game's link, with its QR code.
pub(super) const INVITATION: Panel = Panel::named("invitation");
pub(super) const PRIVATE_LINK: Panel = Panel::named("private link");
/// The panel of the More button: resign, play on another device, or free the other seat.
pub(super) const SEAT: Panel = Panel::named("seat");
/// Asks whether to join a game through a relay that is not this program's own.
pub(super) const CONFIRM_JOIN: Panel = Panel::named("confirm join");
pub(super) const CONFIRM_LEAVE: Panel = Panel::named("confirm leave");
pub(super) const CONFIRM_REMATCH: Panel = Panel::named("confirm rematch");
const CONFIRM_RESIGN: Panel = Panel::named("confirm resign");

pub(super) fn plugin(app: &mut App) {
    for (panel, spawn) in [
        (CONFIRM_JOIN, spawn_join_question.into_configs()),
        (CONFIRM_LEAVE, spawn_leave_question.into_configs()),
        (CONFIRM_RESIGN, spawn_resign_question.into_configs()),
        (CONFIRM_REMATCH, spawn_rematch_question.into_configs()),
        (SEAT, spawn_seat_panel.into_configs()),
    ] {
        app.add_systems(OnEnter(panel), spawn.run_if(resource_exists::<Layout>));
    }
    app.add_systems(Update, close_outdated.in_set(LiveStep::Show));
}

/// Closes a panel that no longer applies, as when the friend has withdrawn their request.
fn close_outdated(mut commands: Commands, panel: Res<State<Panel>>, live: Option<Res<LiveGame>>) {
    let still_holds: fn(&LocalPlayer) -> bool = match **panel {
        CONFIRM_RESIGN => LocalPlayer::may_resign,
        CONFIRM_REMATCH => LocalPlayer::is_asked,
        SEAT | PRIVATE_LINK => |player| player.seat().is_some(),
        _ => return,
    };
    if !live_and(still_holds)(live) {
        commands.set_state_if_neq(Panel::CLOSED);
    }
}

fn spawn_join_question(mut commands: Commands, link: Res<UnconfirmedInvitation>) {
    let link = link.0.clone();
    let question = phrase("foreign-relay").with("host", link.relay.host());
    let accept = move |world: &mut World| {
        joining::open(world, &link);
        joining::join(world);
        NextState::set_if_neq(&mut world.resource_mut(), Panel::CLOSED);
    };
    let accept = button(phrase("join"), accept).prominent();
    let not_now = button(phrase("not-now"), open(Panel::CLOSED));
    spawn_panel(&mut commands, CONFIRM_JOIN, phrase("join-question"))
        .with_child(paragraph(question))
        .with_child(choices([not_now, accept]));
}

fn spawn_leave_question(mut commands: Commands) {
    let stay = button(phrase("stay"), open(Panel::CLOSED)).prominent();
    let later = button(phrase("later"), continue_after(put_aside));
    let leave = button(phrase("leave"), continue_after(leave));
    spawn_panel(&mut commands, CONFIRM_LEAVE, phrase("leave-question"))
        .with_child(paragraph(phrase("leave-warning")))
        .with_child(choices([stay, later, leave]));
}

fn spawn_resign_question(mut commands: Commands, live: If<Res<LiveGame>>) {
    let warning = match live.player.friend_sends_receipts() {
        true => phrase("resign-warning"),
        false => phrase("resigning-leaves"),
    };
    let play_on = button(phrase("play-on"), open(Panel::CLOSED)).prominent();
    let resign = button(phrase("resign"), perform(LocalPlayer::resign));
    spawn_panel(&mut commands, CONFIRM_RESIGN, phrase("resign-question"))
        .with_child(paragraph(warning))
        .with_child(choices([play_on, resign]));
}

fn spawn_rematch_question(mut commands: Commands) {
    let decline = button(phrase("decline"), perform(LocalPlayer::refuse));
    let accept = button(phrase("rematch"), perform(LocalPlayer::accept)).prominent();
    spawn_panel(&mut commands, CONFIRM_REMATCH, phrase("rematch-question"))
        .with_child(paragraph(phrase("asks-for-rematch")))
        .with_child(choices([decline, accept]));
}

fn spawn_seat_panel(mut commands: Commands, live: If<Res<LiveGame>>) {
    let free_seat = |world: &mut World| {
        if let Some(mut live) = world.get_resource_mut::<LiveGame>() {
            live.act(LocalPlayer::free_seat);
            invite(world);
        }
    };
    let resign = button(phrase("resign"), open(CONFIRM_RESIGN));
    let resign = resign.enabled_if(live_and(LocalPlayer::may_resign));
    let free =
        button(phrase("free-seat"), free_seat).enabled_if(live_and(LocalPlayer::may_free_seat));
    let mut sheet = spawn_panel(&mut commands, SEAT, phrase("this-live-game"));
    sheet.with_child(choices([resign]));
    sheet.with_child(choices([button(phrase("carry-seat"), open(PRIVATE_LINK))]));
    if live.player.may_free_seat() {
        sheet.with_child(choices([free]));
        sheet.with_child(paragraph(phrase("why-free-seat")));
    }
}
