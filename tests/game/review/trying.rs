//! Reviewing games that are not over, and trying other moves in a review.

use bevy::prelude::*;
use tictactoe::{game::History, prelude::*};

use super::{FORKED, GOMOKU, drawn, reviewing, shown, studying};
use crate::{layout::assert_tidy, support::*};

fn marks(game: &mut TestGame) -> String {
    let marks = game.all::<PlacedMark>().into_iter();
    let mut names =
        Vec::from_iter(marks.map(|(_, placed)| format!("{}{}", placed.mark, placed.cell)));
    names.sort();
    names.join(" ")
}

#[test]
fn a_game_that_is_not_over_is_offered_for_review_when_it_is_opened() {
    let mut game = TestGame::windowed();
    game.drop_file("a3 b2 c1 a1");
    game.press("Review");
    game.fall_asleep();
    assert_eq!(game.status_text(), "Move 4: O's Mistake");
    game.press("Done");
    assert_eq!(game.status_text(), X_TURN);
    game.click("c3");
    assert!(!game.has_button("Review"));
    game.open_listed("O's turn");
    game.press("Review");
    game.fall_asleep();
    game.keys("End");
    assert_eq!(game.status_text(), "Move 5 by X");
    game.assert_shows(&position("a3 b2 c1 a1 c3"));
}

#[test]
fn where_an_unfinished_game_stops_the_review_says_what_to_play() {
    let mut game = TestGame::showing("b2 a3 c3");
    game.keys("v");
    game.fall_asleep();
    let note = game.note();
    assert!(
        note.contains("O can now draw by playing bottom left."),
        "{note}"
    );
}

#[test]
fn the_computer_waits_for_the_review_and_then_moves_once() {
    let mut game = TestGame::windowed();
    game.command(GameCommand::Start(position("b2"), AGAINST_MEDIUM));
    game.keys("v");
    game.wait(3.0);
    assert_eq!(
        (game.filled(), game.status_text().as_str()),
        (1, "Move 1 by X")
    );
    game.press("Done");
    game.wait(3.0);
    assert_eq!(game.filled(), 2);
}

#[test]
fn a_move_that_is_tried_is_answered_with_its_value_and_one_press_returns_to_the_game() {
    let mut game = reviewing(FORKED);
    let lesson = game.note();
    game.heard::<MoveRefused>();
    // At a mistake, the try takes the mistake's place.
    game.click("a2");
    let note = game.final_note();
    assert!(
        note.starts_with("O tries middle left. X answers middle right."),
        "{note}"
    );
    assert!(
        note.contains("It blocks O") && note.contains("Best play draws."),
        "{note}"
    );
    assert_eq!(game.status_text(), "What If: Move 5 by X");
    assert_eq!(marks(&mut game), "Oa2 Ob2 Xa3 Xc1 Xc2");

    game.click("b1");
    let note = game.final_note();
    assert!(
        note.contains("X answers top right") && note.contains("X wins."),
        "{note}"
    );
    game.click("a1");
    assert_eq!(shown(&mut game), 7);

    game.press("Back to the game");
    assert_eq!((game.note(), shown(&mut game)), (lesson, 4));
    game.assert_shows(&position(FORKED));
    assert!(game.heard::<MarkPlaced>().is_empty() && game.heard::<MoveRefused>().is_empty());
}

#[test]
fn no_press_or_key_in_a_review_changes_an_unfinished_game() {
    let mut game = TestGame::showing("b2 a3");
    game.keys("v");
    game.fall_asleep();
    game.click("c3");
    game.final_note();
    assert_eq!(shown(&mut game), 4);
    game.keys("u u u u u Ctrl+y h 1");
    assert!(game.final_note().starts_with("O tries bottom left."));
    game.keys("Esc");
    assert_eq!(game.status_text(), "Move 1 by X");
    game.keys("Esc");
    game.frame();
    assert_eq!(marks(&mut game), "Oa3 Xb2");
    assert!(game.moves() == "b2 a3" && !game.get::<History>().can_redo());
}

#[test]
fn a_try_follows_the_rules_of_the_position_on_show() {
    let mut game = studying("gravity d d d d d d", 2);
    game.click("d6");
    assert!(game.final_note().starts_with("X tries column 4."));
    assert_eq!(game.find("d3").name, "d3, X");

    let mut game = studying("ultimate e5 d4 b2", 1);
    game.click("a1");
    assert!(
        game.note().ends_with("Play in the centre board."),
        "{}",
        game.note()
    );
    game.keys("9");
    assert!(game.final_note().starts_with("O tries f6."));
}

