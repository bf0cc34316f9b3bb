//! Limits the mouse to one press in a frame, tracks where it hovers, and chooses its icon.

use std::collections::VecDeque;

use bevy::picking::pointer::{PointerAction, PointerId, PointerInput, PointerLocation};
use bevy::picking::{PickingSystems, hover::Hovered};
use bevy::window::{CursorIcon, PrimaryWindow, RequestRedraw, SystemCursorIcon, WindowEvent};
use bevy::{ecs::message::MessageCursor, prelude::*, ui::InteractionDisabled};

use crate::game::GameSystems;
use crate::ui::ViewSystems;
use crate::view::{BoardCell, HumanTurn};

pub(super) fn plugin(app: &mut App) {
    let locate = locate_mouse.after(PickingSystems::ProcessInput);
    let choose_icon = choose_icon.after(ViewSystems);
    let delay = delay_input_after_press.in_set(PickingSystems::PostInput);
    app.add_systems(First, delay)
        .add_systems(PreUpdate, locate.before(PickingSystems::Backend))
        .add_systems(Update, choose_icon.in_set(GameSystems::Present));
}

/// Picking looks only at where the mouse is at the end of a frame. So whatever the mouse does after
/// a press waits for the next frame, or a slow frame would put the mark in the wrong cell.
fn delay_input_after_press(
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
    mut is_in_window: Local<bool>,
    mut pointers: Query<(&PointerId, &mut PointerLocation)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(_) | WindowEvent::MouseButtonInput(_) => *is_in_window = true,
            WindowEvent::CursorLeft(_) | WindowEvent::TouchInput(_) => *is_in_window = false,
            _ => {}
        }
    }
    let mouse_inputs = inputs.read().filter(|input| input.pointer_id.is_mouse());
    let latest = mouse_inputs.last();
    // If the mouse clicks and leaves in one frame, its location is cleared only in the next frame.
    if latest.is_some() && !*is_in_window {
        redraw.write(RequestRedraw);
    }
    for (_, mut mouse) in pointers.iter_mut().filter(|(id, _)| id.is_mouse()) {
        if latest.is_some() || !*is_in_window {
            mouse.location = latest.map(|input| input.location.clone());
        }
    }
}

/// Shows the hand icon while the mouse is over a button or a cell that can be pressed.
fn choose_icon(
    mut commands: Commands,
    human: HumanTurn,
    targets: Query<(&Hovered, Option<&BoardCell>), Without<InteractionDisabled>>,
    window: Single<(Entity, Option<&CursorIcon>), With<PrimaryWindow>>,
) {
    let can_play = |hit: &BoardCell| human.mark().is_some() && human.legal_aim(hit.cell).is_some();
    let mut hovered = targets.iter().filter(|(hovered, _)| hovered.get());
    let icon = match hovered.any(|(_, cell)| cell.is_none_or(can_play)) {
        true => CursorIcon::System(SystemCursorIcon::Pointer),
        false => CursorIcon::System(SystemCursorIcon::Default),
    };
    let (window, old_icon) = *window;
    if old_icon != Some(&icon) {
        commands.entity(window).try_insert(icon);
    }
}
