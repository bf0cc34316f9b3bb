//! Windows, macOS and Linux.

mod accessibility;
mod clipboard;
mod folder;
mod graphics;
mod job;
#[cfg(any(feature = "sound", target_os = "windows", target_os = "macos"))]
mod speaker;
mod system_theme;
mod window;

use bevy::{prelude::*, window::WindowFocused};

pub use folder::Store;
pub(super) use job::Job;
pub(super) use window::bevy_plugins;

use super::save::SavedElsewhere;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        accessibility::plugin,
        clipboard::plugin,
        system_theme::plugin,
    ))
    .add_systems(
        Update,
        (
            window::set_icon,
            look_for_news.run_if(on_message::<WindowFocused>),
        ),
    );
    #[cfg(any(feature = "sound", target_os = "windows", target_os = "macos"))]
    app.add_plugins(speaker::plugin);
}

/// Whoever comes back to this window may have played in another.
fn look_for_news(mut news: MessageWriter<SavedElsewhere>) {
    news.write(SavedElsewhere);
}
