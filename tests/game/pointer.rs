//! The mouse and fingers, through Bevy's real picking.

use bevy::{
    prelude::*,
    window::{CursorIcon, SystemCursorIcon},
};
use tictactoe::prelude::*;

use crate::support::*;

#[test]
fn a_press_shows_its_mark_and_the_status_in_the_same_frame() {
    let mut game = TestGame::windowed();
    game.click("c1");
    let [(entity, placed)] = game.all::<PlacedMark>()[..] else {
        panic!("there should be one mark");
    };
    assert_eq!((placed.cell, placed.mark), (cell("c1"), Mark::X));
    assert!(game.on::<Pose>(entity).drawn > 0.0 && game.on::<ViewVisibility>(entity).get());
    assert_eq!(game.status_text(), O_TURN);
}

#[test]
fn whole_games_show_each_status_in_the_text_and_the_title() {
    let mut game = TestGame::windowed();
    for (moves, status) in [
        ("", X_TURN),
        ("b2", O_TURN),
        (WIN, X_WINS),
        ("c1 a3 b1 b3 b2 c3", O_WINS),
        (TIE, TIED),
    ] {
        game.click(moves);
        assert_eq!(game.status_text(), status);
        assert_eq!(game.window().1.title, format!("{status} - Tic-Tac-Toe"));
        game.press("New game");
    }
}

#[test]
fn a_double_click_makes_one_mark() {
    let mut game = TestGame::windowed();
    let place = game.place_of("b2");
    game.mouse(place, &[MouseButton::Left; 2]);
    game.wait(1.0);
    game.click("a1 a1");
    game.wait(1.0);
    game.assert_shows(&position("b2 a1"));
}

#[test]
fn a_double_click_on_a_panel_does_not_reach_the_cell_under_it() {
    let mut game = TestGame::windowed();
    let cell = game.find("a2").rect;
    game.press("O");
    let button = game.find("Expert").rect.intersect(cell);
    assert!(!button.is_empty(), "the button should lie over the cell");
    game.click_at(button.center());
    game.click_at(button.center());
    game.wait(0.5);
    assert_eq!(game.filled(), 0);
}

#[test]
fn two_clicks_within_one_slow_frame_each_land_where_they_were_made() {
    let mut game = TestGame::windowed();
    for name in ["a1", "c3"] {
        let place = game.place_of(name);
        game.mouse(place, &[MouseButton::Left]);
    }
    game.mouse(Vec2::ZERO, &[]);
    game.wait(1.0);
    assert_eq!(game.moves(), "a1 c3");
}

#[test]
fn stray_clicks_change_nothing() {
    let mut game = TestGame::windowed();
    game.click("b2");
    let corner = game.find("a1").rect;
    game.mouse(corner.center(), &[MouseButton::Right, MouseButton::Middle]);
    game.wait(1.0);
    game.click("b2");
    game.click_at(corner.min - Vec2::X * 3.0);

    // One on the panel itself, and one on the shade, which closes it.
    let under_panel = game.place_of("b3");
    game.press("Help");
    game.click_at(under_panel);
    game.click_at(vec2(8.0, corner.center().y));
    game.wait(0.5);
    assert_eq!(game.screen().0, "Game");
    game.assert_shows(&position("b2"));

    game.click("a1 b1 a2 b3 c3");
    game.assert_shows(&position("b2 a1 b1 a2 b3"));
}

#[test]
fn a_click_lands_on_the_cell_under_the_pointer_at_any_size_and_scale() {
    let mut game = TestGame::windowed();
    for (width, height, scale) in [(320., 480., 1.), (844., 390., 3.), (1280., 720., 1.5)] {
        game.command(GameCommand::Load(position("19x7x5")));
        game.resize(width, height, scale);
        let top_left = game.find("a7").rect.min + 1.0;
        game.click_at(top_left);
        let bottom_right = game.find("s1").rect.max - 1.0;
        game.click_at(bottom_right);
        game.click("j4");
        assert_eq!(game.moves(), "a7 s1 j4", "{width}×{height}");
    }
}

#[test]
fn on_small_cells_a_first_tap_selects_and_a_second_confirms() {
    let mut game = TestGame::showing("19x19x5");
    assert!(game.find("a1").rect.width() < 32.0);
    for (name, moves) in [("c3", ""), ("d4", ""), ("d4", "d4"), ("e5", "d4")] {
        let place = game.place_of(name);
        game.tap_at(place);
        assert_eq!(game.moves(), moves);
    }
    assert!(
        game.note()
            .ends_with("Tap e5 again to play there, or pinch to zoom.")
    );
}

#[test]
fn the_mouse_shows_a_ghost_and_a_hand_only_where_it_can_play() {
    let mut game = TestGame::windowed();
    game.play("b2");
    for (name, can_play) in [("a1", true), ("b2", false)] {
        let place = game.place_of(name);
        game.mouse(place, &[]);
        game.frame();
        let ghosts = game.all::<Ghost>();
        assert_eq!(ghosts.len(), usize::from(can_play));
        for (ghost, _) in ghosts {
            let color = game.on::<Shape>(ghost).color;
            assert_eq!(color.with_alpha(1.0), game.get::<Theme>().o);
        }
        let hand = CursorIcon::System(SystemCursorIcon::Pointer);
        assert_eq!(game.all::<CursorIcon>()[0].1 == hand, can_play);
    }
}

#[test]
fn a_touch_leaves_no_ghost_behind() {
    let mut game = TestGame::windowed();
    let place = game.place_of("a1");
    game.mouse(place, &[]);
    game.frame();
    game.tap_at(place);
    game.keys("u");
    assert_eq!((game.filled(), game.all::<Ghost>().len()), (0, 0));
}

#[test]
fn the_undo_and_redo_buttons_work_only_when_there_is_something_to_do() {
    let mut game = TestGame::windowed();
    assert!(!game.find("Undo").is_enabled && !game.find("Redo").is_enabled);
    game.click(WIN);
    game.press("Undo");
    assert_eq!(game.status_text(), X_TURN);
    game.press("Redo");
    assert_eq!(game.find("X").name, "X, Human, 1 win");
}

#[test]
fn a_mouse_that_clicks_and_leaves_the_window_plays_and_then_hovers_over_nothing() {
    let mut game = TestGame::windowed();
    let (window, place) = (game.window().0, game.place_of("a1"));
    game.mouse(place, &[MouseButton::Left]);
    game.write(bevy::window::WindowEvent::CursorLeft(CursorLeft { window }));
    game.fall_asleep();
    assert_eq!(game.moves(), "a1");
    game.keys("u");
    assert_eq!((game.filled(), game.all::<Ghost>().len()), (0, 0));
}
