//! The files in `assets/languages/`, and a game that is set to one of them.

use std::fs;

use bevy::{prelude::*, text::ComputedTextBlock};
use tictactoe::SystemLanguages;

use super::TestGame;

/// Each language's tag and its file, so that a new file is tested without being named here.
pub fn language_files() -> Vec<(String, String)> {
    let folder = fs::read_dir("assets/languages").unwrap();
    let paths = folder.map(|entry| entry.unwrap().path());
    let files = paths.filter(|path| path.extension() == Some("ftl".as_ref()));
    let read = |path: std::path::PathBuf| {
        let tag = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let text = fs::read_to_string(path).unwrap();
        (tag, text.trim_start_matches('\u{feff}').to_owned())
    };
    files.map(read).collect()
}

impl TestGame {
    /// Changes the system's languages, which have spaces between them.
    pub fn prefer(&mut self, tags: &str) {
        let tags = tags.split(' ').map(String::from).collect();
        self.app.insert_resource(SystemLanguages(tags));
        self.frame();
        self.frame();
    }

    /// The texts on the screen that have a character which no font has.
    pub fn texts_that_lack_a_glyph(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let mut texts = world.query::<(&Text, &ComputedTextBlock)>();
        let lacking = texts.iter(world).filter(|(_, block)| {
            let mut lines = block.buffer().lines();
            lines.any(|line| {
                line.runs().any(|run| {
                    let mut clusters = run.clusters();
                    clusters.any(|cluster| cluster.glyphs().any(|glyph| glyph.id == 0))
                })
            })
        });
        lacking.map(|(text, _)| text.0.clone()).collect()
    }
}
