//! Reads the Fluent files, and writes these to Cargo's `OUT_DIR`:
//!
//! | file | has |
//! |---|---|
//! | `languages/TAG.bin` | a language's pack: its Fluent text, followed by its own font if it needs one |
//! | `languages.rs` | the list of languages, for `src/language/languages.rs` |
//! | `inter.ttf`, `names.ttf` | the game's font, and one for the languages' own names |
//! | `page-words.js` | each language's messages for the web page, which has no Fluent of its own |

use std::{collections::BTreeMap, env, error::Error, fs, path::Path, path::PathBuf};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use crate::fonts;

const FOLDER: &str = "assets/languages";

/// `web/build` sets this, and puts the packs in the site. Any other build has them in the program.
const PACKS_ARE_FILES: &str = "TICTACTOE_PACKS_ARE_FILES";

/// A folder with a plugin's Fluent files. The fonts get their characters too.
const PLUGIN_WORDS: &str = "TICTACTOE_PLUGIN_WORDS";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Language {
    tag: String,
    name: String,
    /// Its file, without the comments.
    text: String,
    page_messages: BTreeMap<String, String>,
}

pub fn write_all() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    // `web/build` finds the packs by this.
    println!("cargo::rustc-env=TICTACTOE_OUT_DIR={}", out.display());
    println!("cargo::rerun-if-env-changed={PACKS_ARE_FILES}");
    println!("cargo::rerun-if-env-changed={PLUGIN_WORDS}");

    let files = fluent_files(Path::new(FOLDER))?;
    let languages: Result<Vec<_>> = files.iter().map(|file| read_language(file)).collect();
    let mut languages = languages?;
    languages.sort_by_key(|language| (language.tag != "en", language.name.clone()));
    let mut plugin_text = String::new();
    if let Some(folder) = env::var_os(PLUGIN_WORDS) {
        for file in fluent_files(Path::new(&folder))? {
            plugin_text += &read_text(&file)?;
        }
    }

    let all_text = String::from_iter(languages.iter().map(|language| &*language.text));
    let names = String::from_iter(languages.iter().map(|language| &*language.name));
    fs::write(
        out.join("inter.ttf"),
        fonts::inter(&(all_text + &plugin_text))?,
    )?;
    fs::write(
        out.join("names.ttf"),
        fonts::chinese(fonts::beyond_inter(&names)?)?,
    )?;
    write_packs(&languages, &plugin_text, &out)?;

    let by_tag = languages
        .iter()
        .map(|language| (&language.tag, &language.page_messages));
    // Rust's debug form of a map of strings is also JavaScript. No `<` may end the page's script.
    let page_words = format!("{:?}", BTreeMap::from_iter(by_tag)).replace('<', "\\x3c");
    fs::write(
        out.join("page-words.js"),
        format!("var pageWords = {page_words};\n"),
    )?;
    Ok(())
}

fn write_packs(languages: &[Language], plugin_text: &str, out: &Path) -> Result<()> {
    let folder = out.join("languages");
    _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder)?;
    let mut list = String::new();
    for Language {
        tag, name, text, ..
    } in languages
    {
        let mut characters = fonts::beyond_inter(text)?;
        if !characters.is_empty() {
            characters.extend(fonts::beyond_inter(plugin_text)?);
        }
        let font = fonts::chinese(characters)?;
        let path = folder.join(format!("{tag}.bin"));
        fs::write(&path, [text.as_bytes(), &font].concat())?;
        let pack = match tag == "en" || env::var_os(PACKS_ARE_FILES).is_none() {
            true => format!("Some(include_bytes!({path:?}))"),
            false => "None".into(),
        };
        let lengths = [text.len(), font.len()];
        list += &format!(
            "Language {{ tag: {tag:?}, name: {name:?}, lengths: {lengths:?}, pack: {pack} }},\n"
        );
    }
    Ok(fs::write(out.join("languages.rs"), format!("[\n{list}]"))?)
}

/// The Fluent files in a folder and in its subfolders, but for hidden ones.
fn fluent_files(folder: &Path) -> Result<Vec<PathBuf>> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))? {
        let entry = entry?;
        let path = entry.path();
        match path.extension() {
            _ if entry.file_name().to_string_lossy().starts_with('.') => {}
            _ if path.is_dir() => files.extend(fluent_files(&path)?),
            Some(extension) if extension == "ftl" => files.push(path),
            _ => {}
        }
    }
    Ok(files)
}

fn read_text(file: &Path) -> Result<String> {
    let text = fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
    Ok(text.trim_start_matches('\u{feff}').into())
}

fn read_language(file: &Path) -> Result<Language> {
    let path = file.display();
    let tag = file.file_stem().unwrap_or_default().to_string_lossy();
    let id = tag
        .parse()
        .map_err(|_| format!("{path}: its name is not a language's tag, such as pt-BR"))?;
    let source = read_text(file)?;
    let resource = FluentResource::try_new(source.clone()).map_err(|(_, errors)| {
        let line = source[..errors[0].slice.clone().unwrap_or_default().start]
            .lines()
            .count()
            + 1;
        format!("{path}, the message at line {line}: {}", errors[0])
    })?;
    let mut bundle = FluentBundle::new(vec![id]);
    bundle.set_use_isolating(false);
    bundle
        .add_resource(resource)
        .map_err(|errors| format!("{path}: {}", errors[0]))?;

    // The page puts its number in the place of this one.
    let arguments = FluentArgs::from_iter([("number", "{number}")]);
    let format = |id: &str| {
        let pattern = bundle.get_message(id)?.value()?;
        Some(
            bundle
                .format_pattern(pattern, Some(&arguments), &mut Vec::new())
                .into_owned(),
        )
    };
    let ids = source
        .lines()
        .filter_map(|line| line.split([' ', '=']).next());
    let page_ids = ids.filter(|id| id.starts_with("page-"));
    let lines = source.lines().filter(|line| !line.starts_with('#'));
    Ok(Language {
        tag: tag.to_string(),
        name: format("language-name").ok_or(format!("{path}: it has no language-name"))?,
        text: Vec::from_iter(lines).join("\n"),
        page_messages: page_ids
            .filter_map(|id| Some((id.into(), format(id)?)))
            .collect(),
    })
}
