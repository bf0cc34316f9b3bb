//! The colours: what a theme is, which one is in use, and how the UI takes it on.

mod choice;
mod colors;
mod file;
mod paint;

use bevy::prelude::*;

pub(crate) use choice::ThemeList;
pub use choice::Themes;
pub use colors::Theme;
pub(crate) use paint::ThemeColor;

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Theme>()
        .register_type::<Theme>()
        .insert_resource(Theme::dark())
        .add_plugins((choice::plugin, file::plugin, paint::plugin));
}
