//! The window opens at the size that the player last gave it, if that fits the screen.

use bevy::window::{Monitor, PrimaryWindow, WindowMode, WindowResized};
use bevy::{ecs::system::NonSendMarker, prelude::*};
use serde::Deserialize;
use serde_json::json;

use super::window::with_winit;
use crate::options::write_option;
use crate::save_parts::{Fields, SavePart, UpdateSaveParts, add_save_part};

/// Room for a title bar and a task bar, whose sizes winit does not tell.
const AROUND_WINDOW: Vec2 = Vec2::new(20.0, 100.0);

pub(super) fn plugin(app: &mut App) {
    let remember = remember_size.run_if(on_message::<WindowResized>);
    // The save is read in `Startup`.
    app.init_resource::<LastSize>()
        .add_plugins(add_save_part::<LastSize>)
        .add_systems(PostStartup, open_at_size)
        .add_systems(Last, remember.before(UpdateSaveParts));
}

/// The window's width and height in logical pixels, once the player has resized it.
#[derive(Resource, Default, PartialEq)]
struct LastSize(Option<[u16; 2]>);

/// The size that the game gave the window, until the player gives it another.
#[derive(Resource)]
struct OpenedAt(Vec2);

/// Wayland does not say which screen a new window is on, so there it is made to fit them all.
fn open_at_size(
    mut commands: Commands,
    last: Res<LastSize>,
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    monitors: Query<&Monitor>,
    _main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    let own = with_winit(entity, |window| window.current_monitor()).flatten();
    let own = own.map(|monitor| IVec2::new(monitor.position().x, monitor.position().y));
    let screen = monitors
        .iter()
        .filter(|monitor| own.is_none_or(|own| own == monitor.physical_position))
        .map(|monitor| monitor.physical_size().as_vec2() / monitor.scale_factor as f32)
        .filter(|screen| screen.cmpgt(AROUND_WINDOW).all())
        .reduce(Vec2::min);

    let limits = window.resize_constraints;
    let smallest = Vec2::new(limits.min_width, limits.min_height);
    let last = last
        .0
        .map(|sides| Vec2::from(sides.map(f32::from)).max(smallest));
    let size = match (last, screen) {
        (Some(last), Some(screen)) if last.cmple(screen).all() => last,
        (_, Some(screen)) => window.size().min(screen - AROUND_WINDOW).floor(),
        (_, None) => window.size(),
    };
    if size != window.size() && window.mode == WindowMode::Windowed {
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
    commands.insert_resource(OpenedAt(size));
}

fn remember_size(
    mut commands: Commands,
    window: Single<&Window, With<PrimaryWindow>>,
    opened_at: Option<Res<OpenedAt>>,
    mut last: ResMut<LastSize>,
) {
    let size = window.size().round();
    let is_untouched = opened_at.is_some_and(|opened_at| opened_at.0 == size);
    // On Windows a minimised window has no size.
    if !is_untouched && window.mode == WindowMode::Windowed && size.min_element() > 1.0 {
        commands.remove_resource::<OpenedAt>();
        last.set_if_neq(LastSize(Some(size.as_u16vec2().into())));
    }
}

impl SavePart for LastSize {
    fn read(save: &Fields) -> Option<Self> {
        let sides = save.get("options").map(|options| &options["window"]);
        Some(Self(
            sides.and_then(|sides| Deserialize::deserialize(sides).ok()),
        ))
    }

    fn write(&self, save: &mut Fields) {
        write_option(save, "window", json!(self.0));
    }
}
