//! Handles `GameCommand`s in a live game, by asking the friend or by offering to leave.

use bevy::prelude::*;

use super::joining::{leave, put_aside};
use super::{LiveGame, LiveStep, LocalPlayer, page, panels::CONFIRM_LEAVE};
use crate::game::session::{HeldRequest, Request};
use crate::game::{GameCommand, History};
use crate::ui::Panel;

pub(super) fn plugin(app: &mut App) {
    let answer = answer_commands.after(super::board::sign_move);
    app.init_resource::<AfterLeaving>()
        .add_systems(Update, answer.in_set(LiveStep::Act));
}

/// The request to carry out once the player has confirmed that they leave.
#[derive(Resource, Default)]
struct AfterLeaving(Option<Request>);

fn answer_commands(
    mut commands: Commands,
    mut held: MessageReader<HeldRequest>,
    history: Res<History>,
    mut live: ResMut<LiveGame>,
) {
    use GameCommand::*;

    for HeldRequest(request) in held.read() {
        let is_over = live.player.is_over();
        match request.clone() {
            Request::Command(Undo) if !is_over => _ = live.act(LocalPlayer::ask),
            Request::Command(Rematch) if is_over => _ = live.act(LocalPlayer::ask),
            Request::Command(Undo | Rematch | Redo | ResetScore | TryAgain(_)) => {}
            Request::Command(SetPlayers(players)) if players.has_same_kinds(history.players()) => {}
            // No question is needed: the player sees that the live game stays in the list.
            request @ (Request::Open(_) | Request::HandBack) => {
                commands.queue(|world: &mut World| {
                    put_aside(world);
                    world.write_message(request);
                })
            }
            request => {
                // An opened link may have replaced this game's link in the address bar.
                page::show_in_address(&live.player.link().to_string());
                commands.queue(|world: &mut World| ask_to_leave(world, Some(request)));
            }
        }
    }
}

/// Asks before leaving, unless no friend is waiting on this game.
pub(super) fn ask_to_leave(world: &mut World, then: Option<Request>) {
    world.insert_resource(AfterLeaving(then));
    let live = world.get_resource::<LiveGame>();
    match live.and_then(|live| live.player.active_seat()) {
        Some(_) => NextState::set_if_neq(&mut world.resource_mut(), CONFIRM_LEAVE),
        None => continue_after(leave)(world),
    }
}

/// Returns an action that calls `remove_game`, and then makes the request that was waiting.
pub(super) fn continue_after(remove_game: fn(&mut World)) -> impl Fn(&mut World) {
    move |world| {
        remove_game(world);
        let request = world.resource_mut::<AfterLeaving>().0.take();
        world.write_message_batch(request);
        NextState::set_if_neq(&mut world.resource_mut(), Panel::CLOSED);
    }
}
