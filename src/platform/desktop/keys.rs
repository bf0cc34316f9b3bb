//! The keys that a desktop program is expected to have. A browser has its own.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};

use crate::language::phrase;
use crate::ui::{AddKey, key};

pub(super) fn plugin(app: &mut App) {
    let full_screen = key("F11", toggle_full_screen).keeps_notice();
    app.add_key(full_screen.help(phrase("keys-full-screen")))
        .add_key(key("Ctrl+Q", quit).help(phrase("keys-quit")));
}

fn toggle_full_screen(mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}

fn quit(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}
