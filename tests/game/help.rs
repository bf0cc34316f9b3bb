//! The help fits the game and the device.

use crate::support::*;

fn help_after_a_tap(game: &mut TestGame) -> String {
    let place = game.place_of("Help");
    game.tap_at(place);
    game.wait(0.5);
    game.names().join("|")
}

#[test]
fn it_explains_the_game_on_the_board() {
    for (record, rule) in [
        ("vanishing", "your oldest vanishes"),
        ("ultimate", "sends the other player"),
        ("gravity", "Your disc falls"),
        ("15x15x5", "where two lines cross"),
    ] {
        let mut game = TestGame::showing(record);
        game.keys("F1");
        assert!(game.names().concat().contains(rule), "{record}");
    }
}

#[test]
fn a_finger_is_told_of_tapping_pinching_and_links_and_a_keyboard_of_keys() {
    let mut game = TestGame::windowed();
    let for_a_finger = help_after_a_tap(&mut game);
    game.keys("Esc ?");
    let for_keys = game.names().join("|");
    for words in ["Tap where", "pinch"] {
        assert!(
            for_a_finger.contains(words) && !for_keys.contains(words),
            "{words}"
        );
    }
    for words in ["Ctrl", "Enter", "Keys"] {
        assert!(
            !for_a_finger.contains(words) && for_keys.contains(words),
            "{words}"
        );
    }
    for help in [for_a_finger, for_keys] {
        assert!(help.contains("Playing by link"));
        assert!(
            !help.contains("--") && !help.contains("tictactoe "),
            "{help}"
        );
    }
}

#[test]
fn the_version_and_the_licences_can_be_scrolled_to_on_the_smallest_screen() {
    let mut game = TestGame::windowed();
    game.resize(568., 260., 1.0);
    game.keys("?");
    let is_in_view = |game: &mut TestGame, words: &str| {
        let mut things = game.things().into_iter();
        !things
            .find(|thing| thing.name.contains(words))
            .unwrap()
            .rect
            .is_empty()
    };
    let version = concat!("version ", env!("CARGO_PKG_VERSION"));
    assert!(!is_in_view(&mut game, version));
    game.hold("Down", 20);
    game.frame();
    for words in [version, "MIT licence", "Open Font License"] {
        assert!(is_in_view(&mut game, words), "{words}");
    }
}
