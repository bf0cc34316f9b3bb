//! A plugin asks for the language, and brings words of its own.

use super::*;

#[path = "../../../examples/recipes/words.rs"]
mod words;

fn with(plugin: fn(&mut App)) -> TestGame {
    TestGame::windowed_with((TestGame::plugins(), plugin))
}

fn shows(game: &mut TestGame, wanted: &str) -> bool {
    game.all::<Text>().iter().any(|(_, text)| text.0 == wanted)
}

#[test]
fn a_plugins_text_follows_the_language_and_falls_back_to_english() {
    let mut game = with(words::plugin);
    game.play("b2");
    for (tag, expected) in [
        ("en", "One move"),
        ("de", "Ein Zug"),
        ("es", "One move"),
        ("zh", "累计1手"),
    ] {
        game.prefer(tag);
        assert!(shows(&mut game, expected), "{expected}");
    }
    // The game's own Chinese has no 累.
    assert_eq!(game.texts_that_lack_a_glyph(), [""; 0]);
    game.play("a1");
    assert!(shows(&mut game, "累计2手"));
}

#[test]
fn a_plugins_button_option_key_and_theme_are_translated() {
    let mut game = with(|app| {
        let button = GameButton::new(Phrase::new("my-spin"), || {}).key("F", Phrase::new("my-key"));
        let add_theme = |mut themes: Themes| _ = themes.add("Old Oak", Theme::dark());
        app.add_words("en", "my-spin = Spin\nmy-key = Spin it\nmy-sparks = Sparks")
            .add_words(
                "de-DE",
                "my-spin = Drehen\nmy-key = Dreh es\nmy-sparks = Funken\ntheme-old-oak = Eiche",
            )
            .add_button(button)
            .add_option(GameOption::new("sparks", Phrase::new("my-sparks")))
            .add_systems(Startup, add_theme);
    });
    game.find("Spin");
    game.prefer("de");
    game.find("Drehen");
    game.press("Hilfe");
    assert!(shows(&mut game, "Dreh es"));
    for button in [
        "Schließen",
        "Optionen",
        "Mehr",
        "Funken",
        "Ansicht",
        "Design: Eiche",
    ] {
        game.press(button);
    }
    game.prefer("en");
    assert!(game.find("Theme: Old Oak").is_chosen);
}

#[test]
fn a_broken_or_missing_message_is_said_in_english_or_by_its_id() {
    let mut game = with(|app| {
        let english = "\u{feff}a = A { $n }\r\nb = B\r\nc = C\r\nd = D\r\ne = E";
        let german = "a = { $other }\nb = { oops\nc = { c }\nd = { CAPITAL($n) }{ CAPITAL(\"\") }";
        app.add_words("en", english)
            .add_words("de", german)
            .add_words("de", "new-game = Noch mal")
            .add_words("not a tag", "e = Lost");
    });
    game.prefer("de");
    let say = |id| game.get::<Words>().say(&Phrase::new(id).with("n", "ärger"));
    assert_eq!(
        ["a", "b", "c", "d", "e", "f"].map(say),
        ["A ärger", "B", "C", "Ärger", "E", "f"]
    );
    game.find("Noch mal");
}

#[test]
fn words_change_only_with_the_language() {
    #[derive(Resource, Default)]
    struct Seen(Vec<&'static str>);

    let mut game = with(|app| {
        let note = |words: Res<Words>, mut seen: ResMut<Seen>| seen.0.push(words.language());
        let note = note
            .run_if(resource_changed::<Words>)
            .in_set(AnimateSystems);
        app.init_resource::<Seen>().add_systems(Update, note);
    });
    game.play("b2");
    for tags in ["es-MX", "es", "zh", "ja"] {
        game.prefer(tags);
    }
    assert_eq!(game.get::<Seen>().0, ["en", "es", "zh-Hans", "en"]);
}
