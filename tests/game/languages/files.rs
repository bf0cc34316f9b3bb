//! Every language's file has English's messages, with the same arguments, and a font for them.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::*;

const ENGLISH: &str = include_str!("../../../assets/languages/en.ftl");
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message uses, along with the messages that it refers to.
#[derive(Default)]
struct Uses<'a> {
    arguments: BTreeSet<&'a str>,
    /// The variants that the code selects by name.
    variants: BTreeSet<&'a str>,
    /// The messages and functions that it names, and that do not exist.
    unknown: BTreeSet<&'a str>,
    references: BTreeSet<&'a str>,
}

struct File<'a>(BTreeMap<&'a str, Pattern<&'a str>>);

impl<'a> File<'a> {
    fn parse(source: &'a str) -> Self {
        let entries = fluent_syntax::parser::parse(source).unwrap().body;
        let messages = entries.into_iter().filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name, message.value?)),
            _ => None,
        });
        Self(messages.collect())
    }

    fn uses(&self, id: &str) -> Uses<'a> {
        let mut uses = Uses::default();
        self.read_pattern(&self.0[id], &mut uses);
        uses
    }

    fn read_pattern(&self, pattern: &Pattern<&'a str>, uses: &mut Uses<'a>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression } => self.read_expression(expression, uses),
            }
        }
    }

    fn read_expression(&self, expression: &Expression<&'a str>, uses: &mut Uses<'a>) {
        match expression {
            Expression::Inline(inline) => self.read_inline(inline, uses),
            Expression::Select { selector, variants } => {
                self.read_inline(selector, uses);
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key {
                        uses.variants
                            .extend(Some(name).filter(|name| !PLURALS.contains(name)));
                    }
                    self.read_pattern(&variant.value, uses);
                }
            }
        }
    }

    fn read_inline(&self, inline: &InlineExpression<&'a str>, uses: &mut Uses<'a>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = uses.arguments.insert(id.name),
            InlineExpression::MessageReference { id, .. } => match self.0.get(id.name) {
                Some(pattern) if uses.references.insert(id.name) => {
                    self.read_pattern(pattern, uses)
                }
                Some(_) => {}
                None => _ = uses.unknown.insert(id.name),
            },
            InlineExpression::FunctionReference { id, arguments } => {
                uses.unknown
                    .extend(Some(id.name).filter(|&name| name != "CAPITAL"));
                for argument in &arguments.positional {
                    self.read_inline(argument, uses);
                }
            }
            InlineExpression::Placeable { expression } => self.read_expression(expression, uses),
            _ => {}
        }
    }
}

/// How a translation differs from the English file.
fn faults(translation: &str) -> Vec<String> {
    let (english, other) = (File::parse(ENGLISH), File::parse(translation));
    let extra = other.0.keys().filter(|id| !english.0.contains_key(*id));
    let mut faults = Vec::from_iter(extra.map(|id| format!("{id} is not in English")));
    for id in english.0.keys() {
        if !other.0.contains_key(id) {
            faults.push(format!("{id} is missing"));
            continue;
        }
        let (wanted, found) = (english.uses(id), other.uses(id));
        if found.arguments != wanted.arguments {
            faults.push(format!("{id} has the arguments {:?}", found.arguments));
        }
        let lacking = wanted.variants.difference(&found.variants);
        faults.extend(lacking.map(|variant| format!("{id} lacks the variant {variant}")));
        faults.extend(
            found
                .unknown
                .iter()
                .map(|name| format!("{id} names the unknown {name}")),
        );
    }
    faults
}

/// Each English message's id, and its arguments.
pub(super) fn english_messages() -> Vec<(&'static str, BTreeSet<&'static str>)> {
    let english = File::parse(ENGLISH);
    Vec::from_iter(english.0.keys().map(|&id| (id, english.uses(id).arguments)))
}

#[test]
fn every_language_has_englishs_messages_and_arguments() {
    let files = language_files();
    for tag in ["de", "en", "es", "zh-Hans"] {
        assert!(files.iter().any(|(found, _)| found == tag), "{tag}");
    }
    for (tag, file) in files {
        assert_eq!(faults(&file), [""; 0], "in {tag}.ftl");
    }
}

