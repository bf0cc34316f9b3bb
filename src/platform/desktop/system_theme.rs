//! Whether Windows or macOS is light or dark, which winit knows.

use bevy::prelude::*;
use bevy::window::{RawHandleWrapper, WindowTheme, WindowThemeChanged};

use crate::{input::queue::GatherInput, options::Device};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_window.in_set(GatherInput::Platform));
}

fn follow_window(
    new: Query<&Window, Added<RawHandleWrapper>>,
    mut changes: MessageReader<WindowThemeChanged>,
    mut device: ResMut<Device>,
) {
    let at_first = new.iter().filter_map(|window| window.window_theme);
    for theme in at_first.chain(changes.read().map(|change| change.theme)) {
        device.prefers_light = theme == WindowTheme::Light;
    }
}
