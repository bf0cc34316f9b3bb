//! Opening the window, or saying why it cannot be opened.

use std::{io::Cursor, panic};

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::window::{ClosingWindow, WindowCreated};
use bevy::winit::{WINIT_WINDOWS, WinitPlugin};
use bevy::{ecs::system::NonSendMarker, prelude::*, render::RenderPlugin};
use winit::window::Icon;

use super::graphics::{self, exit_with_error};
use crate::language::Phrase;

/// The dot on the icon, in fractions of the icon's width.
const DOT_CENTRE: Vec2 = Vec2::new(0.72, 0.28);
const DOT_RADIUS: f32 = 0.28;
const DOT_COLOR: [u8; 4] = [255, 210, 63, 255];

pub(crate) fn set_up(plugins: PluginGroupBuilder, window: &mut Window) -> PluginGroupBuilder {
    window.resize_constraints.min_width = 320.0;
    window.resize_constraints.min_height = 260.0;
    plugins
        // This plugin handles Ctrl+C in the next frame, which never comes while the window sleeps.
        .disable::<TerminalCtrlCHandlerPlugin>()
        .add_before::<WinitPlugin>(open_display)
        .disable::<WinitPlugin>()
        .add_before::<RenderPlugin>(graphics::plugin)
        .disable::<RenderPlugin>()
}

/// Adds `WinitPlugin`, and turns its panic over a missing display into a plain error message.
fn open_display(app: &mut App) {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(|panic| {
        debug!("{panic}");
        if panic.payload_as_str().unwrap_or("").contains("xkbcommon") {
            exit_with_error("the keyboard library is missing; install libxkbcommon-x11")
        }
        exit_with_error(
            "no window can be opened; run the game on a desktop, with DISPLAY or \
                 WAYLAND_DISPLAY set and the X11 or Wayland client libraries installed",
        )
    }));
    app.add_plugins(WinitPlugin::default());
    panic::set_hook(usual);
    app.add_plugins(super::window_size::plugin);
}

/// The terminal gets English, as a log does.
pub(crate) fn report_render_error(cause: Phrase, _: &World) {
    eprintln!("error: {cause}; start the game again, and update the driver if this comes back.");
}

/// Hides a closed window at once. It would look frozen while the program stays to finish a save.
pub(super) fn hide_closing(
    closing: Query<Entity, Added<ClosingWindow>>,
    _main_thread: NonSendMarker,
) {
    for entity in &closing {
        with_winit(entity, |window| window.set_visible(false));
    }
}

pub(super) fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for created in created.read() {
        with_winit(created.window, |window| window.set_window_icon(icon(false)));
    }
}

/// Calls `act` on winit's window. The caller needs `NonSendMarker`, to run on the main thread.
pub(super) fn with_winit<T>(
    entity: Entity,
    act: impl FnOnce(&winit::window::Window) -> T,
) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|windows| Some(act(windows.get_window(entity)?)))
}

/// The dot says that a friend waits for the player.
pub(super) fn icon(has_dot: bool) -> Option<Icon> {
    let mut decoder = png::Decoder::new(Cursor::new(include_bytes!("../../../assets/icon.png")));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().ok()?;
    let mut rgba = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut rgba).ok()?;
    let side = frame.width as f32;
    for (index, pixel) in (0..).zip(rgba.chunks_exact_mut(4)) {
        let place = UVec2::new(index % frame.width, index / frame.width).as_vec2() / side;
        if has_dot && place.distance(DOT_CENTRE) < DOT_RADIUS {
            pixel.copy_from_slice(&DOT_COLOR);
        }
    }
    Icon::from_rgba(rgba, frame.width, frame.height).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_icon_decodes() {
        assert!(super::icon(false).is_some() && super::icon(true).is_some());
    }
}
