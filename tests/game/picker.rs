//! Choosing a game and an opponent, and seeing afterwards which rules are in force.

use bevy::prelude::*;
use tictactoe::{OpponentPlugin, engine::Level, game::History, prelude::*};

use crate::{layout::texts, support::*};

const GAMES: [(&str, &str); 5] = [
    ("Tic-tac-toe", "3x3x3"),
    ("Ultimate", "9x9x3 ultimate"),
    ("Vanishing", "3x3x3 vanishing"),
    ("Four in a row", "7x6x4 gravity"),
    ("Gomoku", "15x15x5"),
];

/// The names of the buttons on the screen, each up to its first comma.
fn buttons(game: &mut TestGame) -> Vec<String> {
    let buttons = game.things().into_iter().filter(|thing| thing.is_button);
    Vec::from_iter(buttons.map(|button| button.name.split(',').next().unwrap().into()))
}

fn shown(game: &mut TestGame) -> Vec<String> {
    Vec::from_iter(texts(game).into_iter().map(|(text, _)| text))
}

#[test]
fn one_press_shows_five_different_pictures_and_two_more_start_a_game() {
    let mut game = TestGame::windowed();
    game.pick(&[]);
    assert_eq!(buttons(&mut game)[2..7], GAMES.map(|(name, _)| name));
    let pictures = game.all::<ImageNode>().into_iter();
    let images = game.get::<Assets<Image>>();
    let mut pixels =
        Vec::from_iter(pictures.map(|(_, node)| &images.get(&node.image).unwrap().data));
    pixels.sort();
    pixels.dedup();
    assert_eq!(pixels.len(), 5);
    game.press("Close");

    for (name, record) in GAMES {
        game.pick(&[name, "Hard"]);
        assert_eq!(game.position().to_string(), record);
        assert_eq!(game.get::<History>().players(), against(Level::Hard));
        game.find(&format!("Game: {name}"));
    }
}

#[test]
fn the_game_on_the_board_stays_until_an_opponent_is_chosen_and_is_then_in_the_list() {
    let mut game = TestGame::windowed();
    game.click("b2");
    game.pick(&[
        "Gomoku",
        "Back",
        "Custom",
        "Width: one more",
        "Choose the opponent",
        "Back",
    ]);
    assert!(game.names().contains(&"Width: 4".into()));
    game.keys("Esc");
    assert_eq!(game.screen().0, "Choose a game");
    game.keys("Esc");
    game.assert_shows(&position("b2"));

    game.pick(&["Tic-tac-toe", "Someone beside you"]);
    assert_eq!(game.filled(), 0);
    assert_eq!(game.list(), ["Tic-tac-toe, Two players, O's turn"]);
}

#[test]
fn custom_sets_any_size_that_a_game_allows_and_misere() {
    let [wider, lower, shorter] = ["Width: one more", "Height: one less", "In a row: one less"];
    let misere = "Misère: a line loses";
    for (presses, record) in [
        (&[wider, wider][..], "5x3x3"),
        (&["Gomoku", wider, lower, shorter], "16x14x4"),
        (&[misere, "Four in a row", wider], "8x6x4 gravity misere"),
        (&["Ultimate", wider, misere], "9x9x3 ultimate misere"),
        (&["Vanishing", wider], "3x3x3 vanishing"),
    ] {
        let mut game = TestGame::windowed();
        game.pick(
            &[
                &["Custom"],
                presses,
                &["Choose the opponent", "Someone beside you"],
            ]
            .concat(),
        );
        assert_eq!(game.position().to_string(), record);
    }
}

#[test]
fn levels_have_stars_and_only_on_3x3_does_expert_never_lose() {
    let mut game = TestGame::windowed();
    for (name, _) in GAMES {
        game.pick(&[name]);
        let mut stars = shown(&mut game);
        stars.retain(|text| text.contains('★'));
        stars.sort();
        assert_eq!(stars, ["★★★★", "★★★☆", "★★☆☆", "★☆☆☆"]);
        let never_loses = game.find("Expert").name.contains("Never loses");
        assert_eq!(never_loses, name == "Tic-tac-toe", "{name}");
        game.press("Close");
    }
    game.command(GameCommand::Load(position("gravity")));
    game.press("O");
    assert!(!game.find("Expert").name.contains("Never loses"));
}

#[test]
fn the_picker_offers_only_the_opponents_that_the_program_has() {
    let mut game = TestGame::windowed_with(TestGame::plugins().disable::<OpponentPlugin>());
    game.pick(&["Gomoku"]);
    assert_eq!(
        buttons(&mut game),
        ["Back", "Close", "Someone beside you", "A friend by link"]
    );
}

