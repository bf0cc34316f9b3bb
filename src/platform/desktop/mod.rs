//! Windows, macOS and Linux.

mod accessibility;
mod attention;
mod clipboard;
mod graphics;
mod hot_reload;
mod keys;
mod modifiers;
#[cfg_attr(target_os = "linux", path = "portal_theme.rs")]
mod system_theme;
mod window;
mod window_size;

use std::{thread, time::Duration};

use bevy::{app::PluginGroupBuilder, prelude::*};

pub(super) use window::{report_render_error, set_up};

use crate::{game::GameSystems, language::SystemLanguages};

pub(super) fn plugin(app: &mut App) {
    let upkeep = (window::set_icon, window::hide_closing);
    let system_languages = || SystemLanguages(sys_locale::get_locales().collect());
    app.world_mut()
        .get_resource_or_insert_with(system_languages);
    app.add_plugins((accessibility::plugin, attention::plugin, clipboard::plugin))
        .add_plugins((hot_reload::plugin, modifiers::plugin, system_theme::plugin))
        .add_plugins(keys::plugin)
        .add_systems(Update, upkeep.before(GameSystems::Input));
}

pub(super) fn call_after(delay: Duration, action: impl FnOnce() + Send + 'static) {
    thread::spawn(move || {
        thread::sleep(delay);
        action();
    });
}

pub(super) fn standalone_plugins() -> PluginGroupBuilder {
    let plugins = super::default_plugins();
    #[cfg(any(feature = "sound", target_os = "windows", target_os = "macos"))]
    let plugins = plugins.disable::<bevy::audio::AudioPlugin>();
    plugins
}
