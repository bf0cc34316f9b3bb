//! Keeps the window awake while a file is loading, since Bevy does not wake it when one has loaded.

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
    let themes = themes.iter().flat_map(|list| &list.themes);
    awaited.extend(themes.map(|(_, theme)| theme.id().untyped()));
    awaited.extend(sprites.iter().map(|sprite| sprite.image.id().untyped()));
    awaited.extend(images.iter().map(|node| node.image.id().untyped()));
    awaited.extend(fonts.iter().filter_map(|text| match &text.font {
        FontSource::Handle(font) => Some(font.id().untyped()),
        _ => None,
    }));
    let materials = materials.iter().flat_map(|assets| assets.iter());
    let textures = materials.filter_map(|(_, material)| material.texture.as_ref());
    awaited.extend(textures.map(|texture| texture.id().untyped()));

    awaited.retain(|&id| server.load_state(id).is_loading());
    if was_waiting || !awaited.is_empty() {
        redraw.write(RequestRedraw);
    }
}
