//! What differs between a desktop and a browser, and the workarounds for Bevy and winit.
//!
//! `desktop/` and `browser/` offer the same few items, and `host` is whichever this build has.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod frames;
mod launch;
mod loading;
mod render_errors;
pub(crate) mod wire;

use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetMetaCheck;
use bevy::prelude::*;
use bevy::window::WindowResizeConstraints;

#[cfg(target_arch = "wasm32")]
use browser as host;
#[cfg(not(target_arch = "wasm32"))]
use desktop as host;
pub(crate) use frames::waker;
pub use host::Store;
pub(crate) use host::{Wire, Worker, page};
pub use launch::Launch;
pub(crate) use launch::{INVITATION, Invited, SavedElsewhere, open_text};

use crate::{sound::Audible, view::screen, view::ui::share, view::words::TITLE};

/// Fits the game to the desktop or the page: the system's theme, sharing, the speaker, screen
/// readers, and a window that sleeps while nothing happens.
///
/// To keep the window awake for a system of your own, write Bevy's `RequestRedraw` in each frame
/// that needs another.
pub struct PlatformPlugin;

impl Plugin for PlatformPlugin {
    fn build(&self, app: &mut App) {
        screen::require(app);
        app.add_message::<Audible>()
            .add_message::<SavedElsewhere>()
            .init_resource::<wire::AnotherTabListens>()
            .add_plugins((frames::plugin, loading::plugin, launch::plugin))
            .add_plugins((share::plugin, host::plugin));
    }
}

/// Bevy's `DefaultPlugins`, set up for the game.
///
/// The window has the game's size or, in a browser, fills the page, and a render error is explained.
/// On a desktop the window fits the screen, and the game also runs on OpenGL, and says in a sentence
/// if it has no display or no graphics driver. Plain `DefaultPlugins` work too, without these.
pub fn bevy_plugins() -> PluginGroupBuilder {
    set_up(DefaultPlugins.build())
}

/// [`bevy_plugins`] without Bevy's audio, as the game's binary has them.
///
/// Bevy's audio holds the sound device from launch to exit. Without it the game opens the device
/// only around its sounds, and around each [`PlaySound`](crate::PlaySound).
///
/// On the web, the feature `lean` also leaves out what the game itself does not draw: sprites,
/// `Text2d`, `ColorMaterial` and 3D.
pub fn standalone_plugins() -> PluginGroupBuilder {
    set_up(host::standalone_plugins())
}

fn set_up(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    let window = Window {
        title: TITLE.into(),
        name: Some("tictactoe".into()),
        resolution: (560, 760).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 260.0,
            ..default()
        },
        ..default()
    };
    // Few files have a `.meta` beside them, and some hosts answer a request for one with a page.
    let assets = AssetPlugin {
        meta_check: AssetMetaCheck::Never,
        ..default()
    };
    host::set_up(plugins, window)
        .set(assets)
        .add(render_errors::plugin)
}
