//! Bevy with a window that exists only as an entity. The benchmarks use it too.

use bevy::{
    app::PluginGroupBuilder,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    winit::WinitPlugin,
};

pub fn undrawn() -> PluginGroupBuilder {
    let window = Window {
        resolution: (560, 760).into(),
        ..default()
    };
    let no_graphics = WgpuSettings {
        backends: None,
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .set(RenderPlugin {
            render_creation: no_graphics.into(),
            ..default()
        })
        // With the `hot-reload` feature, each app would use up one of the system's few watchers.
        .set(AssetPlugin {
            watch_for_changes_override: Some(false),
            ..default()
        })
        .disable::<WinitPlugin>()
        .disable::<LogPlugin>()
}
