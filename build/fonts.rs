//! Cuts the two fonts down: Inter from 880 kB to 100, and the Chinese font from 5 MB to under 100 kB.

use std::error::Error;

use skera::{DEFAULT_DROP_TABLES, Plan, SubsetFlags, subset_font};
use write_fonts::read::{FontRef, TableProvider, collections::IntSet};
use write_fonts::types::Tag;

/// The signs that the code writes itself, and punctuation that a plugin may expect.
const SIGNS: &str = "–‘’“”…‹›←↑→↓−▲△■□▼▽★☆ℓ\u{fffd}";

/// Kerning, and the two letter forms that `ui/text.rs` turns on.
const FEATURES: [&[u8; 4]; 3] = [b"kern", b"cv05", b"cv08"];

/// Inter, with Latin-1, the game's signs, and those characters of `text` that it has.
pub fn inter(text: &str) -> Result<Vec<u8>, Box<dyn Error>> {
    let latin_1 = (' '..='~').chain('\u{a0}'..='ÿ');
    let characters = latin_1.chain(SIGNS.chars()).chain(text.chars());
    cut(damascene_fonts_inter::INTER_VARIABLE, characters)
}

/// The characters of `text` that Inter lacks.
pub fn beyond_inter(text: &str) -> Result<Vec<char>, Box<dyn Error>> {
    let inter = FontRef::new(damascene_fonts_inter::INTER_VARIABLE)?.cmap()?;
    let is_missing = |&sign: &char| !sign.is_control() && inter.map_codepoint(sign).is_none();
    Ok(text.chars().filter(is_missing).collect())
}

/// The Chinese font, with only these characters. It is empty if there are none.
pub fn chinese(characters: Vec<char>) -> Result<Vec<u8>, Box<dyn Error>> {
    if characters.is_empty() {
        return Ok(Vec::new());
    }
    let droid = mupdf_fonts_droid::cjk_font(0, false).ok_or("the Chinese font is missing")?;
    cut(droid.data, characters.into_iter())
}

fn cut(font: &[u8], characters: impl Iterator<Item = char>) -> Result<Vec<u8>, Box<dyn Error>> {
    let font = FontRef::new(font)?;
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
    Ok(subset_font(&font, &plan).map_err(|error| error.to_string())?)
}
