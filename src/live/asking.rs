//! What a `GameCommand` does in a live game: it asks the friend, or asks whether to leave.

use bevy::prelude::*;

use super::joining::{leave, put_aside};
use super::party::Party;
use super::session::{Live, LiveStep};
use crate::game::session::{HeldRequest, Request};
use crate::game::{GameCommand, History};
use crate::platform::page;
use crate::view::Panel;

pub(super) fn plugin(app: &mut App) {
    let answer = answer_commands.after(super::board::sign_move);
    app.init_resource::<AfterLeaving>()
        .add_systems(Update, answer.in_set(LiveStep::Act));
}

/// The request that waits for the player to say whether they leave.
#[derive(Resource, Default)]
struct AfterLeaving(Option<Request>);

fn answer_commands(
    mut commands: Commands,
    mut held: MessageReader<HeldRequest>,
    history: Res<History>,
    mut live: ResMut<Live>,
) {
    use GameCommand::*;

    for HeldRequest(request) in held.read() {
        let is_over = live.party.is_over();
        match request.clone() {
            Request::Command(Undo) if !is_over => live.act(Party::ask),
            Request::Command(Rematch) if is_over => live.act(Party::ask),
            Request::Command(Undo | Rematch | Redo | ResetScore | TryAgain(_)) => {}
            Request::Command(SetPlayers(players)) if players.are_like(history.players()) => {}
            // The player is at the list, and can see that the live game stays in it.
            request @ Request::Open(_) => commands.queue(|world: &mut World| {
                put_aside(world);
                world.write_message(request);
            }),
            request => {
                // A link that was opened has taken its place.
                page::show_in_address(&live.party.link().to_string());
                commands.queue(|world: &mut World| ask_to_leave(world, Some(request)));
            }
        }
    }
}

/// Asks before leaving, unless no friend is waiting on this game.
pub(super) fn ask_to_leave(world: &mut World, then: Option<Request>) {
    world.insert_resource(AfterLeaving(then));
    match world
        .get_resource::<Live>()
        .and_then(|it| it.party.active_seat())
    {
        Some(_) => NextState::set_if_neq(&mut world.resource_mut(), Panel::ConfirmLeave),
        None => go_on_after(leave)(world),
    }
}

/// An action that takes the live game off the board in this way, and makes the request that waits.
pub(super) fn go_on_after(way_out: fn(&mut World)) -> impl Fn(&mut World) {
    move |world| {
        way_out(world);
        let request = world.resource_mut::<AfterLeaving>().0.take();
        world.write_message_batch(request);
        NextState::set_if_neq(&mut world.resource_mut(), Panel::Closed);
    }
}
