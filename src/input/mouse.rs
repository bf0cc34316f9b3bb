//! The mouse between its presses: its pace, what it hovers over, and its icon.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::picking::PickingSystems;
use bevy::picking::hover::Hovered;
use bevy::picking::pointer::{PointerAction, PointerId, PointerInput, PointerLocation};
use bevy::prelude::*;
use bevy::ui::InteractionDisabled;
use bevy::window::{CursorIcon, PrimaryWindow, RequestRedraw, SystemCursorIcon, WindowEvent};

use crate::game::{Board, GameSystems};
use crate::view::{BoardCell, HumanTurn, ViewSystems};

pub(super) fn plugin(app: &mut App) {
    let locate = locate_mouse.after(PickingSystems::ProcessInput);
    let choose_icon = choose_icon.after(ViewSystems);
    app.register_required_components::<BoardCell, Hovered>()
        .add_systems(First, pace_clicks.in_set(PickingSystems::PostInput))
        .add_systems(PreUpdate, locate.before(PickingSystems::Backend))
        .add_systems(Update, choose_icon.in_set(GameSystems::Present));
}

/// Picking looks only at where the mouse is at the end of a frame. So whatever the mouse does after
/// a press waits for the next frame, or a slow frame would put the mark in the wrong cell.
fn pace_clicks(
    mut inputs: ResMut<Messages<PointerInput>>,
    mut unread: Local<MessageCursor<PointerInput>>,
    mut waiting: Local<VecDeque<PointerInput>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let is_press = |input: &PointerInput| matches!(input.action, PointerAction::Press(_));
    let is_mouse = |input: &PointerInput| input.pointer_id.is_mouse();
    let (mouse, others): (Vec<_>, Vec<_>) = unread.read(&inputs).cloned().partition(is_mouse);
    if waiting.is_empty() && !mouse.iter().rev().skip(1).any(is_press) {
        return;
    }
    waiting.extend(mouse);
    let press = waiting.iter().position(is_press);
    let due = press.map_or(waiting.len(), |press| press + 1);
    inputs.clear();
    inputs.write_batch(waiting.drain(..due).chain(others));
    unread.clear(&inputs);
    redraw.write(RequestRedraw);
}

/// Bevy leaves the mouse where it last was, so it would hover there after it has left the window,
/// or after the player has changed to a finger.
fn locate_mouse(
    mut inputs: MessageReader<PointerInput>,
    mut events: MessageReader<WindowEvent>,
    mut is_here: Local<bool>,
    mut pointers: Query<(&PointerId, &mut PointerLocation)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(_) | WindowEvent::MouseButtonInput(_) => *is_here = true,
            WindowEvent::CursorLeft(_) | WindowEvent::TouchInput(_) => *is_here = false,
            _ => {}
        }
    }
    let latest = inputs.read().filter(|it| it.pointer_id.is_mouse()).last();
    // A mouse that clicks as it leaves stays for this frame, so that the click lands.
    if latest.is_some() && !*is_here {
        redraw.write(RequestRedraw);
    }
    for (_, mut mouse) in pointers.iter_mut().filter(|it| it.0.is_mouse()) {
        if latest.is_some() || !*is_here {
            mouse.location = latest.map(|it| it.location.clone());
        }
    }
}

/// The mouse becomes a hand over whatever a press would work on.
fn choose_icon(
    mut commands: Commands,
    board: Res<Board>,
    human: HumanTurn,
    targets: Query<(&Hovered, Option<&BoardCell>), Without<InteractionDisabled>>,
    window: Single<(Entity, Option<&CursorIcon>), With<PrimaryWindow>>,
) {
    let is_open = |it: &BoardCell| human.mark().is_some() && board.allows(board.aim(it.cell));
    let mut hovered = targets.iter().filter(|it| it.0.get());
    let icon = CursorIcon::System(match hovered.any(|it| it.1.is_none_or(is_open)) {
        true => SystemCursorIcon::Pointer,
        false => SystemCursorIcon::Default,
    });
    if window.1 != Some(&icon) {
        commands.entity(window.0).try_insert(icon);
    }
}
