//! Bevy wakes no window when a file has loaded. So it stays awake while one that it needs is on its way.

use bevy::asset::UntypedAssetId;
use bevy::{platform::collections::HashSet, prelude::*, window::RequestRedraw};

use crate::view::ThemeList;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, await_files.run_if(resource_exists::<AssetServer>));
}

fn await_files(
    server: Res<AssetServer>,
    themes: Option<Res<ThemeList>>,
    sprites: Query<&Sprite, Changed<Sprite>>,
    images: Query<&ImageNode, Changed<ImageNode>>,
    fonts: Query<&TextFont, Changed<TextFont>>,
    materials: Option<Res<Assets<ColorMaterial>>>,
    mut awaited: Local<HashSet<UntypedAssetId>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // One more frame follows the one in which the last file came.
    let was_waiting = !awaited.is_empty();
    let themes = themes.iter().flat_map(|it| &it.themes);
    awaited.extend(themes.map(|it| it.1.id().untyped()));
    awaited.extend(sprites.iter().map(|it| it.image.id().untyped()));
    awaited.extend(images.iter().map(|it| it.image.id().untyped()));
    awaited.extend(fonts.iter().filter_map(|it| match &it.font {
        FontSource::Handle(font) => Some(font.id().untyped()),
        _ => None,
    }));
    let materials = materials.iter().flat_map(|it| it.iter());
    awaited.extend(materials.filter_map(|it| Some(it.1.texture.as_ref()?.id().untyped())));

    awaited.retain(|&id| server.load_state(id).is_loading());
    if was_waiting || !awaited.is_empty() {
        redraw.write(RequestRedraw);
    }
}
