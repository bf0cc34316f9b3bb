//! Reports a minimised window to the game, and asks for the player's attention when a friend waits.

use bevy::window::{PrimaryWindow, WindowOccluded};
use bevy::{ecs::system::NonSendMarker, prelude::*};
use winit::window::UserAttentionType;

use super::window::{icon, with_winit};
use crate::view::ExtraGames;

pub(super) fn plugin(app: &mut App) {
    let request = request_attention.run_if(resource_exists_and_changed::<ExtraGames>);
    app.add_message::<WindowOccluded>()
        .add_systems(First, report_minimising)
        .add_systems(Last, request);
}

/// Only on some systems does winit report a minimised window as occluded.
fn report_minimising(
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut was_minimised: Local<bool>,
    mut occlusions: MessageWriter<WindowOccluded>,
    _main_thread: NonSendMarker,
) {
    let (window, &Window { focused, .. }) = *window;
    let occluded = !focused && with_winit(window, |own| own.is_minimized()) == Some(Some(true));
    if std::mem::replace(&mut *was_minimised, occluded) != occluded {
        occlusions.write(WindowOccluded { window, occluded });
    }
}

/// The icon gets a dot, and the task bar marks the window unless it has the focus.
fn request_attention(
    extra: Res<ExtraGames>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut was_awaited: Local<bool>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    let is_awaited = extra.is_anyone_waiting();
    if std::mem::replace(&mut *was_awaited, is_awaited) != is_awaited {
        let attention = (is_awaited && !window.focused).then_some(UserAttentionType::Informational);
        with_winit(entity, |window| {
            window.set_window_icon(icon(is_awaited));
            window.request_user_attention(attention);
        });
    }
}
