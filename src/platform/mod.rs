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

use bevy::{app::PluginGroupBuilder, asset::AssetMetaCheck, prelude::*};

#[cfg(target_arch = "wasm32")]
use browser as host;
#[cfg(not(target_arch = "wasm32"))]
use desktop as host;
pub(crate) use frames::{Alarm, waker};
#[cfg(target_arch = "wasm32")]
pub(crate) use host::{link_base, page_sender};
pub use launch::Launch;
pub(crate) use launch::{ClaimedLinks, Opened, open_text};

use crate::{language::phrase, view::share};

/// Fits the game to the desktop or the page: the system's theme and language, sharing, screen readers,
/// and a window that sleeps while nothing happens.
///
/// To keep the window awake for a system of your own, write Bevy's `RequestRedraw` in each frame
/// that needs another.
pub struct PlatformPlugin;

impl Plugin for PlatformPlugin {
    fn build(&self, app: &mut App) {
        crate::view::require(app);
        app.add_plugins((frames::plugin, loading::plugin, launch::plugin))
            .add_plugins((share::plugin, host::plugin));
    }
}

/// Bevy's `DefaultPlugins`, set up for the game.
///
/// The window has the game's size or, in a browser, fills the page, and a render error is explained.
/// On a desktop the window fits the screen, and the game also runs on OpenGL, and says in a sentence
/// if it has no display or no graphics driver. Plain `DefaultPlugins` work too, without these.
pub fn bevy_plugins() -> PluginGroupBuilder {
    set_up(default_plugins())
}

/// [`bevy_plugins`] without Bevy's audio, as the game's binary has them.
///
/// Bevy's audio holds the sound device from launch to exit. Without it the game opens the device
/// only around its sounds, and around each [`PlaySound`](crate::PlaySound).
///
/// On the web, the feature `lean` also leaves out what the game itself does not draw: sprites,
/// `Text2d`, `ColorMaterial` and 3D. Nor does it have editable text, delayed commands, or an
/// `AssetPlugin` to configure.
pub fn standalone_plugins() -> PluginGroupBuilder {
    set_up(host::standalone_plugins()).add(SoundDeviceIsFree)
}

/// Tells other plugins that Bevy's audio was left out so that they can open the device themselves.
pub(crate) struct SoundDeviceIsFree;

impl Plugin for SoundDeviceIsFree {
    fn build(&self, _: &mut App) {}
}

fn set_up(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    let mut window = Window {
        title: phrase("title").to_string(),
        name: Some("tictactoe".into()),
        resolution: (560, 760).into(),
        ..default()
    };
    host::set_up(plugins, &mut window)
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .add(render_errors::plugin)
}

/// Few files have a `.meta` beside them, and some hosts answer a request for one with a page.
fn default_plugins() -> PluginGroupBuilder {
    DefaultPlugins.set(AssetPlugin {
        meta_check: AssetMetaCheck::Never,
        ..default()
    })
}
