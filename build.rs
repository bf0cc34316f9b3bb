//! Cuts the Inter font down to the characters that the game shows: from 880 kB to 100.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "bevy")]
    write_font().expect("the font can be cut down and written");
}

#[cfg(feature = "bevy")]
fn write_font() -> Result<(), Box<dyn std::error::Error>> {
    use std::{env, fs, path::Path};

    use skera::{DEFAULT_DROP_TABLES, Plan, SubsetFlags, subset_font};
    use write_fonts::read::{FontRef, collections::IntSet};
    use write_fonts::types::Tag;

    const BEYOND_LATIN_1: &str = "–‘’“”…‹›←↑→↓−▲△■□▼▽★☆ℓ\u{fffd}";
    /// Kerning, and the two letter forms that `ui/text.rs` turns on.
    const FEATURES: [&[u8; 4]; 3] = [b"kern", b"cv05", b"cv08"];

    let characters = (' '..='~')
        .chain('\u{a0}'..='ÿ')
        .chain(BEYOND_LATIN_1.chars());
    let font = FontRef::new(damascene_fonts_inter::INTER_VARIABLE)?;
    let plan = Plan::new(
        &IntSet::empty(),
        &characters.map(u32::from).collect(),
        &font,
        SubsetFlags::default(),
        &DEFAULT_DROP_TABLES.iter().copied().collect(),
        &IntSet::all(),
        &FEATURES.into_iter().map(Tag::new).collect(),
        // Every name stays: the font's copyright and licence are among them.
        &IntSet::all(),
        &IntSet::all(),
    );
    let subset = subset_font(&font, &plan).map_err(|error| error.to_string())?;
    fs::write(Path::new(&env::var("OUT_DIR")?).join("inter.ttf"), subset)?;
    Ok(())
}