#[test]
fn on_a_phone_the_choices_fill_the_screen_down_to_the_thumb() {
    let mut game = TestGame::windowed();
    for size in [vec2(320., 480.), vec2(390., 844.), vec2(844., 390.)] {
        game.resize(size.x, size.y, 1.0);
        for way in [&[][..], &["Gomoku"]] {
            game.pick(way);
            let mut choices = game.things();
            choices.retain(|thing| thing.is_button && thing.name.contains(", "));
            assert_eq!(choices.len(), 6);
            assert!(
                choices
                    .iter()
                    .all(|choice| choice.rect.size().min_element() >= 56.0)
            );
            let all = choices
                .iter()
                .fold(Rect::EMPTY, |all, choice| all.union(choice.rect));
            assert!(
                all.width() > size.x - 20.0 && all.max.y > size.y - 10.0,
                "{size}: {all:?}"
            );
            game.press("Close");
        }
    }
}

#[test]
fn the_rules_in_force_are_in_sight_in_mid_game_at_every_size() {
    let mut game = TestGame::windowed();
    for (record, words) in [
        ("misere b2 a1", ["Tic-tac-toe", "misère: a line loses"]),
        ("7x5x4 b2 a1", ["7×5", "4 in a row"]),
        ("19x19x5 misere b2 a1", ["Gomoku", "19×19, misère"]),
        ("8x7x5 gravity a1 b1", ["8×7 gravity", "5 in a row"]),
    ] {
        game.command(GameCommand::Load(position(record)));
        for (width, height) in [(740., 340.), (480., 320.), (320., 480.), (1920., 1080.)] {
            game.resize(width, height, 1.0);
            let shown = shown(&mut game);
            assert!(
                words.iter().all(|&word| shown.contains(&word.into())),
                "{shown:?}"
            );
        }
    }
}

#[test]
fn with_no_relay_a_friend_by_link_is_sent_each_move() {
    let can_send = |game: &mut TestGame| game.names().contains(&"Send your move".into());
    let [mut anna, mut ben] = [(); 2].map(|()| TestGame::windowed());
    anna.pick(&["Ultimate", "A friend by link"]);
    assert!(anna.note().starts_with("Your turn. You are X.") && !can_send(&mut anna));
    anna.click("e5");
    assert!(!anna.note().contains("Your turn") && can_send(&mut anna));
    crate::layout::assert_tidy(&mut anna, "a move to send");

    ben.open_link(&anna.position().to_string());
    assert!(ben.note().contains("Your turn. You are O.") && !can_send(&mut ben));
    ben.click("d6");
    assert!(can_send(&mut ben));
    anna.open_link(&ben.position().to_string());
    assert_eq!(anna.list(), ["Ultimate, By link, X's turn, on the board"]);
}

#[test]
fn a_game_by_link_ends_with_sending_its_last_move_and_its_rematch_is_by_link_too() {
    let folder = Folder::new();
    let mut anna = TestGame::saving_in(&folder);
    anna.pick(&["Tic-tac-toe", "A friend by link"]);
    for (own, answered) in [("c1", "c1 a3"), ("b1", "c1 a3 b1 b3")] {
        anna.click(own);
        assert!(
            anna.note()
                .ends_with("Your friend plays next, from your link.")
        );
        anna.open_link(answered);
    }
    anna.click("a1");
    drop(anna);

    let mut anna = TestGame::saving_in(&folder);
    anna.wait(A_WHILE);
    let ink = anna.get::<Theme>().text;
    let main = anna
        .all::<Fill>()
        .into_iter()
        .filter(|&(button, fill)| fill.color == ink && !anna.on::<ComputedNode>(button).is_empty());
    let main = Vec::from_iter(main.map(|(button, _)| anna.on::<Name>(button).to_string()));
    assert_eq!(main, ["Send your move"]);
    anna.find("New game, on this screen");
    crate::layout::assert_tidy(&mut anna, "the end of a game by link");
    anna.press("Rematch");
    assert_eq!(anna.note(), "Your turn. You are X.");
    anna.click("b2");
    anna.find("Send your move");
}

#[test]
fn a_game_that_is_picked_and_never_played_is_not_listed() {
    let mut game = TestGame::windowed();
    for (name, _) in GAMES {
        game.pick(&[name, "Easy"]);
    }
    assert_eq!(game.list(), [""; 0]);
}

#[test]
fn someone_beside_you_takes_over_from_a_friend_by_link_who_was_never_sent_a_move() {
    let mut game = TestGame::windowed();
    game.pick(&["Tic-tac-toe", "A friend by link"]);
    game.pick(&["Tic-tac-toe", "Someone beside you"]);
    game.click(WIN);
    assert_eq!(game.score(), [1, 0, 0]);
}
