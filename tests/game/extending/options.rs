//! An option that a plugin adds with one call.

use bevy::input::mouse::MouseScrollUnit;
use serde_json::json;

use super::*;
use crate::layout::assert_tidy;

#[path = "../../../examples/recipes/option.rs"]
mod option;

const LABEL: &str = "Bouncing marks";

/// Plays a move, and returns whether the plugin bounces the mark and whether the game draws it.
fn arrival(game: &mut TestGame) -> (bool, bool) {
    let free = game.position().legal_moves().next().unwrap().to_string();
    game.play(&free);
    let mark = mark(game, &free);
    let pose = *game.on::<Pose>(mark);
    game.wait(A_WHILE);
    (pose.offset.y > 0.0, pose.drawn < 1.0)
}

const BOUNCES: (bool, bool) = (true, false);
const IS_DRAWN: (bool, bool) = (false, true);

fn other_option(app: &mut App) {
    app.add_option(GameOption::new("other", "Other").key("K", "Other on or off"));
}

#[test]
fn its_button_and_its_key_turn_it_off_and_the_games_own_effect_comes_back() {
    let mut game = TestGame::extended_by(option::plugin);
    assert_eq!(arrival(&mut game), BOUNCES);
    game.press("Options");
    game.press("More");
    assert!(game.find(LABEL).is_chosen);
    game.press(LABEL);
    assert!(!game.find(LABEL).is_chosen);
    game.press("Close");
    assert_eq!(arrival(&mut game), IS_DRAWN);

    game.keys("b");
    assert!(
        game.note().ends_with("Bouncing marks: On"),
        "{}",
        game.note()
    );
    assert!(
        game.animating::<PlacedMark>().is_empty(),
        "an old move is not replayed"
    );
    assert_eq!(arrival(&mut game), BOUNCES);
    game.keys("b");
    assert!(game.animating::<PlacedMark>().is_empty());
    assert_eq!(arrival(&mut game), IS_DRAWN);
    game.keys("?");
    assert!(game.names().join("|").contains("|B|Bouncing on or off"));
}

#[test]
fn an_effect_stays_away_while_any_option_that_replaces_it_is_on() {
    let no_motion = |app: &mut App| {
        let option = GameOption::new("still", "Still").key("K", "Still");
        app.add_option(option.replaces(Effect::Mark).replaces(Effect::Clear));
    };
    // A plugin may also be added before the game's own.
    let mut game = TestGame::windowed_with((no_motion, TestGame::plugins(), option::plugin));
    game.keys("b");
    assert_eq!(arrival(&mut game), (false, false));
    game.keys("n");
    assert!(game.all::<Leaving>().is_empty());
    game.keys("k");
    assert_eq!(arrival(&mut game), IS_DRAWN);
    game.keys("n");
    assert_eq!(game.all::<Leaving>().len(), 1);
}

#[test]
fn the_choice_is_saved_and_outlasts_a_program_that_lacks_the_plugin() {
    let folder = Folder::new();
    TestGame::saving_with(&folder, option::plugin).keys("b");
    let mut plain = TestGame::saving_in(&folder);
    plain.choose("Theme: Light");
    plain.press("Options");
    assert!(!plain.names().contains(&"More".into()));
    drop(plain);
    TestGame::saving_with(&folder, other_option).keys("k");
    let expected = json!({"bouncing-marks": false, "other": false});
    assert_eq!(folder.save()["options"]["added"], expected);
    assert_eq!(
        arrival(&mut TestGame::saving_with(&folder, option::plugin)),
        IS_DRAWN
    );
}

#[test]
fn each_of_two_windows_saves_only_the_option_that_it_changed() {
    let folder = Folder::new();
    let open = || TestGame::saving_with(&folder, (option::plugin, other_option));
    open().keys("b k");
    let (mut first, mut second) = (open(), open());
    first.keys("b");
    first.fall_asleep();
    second.keys("k");
    second.fall_asleep();
    let expected = json!({"bouncing-marks": true, "other": true});
    assert_eq!(folder.save()["options"]["added"], expected);
}

#[test]
fn a_choice_that_was_edited_by_hand_is_read_or_else_left_alone() {
    for (added, expected) in [
        (json!({"bouncing-marks": " False", "later": [1]}), IS_DRAWN),
        (json!({"bouncing-marks": 7}), BOUNCES),
        (json!("nonsense"), BOUNCES),
    ] {
        let mut save = Folder::with_games(["b2"]).save();
        save["options"] = json!({"added": added});
        let folder = Folder::holding("save.json", save.to_string());
        let mut game = TestGame::saving_with(&folder, (option::plugin, other_option));
        assert_eq!(
            (game.moves().as_str(), arrival(&mut game)),
            ("b2", expected)
        );
        game.keys("k");
        drop(game);
        assert_eq!(folder.save()["options"]["added"]["later"], added["later"]);
    }
}

#[test]
fn an_id_that_no_option_has_is_off() {
    let mut game = TestGame::extended_by(option::plugin);
    assert!(game.run(option_is_on("bouncing-marks")));
    assert!(!game.run(option_is_on("bouncing")));
}

/// Opens the tab of a game that has an option for each of these ids.
fn showing_options(ids: &'static str) -> TestGame {
    let mut game = TestGame::extended_by(move |app: &mut App| {
        for id in ids.split(' ') {
            app.add_option(GameOption::new(id, format!("Fireworks {id}")));
        }
    });
    game.press("Options");
    game.press("More");
    game
}

#[test]
fn a_few_options_and_their_tab_fit_every_window() {
    assert_tidy(&mut showing_options("a b c d e f"), "six options");
}

#[test]
fn many_options_scroll() {
    for (width, height) in [
        (320.0, 480.0),
        (568.0, 260.0),
        (440.0, 520.0),
        (560.0, 760.0),
    ] {
        let mut game = showing_options("a b c d e f g h i j k l m n o p q r s t u v w x y z");
        game.resize(width, height, 1.0);
        let place = game.place_of("Fireworks c");
        game.mouse(place, &[]);
        game.scroll(MouseScrollUnit::Line, 0.0, -100.0);
        game.wait(0.5);
        assert!(game.find("Fireworks z").rect.max.y < height);
        game.press("Fireworks z");
        assert!(game.run(option_is_on("y")) && !game.run(option_is_on("z")));
    }
}

#[test]
fn the_guide_shows_the_recipe_that_is_tested_here() {
    assert_is_in_the_guide(include_str!("../../../examples/recipes/option.rs"));
}
