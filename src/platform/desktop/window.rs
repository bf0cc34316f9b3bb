//! Opening the window, or saying why it cannot be opened.

use std::{io::Cursor, panic, process};

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    ecs::system::NonSendMarker,
    log::LogPlugin,
    prelude::*,
    render::RenderPlugin,
    window::WindowCreated,
    winit::{WINIT_WINDOWS, WinitPlugin},
};
use winit::window::Icon;

use super::graphics::Graphics;

pub(in crate::platform) fn bevy_plugins(window: Window) -> PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .set(LogPlugin {
            filter: "off".into(),
            ..default()
        })
        // It acts on Ctrl+C in the next frame, and a sleeping window has none.
        .disable::<TerminalCtrlCHandlerPlugin>()
        .add_before::<WinitPlugin>(Screen)
        .disable::<WinitPlugin>()
        .add_before::<RenderPlugin>(Graphics)
        .disable::<RenderPlugin>()
}

/// Stands in for `WinitPlugin`, whose only way to report a missing display is a panic.
struct Screen;

impl Plugin for Screen {
    fn build(&self, app: &mut App) {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(|panic| {
            debug!("{panic}");
            if panic
                .payload_as_str()
                .is_some_and(|message| message.contains("xkbcommon"))
            {
                give_up("the keyboard library is missing; install libxkbcommon-x11")
            }
            give_up(
                "no window can be opened; run the game on a desktop, with DISPLAY or \
                 WAYLAND_DISPLAY set and the X11 or Wayland client libraries installed",
            )
        }));
        app.add_plugins(WinitPlugin::default());
        panic::set_hook(usual);
    }
}

pub(super) fn give_up(sentence: &str) -> ! {
    eprintln!("error: {sentence}.");
    process::exit(1)
}

pub(super) fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for created in created.read() {
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(created.window) {
                window.set_window_icon(icon());
            }
        });
    }
}

fn icon() -> Option<Icon> {
    let mut decoder = png::Decoder::new(Cursor::new(include_bytes!("../../../assets/icon.png")));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().ok()?;
    let mut rgba = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut rgba).ok()?;
    Icon::from_rgba(rgba, frame.width, frame.height).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_icon_decodes() {
        assert!(super::icon().is_some());
    }
}
