//! Themes of a plugin's own, in code and in files.

use super::*;

const FOREST: &str = include_str!("../../../assets/themes/forest.json");

fn background(game: &TestGame) -> String {
    assert_eq!(game.get::<ClearColor>().0, game.get::<Theme>().background);
    game.get::<Theme>().background.to_srgba().to_hex()
}

fn plum() -> Theme {
    let mut theme = Theme::dark();
    theme.background = Color::srgb_u8(0x30, 0x10, 0x30);
    theme
}

fn add_plum(app: &mut App) {
    app.add_systems(Startup, |mut themes: Themes| _ = themes.add("Plum", plum()));
}

/// A game whose default theme is the folder's `theme.json`, once the window has gone to sleep.
fn from_file(folder: &Folder, is_watched: bool) -> TestGame {
    let load = |app: &mut App| {
        app.add_systems(Startup, |mut themes: Themes| {
            themes.load("Forest", "theme.json");
            themes.set_default("Forest");
        });
    };
    let mut game = TestGame::windowed_on(folder.as_assets(is_watched), (TestGame::plugins(), load));
    game.fall_asleep();
    game
}

#[test]
fn an_added_theme_is_in_the_options_outlasts_other_choices_and_is_saved() {
    let folder = Folder::new();
    let plugins = || TestGame::plugins().set(folder.saver());
    let mut game = TestGame::windowed_with((plugins(), add_plum));
    game.choose("Theme: Light");
    game.choose("Theme: Plum");
    game.choose("Motion: Reduced");
    assert_eq!(background(&game), "#301030");
    game.fall_asleep();
    drop(game);

    let mut without = TestGame::windowed_with(plugins());
    assert_eq!(background(&without), "#F7F4EE");
    without.choose("Motion: Full");
    without.fall_asleep();
    drop(without);

    let mut game = TestGame::windowed_with((plugins(), add_plum));
    assert_eq!(background(&game), "#301030");
    game.choose("Theme: Dark");
    assert_eq!(background(&game), "#14161F");
}

#[test]
fn a_written_theme_holds_until_another_is_chosen() {
    let mut game = at_rest();
    game.app.insert_resource(plum());
    game.choose("Motion: Reduced");
    assert_eq!(background(&game), "#301030");
    game.choose("Theme: Light");
    assert_eq!(background(&game), "#F7F4EE");
}

#[test]
fn the_screen_follows_a_change_to_a_themes_asset() {
    let mut game = at_rest();
    let handle = game.run(|mut themes: Themes| themes.add("Dark", plum()));
    game.frame();
    assert_eq!(background(&game), "#301030");
    game.run(move |mut assets: ResMut<Assets<Theme>>| {
        assets.get_mut(&handle).unwrap().background = Color::BLACK;
    });
    game.frame();
    assert_eq!(background(&game), "#000000");
}

#[test]
fn many_themes_get_a_panel_of_their_own() {
    let mut game = at_rest();
    game.resize(320.0, 480.0, 1.0);
    game.run(|mut themes: Themes| {
        (1..=8).for_each(|number| _ = themes.add(format!("Plum {number}"), plum()));
    });
    for button in ["Options", "Look", "Theme: More", "Theme: Plum 8"] {
        game.press(button);
    }
    assert_eq!(background(&game), "#301030");
    let window = Rect::new(0.0, 0.0, 320.0, 480.0);
    assert!(
        game.things()
            .iter()
            .all(|it| window.union(it.rect) == window)
    );
}

#[test]
fn a_theme_file_opens_however_it_was_typed_or_saved() {
    let utf_16 = format!("\u{feff}{FOREST}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        Vec::from(FOREST),
        format!("\u{feff}{FOREST}").replace('\n', "\r\n").into(),
        FOREST.replace(": \"", ": \" #").to_uppercase().into(),
        FOREST.replace('{', r#"{"note": [1],"#).into(),
        utf_16,
    ] {
        let mut game = from_file(&Folder::holding("theme.json", bytes), false);
        assert_eq!(background(&game), "#10201A", "{}", game.note());
    }
}

#[test]
fn a_bad_theme_file_names_its_fault_and_leaves_the_colours() {
    for (name, text, fault) in [
        ("other.json", FOREST.into(), "there is no such file"),
        (
            "theme.json",
            FOREST.replace("ffb84d", "gold"),
            r#""x" is "gold", not a colour"#,
        ),
        (
            "theme.json",
            FOREST.replace("muted", "mute"),
            r#""muted" is missing"#,
        ),
        ("theme.json", FOREST.replacen(',', "", 1), "line 3"),
        (
            "theme.json",
            " ".repeat(70_000) + FOREST,
            "larger than 64 KiB",
        ),
    ] {
        let mut game = from_file(&Folder::holding(name, text), false);
        let note = game.note();
        assert!(
            note.starts_with("Cannot use theme.json: ") && note.contains(fault),
            "{note}"
        );
        assert_eq!(background(&game), "#14161F");
    }
}

#[test]
#[cfg(feature = "hot-reload")]
fn a_theme_reloads_as_its_file_is_edited_broken_and_mended() {
    let folder = Folder::holding("theme.json", FOREST);
    let mut game = from_file(&folder, true);
    for (typed, shown, has_fault) in [
        ("203040", "#203040", false),
        ("oops", "#203040", true),
        ("405060", "#405060", false),
    ] {
        std::fs::write(folder.0.join("theme.json"), FOREST.replace("10201a", typed)).unwrap();
        let start = std::time::Instant::now();
        while background(&game) != shown || game.note().contains("oops") != has_fault {
            assert!(start.elapsed().as_secs() < 120, "{typed} never shows");
            game.frame();
        }
    }
}
