//! Opening the window, or saying why it cannot be opened.

use std::{io::Cursor, panic};

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::window::{ClosingWindow, Monitor, PrimaryWindow, WindowCreated};
use bevy::winit::{WINIT_WINDOWS, WinitPlugin};
use bevy::{ecs::system::NonSendMarker, prelude::*, render::RenderPlugin};
use winit::window::Icon;

use super::graphics::{self, give_up};

/// Room for a title bar and a task bar, whose sizes winit does not tell.
const AROUND_WINDOW: Vec2 = Vec2::new(20.0, 100.0);

/// The dot on the icon, in parts of the icon's side.
const DOT_CENTRE: Vec2 = Vec2::new(0.72, 0.28);
const DOT_RADIUS: f32 = 0.28;
const DOT_COLOR: [u8; 4] = [255, 210, 63, 255];

pub(in crate::platform) fn set_up(
    plugins: PluginGroupBuilder,
    window: Window,
) -> PluginGroupBuilder {
    plugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        // It acts on Ctrl+C in the next frame, and a sleeping window has none.
        .disable::<TerminalCtrlCHandlerPlugin>()
        .add_before::<WinitPlugin>(open_display)
        .disable::<WinitPlugin>()
        .add_before::<RenderPlugin>(graphics::plugin)
        .disable::<RenderPlugin>()
}

/// Stands in for `WinitPlugin`, whose only way to report a missing display is a panic.
fn open_display(app: &mut App) {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(|panic| {
        debug!("{panic}");
        if panic.payload_as_str().unwrap_or("").contains("xkbcommon") {
            give_up("the keyboard library is missing; install libxkbcommon-x11")
        }
        give_up(
            "no window can be opened; run the game on a desktop, with DISPLAY or \
                 WAYLAND_DISPLAY set and the X11 or Wayland client libraries installed",
        )
    }));
    app.add_plugins(WinitPlugin::default());
    panic::set_hook(usual);
    app.add_systems(Startup, fit_screen);
}

/// Wayland does not say which screen a new window is on, so there it is made to fit them all.
fn fit_screen(
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    monitors: Query<&Monitor>,
    _main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    let own = with_winit(entity, |window| window.current_monitor()).flatten();
    let own = own.map(|it| IVec2::new(it.position().x, it.position().y));
    let screens = monitors
        .iter()
        .filter(|it| own.is_none_or(|own| own == it.physical_position))
        .map(|it| it.physical_size().as_vec2() / it.scale_factor as f32)
        .filter(|size| size.cmpgt(AROUND_WINDOW).all());
    let size = screens.fold(window.size(), |size, it| size.min(it - AROUND_WINDOW));
    if size != window.size() && window.mode == default() {
        window.resolution.set(size.x.floor(), size.y.floor());
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}

pub(in crate::platform) fn report_render_error(cause: &str) {
    eprintln!("error: {cause}; start the game again, and update the driver if this comes back.");
}

/// The program may stay to finish a save, and its window would stand frozen meanwhile.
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

/// winit's own window, which only the main thread can reach.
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
