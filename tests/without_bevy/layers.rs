//! The source's modules import each other as `docs/architecture.md` says.

use std::{fs, path::Path};

/// A module may import only those before it. The extras may import all of these.
const LAYERS: [&str; 12] = [
    "rules",
    "engine",
    "inspectors",
    "game",
    "save_parts",
    "options",
    "language",
    "ui",
    "view",
    "animation",
    "input",
    "platform",
];
const EXTRAS: [&str; 6] = ["live", "opponent", "puzzles", "save", "sound", "study"];

/// The first extra of each pair builds on the second.
const TIES: [(&str, &str); 2] = [("puzzles", "opponent"), ("study", "opponent")];

/// The lines of code in a module's file or folder, each with its file's name.
fn code_of(path: &Path) -> Vec<(String, String)> {
    if let Ok(entries) = fs::read_dir(path) {
        let paths = entries.map(|entry| entry.unwrap().path());
        return paths.flat_map(|path| code_of(&path)).collect();
    }
    let path = match path.extension() {
        Some(_) => path.to_owned(),
        None => path.with_extension("rs"),
    };
    let text = fs::read_to_string(&path).unwrap();
    let code = text.lines().filter(|line| !line.trim().starts_with("//"));
    let code = code.map(|line| (path.display().to_string(), line.to_owned()));
    code.collect()
}

fn assert_never_names(module: &str, forbidden: &[String]) {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (file, line) in code_of(&source.join(module)) {
        // In `use crate::{a::B, c::D}`, each path starts at the crate's root.
        let paths = match line.contains("crate::{") {
            true => line.replace(['{', ' '], " crate::"),
            false => line.clone(),
        };
        let is_forbidden = forbidden.iter().any(|path| paths.contains(path));
        assert!(!is_forbidden, "{file}: {line}");
    }
}

#[test]
fn a_module_imports_only_the_modules_below_it() {
    for (index, module) in LAYERS.iter().enumerate() {
        let above = LAYERS[index + 1..].iter().chain(&["extras", "plugins"]);
        let above = Vec::from_iter(above.map(|name| format!("crate::{name}")));
        assert_never_names(module, &above);
    }
}

#[test]
fn an_extra_imports_no_other_but_the_one_that_it_builds_on() {
    for extra in EXTRAS {
        let others = EXTRAS
            .iter()
            .filter(|&&other| other != extra && !TIES.contains(&(extra, other)));
        let others = Vec::from_iter(others.map(|other| format!("extras::{other}")));
        assert_never_names(&format!("extras/{extra}"), &others);
    }
}

#[test]
fn the_widgets_know_nothing_of_the_game_that_is_played() {
    assert_never_names("ui", &["crate::game".into(), "crate::engine".into()]);
}