#[test]
fn the_keyboards_cursor_and_a_finger_try_moves_too() {
    let mut game = reviewing(FORKED);
    game.keys("Home Up Enter");
    assert!(game.final_note().starts_with("X tries top middle."));
    game.keys("Left");
    assert!(game.focused().starts_with("a3, "), "{}", game.focused());

    let mut game = studying(GOMOKU, 2);
    game.resize(320., 480., 1.0);
    let place = game.place_of("g7");
    game.tap_at(place);
    game.wait(0.5);
    assert!(game.note().starts_with("Tap g7 again"));
    game.tap_at(place);
    game.frame();
    let note = game.final_note();
    assert!(
        note.starts_with("X tries g7. O answers") && note.ends_with("(estimated)."),
        "{note}"
    );
}

#[test]
fn marks_show_the_numbers_of_their_moves_and_the_choice_is_saved() {
    let folder = Folder::new();
    let open = || TestGame::windowed_with(TestGame::plugins().set(folder.saver()));
    let mut game = open();
    game.drop_file("vanishing a1 b1 c1 a2 b2 c2 c3 a1");
    press_each(&mut game, &["Review", "Move numbers"]);
    drop(game);

    let mut game = open();
    game.keys("v End");
    let names = ["a1", "b1", "c3"].map(|cell| game.find(cell).name);
    assert_eq!(names, ["a1, O, move 8", "b1, empty", "c3, X, move 7"]);
    let with_numbers = drawn(&mut game, "7").len();
    game.press("Move numbers");
    assert_eq!(drawn(&mut game, "7").len(), with_numbers - 1);
}

#[test]
fn a_wide_window_lists_the_moves_around_the_one_on_show() {
    let moves = (0..120).map(|index| Cell::new(index % 15, index / 15).to_string());
    let mut game = studying(&format!("15x15x15 {}", Vec::from_iter(moves).join(" ")), 1);
    let listed = |game: &mut TestGame| {
        let things = game.things().into_iter();
        Vec::from_iter(things.filter(|it| it.name.starts_with("Move ") && it.rect.width() >= 60.))
    };
    assert!(listed(&mut game).is_empty());
    game.resize(1280., 720., 1.0);
    let entries = listed(&mut game);
    assert!(entries.len() >= 36 && entries[0].is_chosen);
    game.click_at(entries[20].rect.center());
    game.frame();
    assert_eq!(
        (shown(&mut game), game.status_text().as_str()),
        (21, "Move 21 by X")
    );
    game.keys("End");
    let last = listed(&mut game).pop().unwrap();
    assert!(last.is_chosen && last.name.starts_with("Move 120, O o8"));
}

#[test]
fn the_lesson_is_larger_than_a_note_and_in_the_colour_of_text() {
    let mut game = TestGame::showing(FORKED);
    let (note, _) = game.all::<NoteText>()[0];
    let size = |game: &TestGame| game.on::<TextFont>(note).font_size;
    assert_eq!(size(&game), FontSize::Px(15.0));
    game.press("Review");
    game.fall_asleep();
    assert_eq!(size(&game), FontSize::Px(18.0));
    assert_eq!(game.on::<TextColor>(note).0, game.get::<Theme>().text);
    assert_eq!(game.window().1.title, "Move 4: O's Mistake - Tic-Tac-Toe");
}

#[test]
fn back_next_and_done_stay_in_their_places_while_other_buttons_come_and_go() {
    for (width, height) in [(320., 480.), (560., 760.), (480., 320.), (1280., 720.)] {
        let mut game = reviewing(FORKED);
        game.resize(width, height, 1.0);
        let places =
            |game: &mut TestGame| ["Back", "Next", "Done"].map(|name| game.place_of(name).round());
        let at_mistake = places(&mut game);
        assert!(game.has_button("Why?"));
        game.keys("Home");
        for name in ["Why?", "Values", "Try again from here"] {
            assert!(!game.has_button(name), "{name}");
        }
        let moved = places(&mut game)
            .into_iter()
            .zip(at_mistake)
            .map(|(new, old)| new.distance(old));
        assert!(moved.fold(0.0, f32::max) <= 2.0, "{width}×{height}");
    }
}

#[test]
fn a_tried_line_and_the_offer_fit_every_screen() {
    let mut game = TestGame::showing("ultimate e5 d4 b2");
    assert_tidy(&mut game, "the offer of a review");
    let mut game = reviewing(FORKED);
    game.click("a2");
    game.final_note();
    assert_tidy(&mut game, "a line that is tried");
}
