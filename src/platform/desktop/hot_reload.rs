//! With the `hot-reload` feature, Bevy watches the `assets/` folder and reloads what is edited there.

use std::time::Duration;

use bevy::asset::io::{AssetSourceId, file::FileAssetReader};
use bevy::prelude::*;

use crate::platform::frames::sleep_for;
use crate::view::{DARK_THEME, LIGHT_THEME, ThemeList, Themes};

pub(super) fn plugin(app: &mut App) {
    let server = app.world().get_resource::<AssetServer>();
    let folder = server.and_then(|server| server.get_source(AssetSourceId::Default).ok());
    if folder.is_none_or(|folder| folder.event_receiver().is_none()) {
        return;
    }
    let load = load_own_themes.run_if(resource_exists::<ThemeList>);
    // Bevy's watcher cannot wake the window, so the window wakes regularly to check for edits.
    app.insert_resource(sleep_for(Duration::from_millis(200)))
        .add_systems(PreStartup, load);
}

/// The game's two themes are built into the program. If their files exist, those are used instead.
fn load_own_themes(mut themes: Themes) {
    let folder = FileAssetReader::get_base_path().join("assets");
    let light = (LIGHT_THEME, "themes/light.json");
    let dark = (DARK_THEME, "themes/dark.json");
    for (name, path) in [light, dark] {
        if folder.join(path).exists() {
            themes.load(name, path);
        }
    }
}
