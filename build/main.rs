//! Prepares the words in `assets/languages/`, and cuts the fonts down to the characters in use.

#[cfg(feature = "bevy")]
mod fonts;
#[cfg(feature = "bevy")]
mod languages;

fn main() {
    println!("cargo::rerun-if-changed=build");
    #[cfg(feature = "bevy")]
    if let Err(error) = languages::write_all() {
        println!("cargo::error={error}");
    }
}
