//! Which language the game speaks, and what stays the same in all of them.

use serde_json::{Value, json};
use tictactoe::{Launch, SystemLanguages};

use super::*;

fn launched(system: &'static str, flag: Option<&'static str>, folder: &Folder) -> TestGame {
    let set_up = move |app: &mut App| {
        let mut launch = Launch::default();
        launch.language = flag.map(String::from);
        let system = SystemLanguages(vec![system.into()]);
        app.insert_resource(launch).insert_resource(system);
    };
    TestGame::saving_with(folder, set_up)
}

fn saved_with(language: Value) -> Folder {
    let mut save = Folder::with_games(["a1"]).save();
    save["options"] = json!({ "language": language });
    Folder::holding("save.json", save.to_string())
}

#[test]
fn the_systems_languages_find_theirs_and_an_unknown_one_gets_english() {
    let mut game = TestGame::windowed();
    for (tags, expected) in [
        ("zh", "zh-Hans"),
        ("es-MX", "es"),
        ("zh-Hans-CN", "zh-Hans"),
        ("de_AT", "de"),
        ("ZH-cn", "zh-Hans"),
        ("es-419", "es"),
        ("de_DE.UTF-8@euro", "de"),
        ("zh-TW", "zh-Hans"),
        ("ja", "en"),
        ("ja de-CH en", "de"),
        ("en-GB de", "en"),
        ("C 中文  es", "es"),
        ("", "en"),
    ] {
        game.prefer(tags);
        assert_eq!(language(&game), expected, "{tags}");
    }
}

#[test]
fn the_first_frame_is_in_the_systems_language() {
    let game = &mut launched("zh-CN", None, &Folder::new());
    assert_eq!(game.status_text(), "轮到玩家 X");
    assert_eq!(game.window().1.title, "轮到玩家 X - 井字棋");
}

#[test]
fn a_choice_takes_effect_at_once_and_is_saved() {
    let folder = Folder::new();
    let mut game = launched("en", None, &folder);
    game.click("b2");
    press_each(&mut game, &["Options", "Look", "Language: English"]);
    let names = ["System", "English", "Deutsch", "Español", "简体中文"];
    assert!(
        names
            .iter()
            .all(|name| game.find(name).is_chosen == (*name == "System"))
    );
    game.press("Deutsch");
    assert_eq!(game.screen().0, "Sprache");
    assert!(game.find("Deutsch").is_chosen);
    assert_eq!(game.status_text(), "Spieler O ist am Zug");
    press_each(&mut game, &["Zurück", "Design: Hell", "Schließen"]);
    assert_eq!(game.find("a1").name, "a1, frei");
    drop(game);
    assert_eq!(folder.save()["options"]["language"], "de");
    assert_eq!(folder.save()["options"]["theme"], "light");

    let mut game = launched("es", None, &folder);
    assert_eq!((language(&game), &*game.moves()), ("de", "b2"));
    press_each(
        &mut game,
        &["Optionen", "Ansicht", "Sprache: Deutsch", "System"],
    );
    assert_eq!(language(&game), "es");
    drop(game);
    assert_eq!(folder.save()["options"].get("language"), None);
}

#[test]
fn the_launchs_language_comes_first_is_not_saved_and_gives_way_to_a_choice() {
    let folder = saved_with(json!("de"));
    assert_eq!(language(&launched("es", Some("tlh"), &folder)), "en");
    let mut game = launched("es", Some("zh-CN"), &folder);
    press_each(&mut game, &["设置", "外观", "主题：深色"]);
    assert_eq!(language(&game), "zh-Hans");
    drop(game);
    assert_eq!(folder.save()["options"]["language"], "de");

    let mut game = launched("es", Some("zh-CN"), &folder);
    press_each(&mut game, &["设置", "外观", "语言：简体中文", "Deutsch"]);
    assert_eq!(language(&game), "de");
}

#[test]
fn a_saved_language_is_read_as_people_type_it_and_an_unknown_one_is_kept() {
    for (saved, expected) in [
        (json!(" ZH_cn "), "zh-Hans"),
        (json!("tlh"), "es"),
        (json!(7), "es"),
    ] {
        let folder = saved_with(saved.clone());
        let mut game = launched("es", None, &folder);
        assert_eq!(language(&game), expected, "{saved}");
        game.keys("m 5");
        drop(game);
        if saved.is_string() {
            assert_eq!(folder.save()["options"]["language"], saved);
        }
    }
}

#[test]
fn what_programs_read_is_english() {
    let folders = [Folder::new(), Folder::new()];
    let read = |(system, folder)| {
        let mut game = launched(system, None, folder);
        game.play(WIN);
        game.wait(0.5);
        let buttons = game.all::<Fill>().into_iter();
        let mut names =
            Vec::from_iter(buttons.map(|(button, _)| game.on::<Name>(button).to_string()));
        names.sort();
        let status = game.status();
        drop(game);
        (
            status,
            names,
            folder.records(),
            folder.save()["score"].clone(),
        )
    };
    let [english, chinese] = [("en", &folders[0]), ("zh", &folders[1])].map(read);
    assert!(english.1.contains(&"Rematch".into()));
    assert_eq!(english, chinese);
}
