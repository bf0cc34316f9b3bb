//! With the `hot-reload` feature, Bevy watches the `assets/` folder and reloads what is edited there.

use std::time::Duration;

use bevy::asset::io::{AssetSourceId, file::FileAssetReader};
use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::view::{ThemeList, Themes, words};

pub(super) fn plugin(app: &mut App) {
    let server = app.world().get_resource::<AssetServer>();
    let folder = server.and_then(|it| it.get_source(AssetSourceId::Default).ok());
    if folder.is_none_or(|it| it.event_receiver().is_none()) {
        return;
    }
    // Bevy's watcher cannot wake the window, so the window looks by itself.
    let dozing = UpdateMode::reactive_low_power(Duration::from_millis(200));
    let load = load_own_themes.run_if(resource_exists::<ThemeList>);
    app.add_systems(PreStartup, load)
        .insert_resource(WinitSettings {
            focused_mode: dozing,
            unfocused_mode: dozing,
        });
}

/// The game's two themes are built into the program. Where their files are at hand, those count.
fn load_own_themes(mut themes: Themes) {
    let folder = FileAssetReader::get_base_path().join("assets");
    for (name, path) in [
        (words::LIGHT, "themes/light.json"),
        (words::DARK, "themes/dark.json"),
    ] {
        if folder.join(path).exists() {
            themes.load(name, path);
        }
    }
}
