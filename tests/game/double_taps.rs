//! A double tap or a double click does one thing, and other quick presses all count.

use bevy::prelude::*;

use crate::support::*;

fn tap_quickly(game: &mut TestGame, places: &[Vec2]) {
    for &place in places {
        game.tap_at(place);
        game.wait(0.15);
    }
    game.wait(0.5);
}

/// The two taps land 6 pixels apart, on either side of `middle`.
fn double_tap(game: &mut TestGame, middle: Vec2) {
    tap_quickly(game, &[middle - Vec2::X * 3.0, middle + Vec2::X * 3.0]);
}

fn is_over_a_button(game: &mut TestGame, place: Vec2) -> bool {
    let is_there = |thing: &Thing| thing.is_button && thing.rect.contains(place);
    game.things().iter().any(is_there)
}

#[test]
fn a_double_tap_in_the_picker_does_not_play_on_the_board_under_it() {
    let mut game = TestGame::windowed();
    game.pick(&["Four in a row"]);
    let place = game.place_of("Someone beside you");
    double_tap(&mut game, place);
    assert_eq!(game.position(), position("gravity"));

    game.tap_at(place);
    assert_eq!(game.moves(), "d1");
}

#[test]
fn a_double_tap_does_not_press_the_button_that_takes_the_first_ones_place() {
    let mut game = TestGame::showing(WIN);
    game.press("Review");
    let place = game.place_of("Done");
    double_tap(&mut game, place);
    assert!(!game.names().contains(&"Done".into()) && is_over_a_button(&mut game, place));
    assert_eq!(game.moves(), WIN);
}

#[test]
fn a_double_tap_on_the_line_between_two_cells_makes_one_mark() {
    let mut game = TestGame::windowed();
    let line = game.place_of("a1").midpoint(game.place_of("b1"));
    double_tap(&mut game, line);
    assert_eq!(game.moves(), "a1");
}

#[test]
fn in_gravity_a_double_tap_or_click_drops_one_mark() {
    let mut game = TestGame::showing("gravity");
    let place = game.place_of("d5");
    double_tap(&mut game, place);
    assert_eq!(game.moves(), "d1");
    game.click("d5 d5");
    game.wait(0.5);
    assert_eq!(game.moves(), "d1 d2");
}

#[test]
fn quick_taps_on_neighbouring_cells_and_buttons_all_count() {
    let mut game = TestGame::showing("11x11x5");
    let places = ["a1", "b1", "b2", "Undo", "Redo", "c2"].map(|name| game.place_of(name));
    tap_quickly(&mut game, &places);
    assert_eq!(game.moves(), "a1 b1 b2 c2");
}

#[test]
fn a_double_tap_on_undo_or_a_stepper_presses_it_twice() {
    let mut game = TestGame::showing("a1 b2 c3");
    let undo = game.place_of("Undo");
    double_tap(&mut game, undo);
    assert_eq!(game.moves(), "a1");

    game.pick(&["Custom"]);
    let wider = game.place_of("Width: one more");
    double_tap(&mut game, wider);
    assert!(game.names().contains(&"Width: 5".into()));
}

#[test]
fn a_double_tap_on_a_small_cell_selects_and_confirms_it() {
    let mut game = TestGame::showing("19x19x5");
    let place = game.place_of("j10");
    double_tap(&mut game, place);
    assert_eq!(game.moves(), "j10");
}