#[test]
fn a_missing_message_an_extra_one_and_other_arguments_are_all_found() {
    for (old, new, fault) in [
        ("\nundo = Undo", "", "undo is missing"),
        ("\nundo =", "\nspare = A\nundo =", "spare is not in English"),
        (
            "You are { $mark }",
            "You are { $side }",
            "you-are has the arguments {\"side\"}",
        ),
        (
            "[friend] Your friend won",
            "[pal] A",
            "listed-won lacks the variant friend",
        ),
        (
            "undo = Undo\nredo",
            "undo = { back-up }\nredo",
            "undo names the unknown back-up",
        ),
    ] {
        assert_eq!(faults(&ENGLISH.replace(old, new)), [fault]);
    }
}

fn all_source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => String::from_iter(entries.map(|entry| all_source(&entry.unwrap().path()))),
        Err(_) => fs::read_to_string(path).unwrap_or_default(),
    }
}

#[test]
fn the_code_names_exactly_the_english_messages() {
    let places = ["src", "build", "web/shell", "web/index.html"];
    let source = String::from_iter(places.map(|place| all_source(Path::new(place))));
    let after = |start| source.split(start).skip(1);
    let id_at = |rest: &str| rest.split('"').next().unwrap().to_owned();
    let mut named = BTreeSet::from_iter(after("phrase(\"").map(id_at));
    named.extend(after("\"page-").map(|rest| format!("page-{}", id_at(rest))));
    named.retain(|id| id != "page-" && !id.ends_with(".js"));
    // The build script reads the first. The options find the others by the themes' names.
    named.extend(["language-name", "theme-light", "theme-dark"].map(String::from));

    let english = File::parse(ENGLISH);
    let referred_to = english.0.keys().flat_map(|id| english.uses(id).references);
    named.extend(referred_to.map(String::from));
    let written = BTreeSet::from_iter(english.0.keys().map(|id| id.to_string()));
    assert_eq!(
        Vec::from_iter(named.symmetric_difference(&written)),
        [""; 0]
    );
}

#[test]
fn the_pages_own_english_is_the_files() {
    let page = fs::read_to_string("web/index.html").unwrap();
    for id in ["title", "description", "progress-bar", "loading", "reload"] {
        let text = Phrase::new(format!("page-{id}")).to_string();
        assert!(page.contains(&text), "{text}");
    }
}

/// Writes a text on the screen, and returns whether the fonts have all its characters.
fn can_draw(game: &mut TestGame, text: &str) -> bool {
    let entity = game.app.world_mut().spawn(Text::new(text)).id();
    game.frame();
    let lacking = game.texts_that_lack_a_glyph();
    game.app.world_mut().despawn(entity);
    lacking.is_empty()
}

#[test]
fn the_fonts_have_every_character_of_every_language() {
    for (tag, file) in language_files() {
        let mut game = TestGame::windowed();
        game.prefer(&tag);
        let lines = file.lines().filter(|line| !line.starts_with('#'));
        let characters = BTreeSet::from_iter(lines.flat_map(str::chars));
        let lacking = match can_draw(&mut game, &String::from_iter(&characters)) {
            true => String::new(),
            false => String::from_iter(
                characters
                    .iter()
                    .filter(|sign| !can_draw(&mut game, &sign.to_string())),
            ),
        };
        assert_eq!(lacking, "", "in {tag}.ftl");
    }
}

#[test]
fn chinese_has_only_its_name_until_it_is_chosen_and_then_only_the_characters_in_use() {
    let mut game = TestGame::windowed();
    assert!(can_draw(&mut game, "简体中文"));
    assert!(!can_draw(&mut game, "井字棋"));
    game.prefer("zh");
    assert!(can_draw(&mut game, "井字棋"));
    assert!(!can_draw(&mut game, "熊猫"));
}

#[test]
fn chinese_is_still_drawn_after_a_plugin_drops_a_font() {
    let mut game = TestGame::windowed();
    game.prefer("zh");
    let mut fonts = game.app.world_mut().resource_mut::<Assets<Font>>();
    let copy = fonts.get(AssetId::default()).unwrap().clone();
    let handle = fonts.add(copy);
    game.frame();
    drop(handle);
    game.wait(1.0);
    assert!(can_draw(&mut game, "井字棋"));
}
