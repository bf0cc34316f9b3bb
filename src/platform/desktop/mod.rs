//! Windows, macOS and Linux.

mod accessibility;
mod attention;
mod clipboard;
mod folder;
mod graphics;
mod hot_reload;
mod modifiers;
mod privacy;
#[cfg(any(feature = "sound", target_os = "windows", target_os = "macos"))]
mod speaker;
#[cfg_attr(target_os = "linux", path = "portal_theme.rs")]
mod system_theme;
mod window;
mod wire;
mod worker;

use bevy::{app::PluginGroupBuilder, prelude::*, window::WindowFocused};

pub use folder::Store;
pub(super) use window::{report_render_error, set_up};
pub(crate) use wire::Wire;
pub(crate) use worker::Worker;

use crate::{game::GameSystems, platform::SavedElsewhere};

/// A desktop has no page around the game. It has flags instead.
pub(crate) mod page {
    pub(crate) fn relay() -> Option<String> {
        None
    }

    pub(crate) fn link_base() -> Option<String> {
        None
    }

    pub(crate) fn show_in_address(_fragment: &str) {}

    pub(crate) fn tell_other_tabs_to_rest() {}

    pub(crate) fn allow_hidden_frames() {}

    pub(crate) fn is_hidden() -> bool {
        false
    }
}

pub(super) fn plugin(app: &mut App) {
    let look = look_for_news.run_if(on_message::<WindowFocused>);
    let upkeep = (window::set_icon, window::hide_closing, look);
    app.add_plugins((accessibility::plugin, attention::plugin, clipboard::plugin))
        .add_plugins((hot_reload::plugin, modifiers::plugin, system_theme::plugin))
        .add_systems(Update, upkeep.before(GameSystems::Input));
    #[cfg(any(feature = "sound", target_os = "windows", target_os = "macos"))]
    app.add_plugins(speaker::plugin);
}

pub(super) fn standalone_plugins() -> PluginGroupBuilder {
    let plugins = DefaultPlugins.build();
    #[cfg(any(feature = "sound", target_os = "windows", target_os = "macos"))]
    let plugins = plugins
        .disable::<bevy::audio::AudioPlugin>()
        .add(speaker::OnDemandAudio);
    plugins
}

/// Whoever comes back to this window may have played in another.
fn look_for_news(mut news: MessageWriter<SavedElsewhere>) {
    news.write(SavedElsewhere);
}
