//! The game's fonts. Inter is the default, and any other font fills in the characters that it lacks.

use bevy::prelude::*;
use bevy::text::{FontCx, load_font_assets_into_font_collection};
use fontique::Script;

use super::ViewStep;
use crate::language::Words;

const INTER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/inter.ttf"));

/// The few characters with which the options name a language whose own font has not been loaded.
const LANGUAGE_NAMES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/names.ttf"));

/// Text layout tries the fallback fonts of this script for a missing character of any script.
const HAN: Script = Script::from_bytes(*b"Hani");

/// Holds the fonts besides Inter, so that Bevy keeps them: the names', and then those of `Words`.
#[derive(Resource)]
struct OtherFonts(Vec<Handle<Font>>);

/// Makes Inter Bevy's default font, so that a plugin's text matches the game's.
pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    let inserted = fonts.insert(AssetId::default(), Font::from_bytes(INTER.to_vec()));
    inserted.expect("the default font's id is always valid");
    let names = fonts.add(Font::from_bytes(LANGUAGE_NAMES.to_vec()));

    let add = add_new_fonts.run_if(resource_changed::<Words>);
    let register = register_fallbacks.after(load_font_assets_into_font_collection);
    app.insert_resource(OtherFonts(vec![names]))
        .add_systems(Update, add.in_set(ViewStep::Prepare))
        .add_systems(PostUpdate, register.in_set(ViewStep::Write));
}

fn add_new_fonts(words: Res<Words>, mut held: ResMut<OtherFonts>, mut fonts: ResMut<Assets<Font>>) {
    let new = words.fonts.iter().skip(held.0.len() - 1);
    held.0.extend(new.map(|font| fonts.add(font.clone())));
}

/// This checks in every frame, because Bevy forgets the fallbacks whenever a font is removed.
fn register_fallbacks(
    fonts: Res<Assets<Font>>,
    mut context: ResMut<FontCx>,
    mut texts: Query<&mut TextFont>,
) {
    let collection = &mut context.collection;
    for (_, font) in fonts.iter() {
        if let Some(family) = collection.family_id(&font.alias)
            && collection
                .fallback_families(HAN)
                .all(|known| known != family)
        {
            collection.append_fallbacks(HAN, [family].into_iter());
            texts.iter_mut().for_each(|mut text| text.set_changed());
        }
    }
}
