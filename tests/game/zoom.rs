//! Enlarging a board by fingers, the mouse, a trackpad and keys, and all that must follow it.

use bevy::ecs::system::RunSystemOnce;
use bevy::input::gestures::PinchGesture;
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit};
use bevy::input::{ButtonState, touch::TouchPhase::*};
use bevy::{prelude::*, window::WindowEvent};
use tictactoe::prelude::*;

use crate::support::*;

const PHONE: Vec2 = Vec2::new(360.0, 640.0);

fn on_phone(record: &str) -> TestGame {
    let mut game = TestGame::windowed();
    game.command(GameCommand::Load(position(record)));
    game.resize(PHONE.x, PHONE.y, 2.0);
    game.fall_asleep();
    game
}

/// Where `BoardView` has the cell, from the window's top left.
fn square(game: &mut TestGame, name: &str) -> Rect {
    let (cell, window) = (cell(name), game.window().1.size());
    let read = move |view: BoardView| view.position(cell).zip(view.cell_size());
    let (middle, size) = game.app.world_mut().run_system_once(read).unwrap().unwrap();
    Rect::from_center_size(
        window / 2.0 + middle * Vec2::new(1.0, -1.0),
        Vec2::splat(size),
    )
}

/// A screen reader is told of just the part that is on show.
fn is_on_show(game: &mut TestGame, name: &str) -> bool {
    let shown = game.find(name).rect.size();
    shown.abs_diff_eq(square(game, name).size(), 0.6)
}

fn pinch(game: &mut TestGame, middle: Vec2, factor: f32) {
    for (phase, reach) in [
        (Started, 30.0),
        (Moved, 30.0 * factor),
        (Ended, 30.0 * factor),
    ] {
        game.finger(0, phase, middle - Vec2::X * reach);
        game.finger(1, phase, middle + Vec2::X * reach);
        game.frame();
    }
    game.frame();
}

fn drag(game: &mut TestGame, by: Vec2) {
    let from = Vec2::new(180.0, 400.0);
    for (phase, place) in [
        (Started, from),
        (Moved, from + by / 2.0),
        (Ended, from + by),
    ] {
        game.finger(0, phase, place);
        game.frame();
    }
    game.frame();
}

fn zoomed_in_on(record: &str, name: &str) -> TestGame {
    let mut game = on_phone(record);
    let middle = game.place_of(name);
    pinch(&mut game, middle, 5.0);
    game
}

#[test]
fn a_pinch_zooms_about_the_fingers_and_one_tap_then_plays() {
    let mut game = on_phone("19x19x5");
    let is_button = |it: &Thing| it.is_button && !it.name.ends_with("empty");
    let buttons = |game: &mut TestGame| {
        let buttons = game.things().into_iter().filter(is_button);
        Vec::from_iter(buttons.map(|it| (it.name, it.rect)))
    };
    let (before, small) = (buttons(&mut game), square(&mut game, "f7"));
    pinch(&mut game, small.center(), 3.0);
    let large = square(&mut game, "f7");
    assert!(large.center().distance(small.center()) < 1.0, "{large:?}");
    assert!((large.width() / small.width() - 3.0).abs() < 0.01 && large.width() >= 44.0);
    assert!(is_on_show(&mut game, "f7") && !is_on_show(&mut game, "s19"));
    let mut after = buttons(&mut game);
    after.retain(|it| it.0 != "Whole board");
    assert_eq!((after, game.filled()), (before, 0));

    game.tap_at(large.max + 2.0);
    assert_eq!(game.moves(), "g6");
    game.press("Whole board");
    game.fall_asleep();
    assert_eq!(square(&mut game, "f7"), small);
    assert!(!game.names().contains(&"Whole board".into()));
}

#[test]
fn large_cells_do_not_zoom_and_nothing_zooms_under_a_panel() {
    for (record, keys) in [("3x3x3", ""), ("15x15x5", "?")] {
        let mut game = on_phone(record);
        game.keys(keys);
        let before = square(&mut game, "b2");
        pinch(&mut game, before.center(), 3.0);
        game.keys("Plus");
        game.fall_asleep();
        assert_eq!(square(&mut game, "b2"), before);
    }
}

#[test]
fn a_drag_pans_as_far_as_each_corner_and_no_further() {
    let mut game = zoomed_in_on("15x15x5", "h8");
    let before = square(&mut game, "h8").center();
    drag(&mut game, Vec2::new(40.0, -70.0));
    let moved = square(&mut game, "h8").center() - before;
    assert!(moved.abs_diff_eq(Vec2::new(40.0, -70.0), 0.1), "{moved}");

    for (corner, x, y) in [
        ("a1", 1., -1.),
        ("o1", -1., -1.),
        ("o15", -1., 1.),
        ("a15", 1., 1.),
    ] {
        drag(&mut game, Vec2::new(x, y) * 5000.0);
        assert!(is_on_show(&mut game, corner), "{corner}");
        let place = square(&mut game, corner);
        assert!(game.find("Whole board").rect.intersect(place).is_empty());
        game.tap_at(place.center());
    }
    assert_eq!(game.moves(), "a1 o1 o15 a15");
}

#[test]
fn a_cell_outside_the_frame_cannot_be_pressed() {
    let mut game = zoomed_in_on("15x15x5", "h8");
    let status = Vec2::new(180.0, 140.0);
    let [first, last] = ["a1", "o15"].map(|it| square(&mut game, it));
    assert!(first.union(last).contains(status));
    game.tap_at(status);
    game.click_at(status);
    assert_eq!(game.filled(), 0);
}

/// Drags a zoomed board until only 6 pixels of the cell's left side show, and gives their middle.
fn leave_a_sliver_of(game: &mut TestGame, name: &str) -> Vec2 {
    let frames_edge = game.find("Whole board").rect.max.x + 4.0;
    let shift = frames_edge - 6.0 - square(game, name).min.x;
    drag(game, Vec2::X * shift);
    let sliver = game.find(name).rect;
    assert!((sliver.width() - 6.0).abs() < 1.0, "{sliver:?}");
    sliver.center()
}

#[test]
fn a_tap_on_a_sliver_of_a_cell_brings_it_into_view_and_a_second_plays() {
    let mut game = zoomed_in_on("15x15x5", "h8");
    let sliver = leave_a_sliver_of(&mut game, "h8");
    game.tap_at(sliver);
    game.fall_asleep();
    assert_eq!(game.moves(), "");
    assert!(is_on_show(&mut game, "h8") && game.note().contains("Tap h8 again"));
    let place = game.place_of("h8");
    game.tap_at(place);
    assert_eq!(game.moves(), "h8");
}

#[test]
fn a_double_tap_on_a_sliver_does_not_play_the_cell_that_slides_under_it() {
    let mut game = zoomed_in_on("15x15x5", "h8");
    let sliver = leave_a_sliver_of(&mut game, "h8");
    game.tap_at(sliver);
    game.wait(0.15);
    game.wait(0.1);
    assert!(square(&mut game, "i8").contains(sliver));
    game.tap_at(sliver);
    game.fall_asleep();
    assert_eq!(game.moves(), "");
    assert!(game.note().contains("Tap h8 again"));
}

#[test]
fn a_click_on_a_sliver_of_a_cell_plays_and_brings_the_mark_into_view() {
    let mut game = zoomed_in_on("15x15x5", "h8");
    let sliver = leave_a_sliver_of(&mut game, "h8");
    game.click_at(sliver);
    game.fall_asleep();
    assert_eq!(game.moves(), "h8");
    assert!(is_on_show(&mut game, "h8"));
}

#[test]
fn a_cell_that_peeps_out_from_under_the_button_is_a_sliver_too() {
    let mut game = zoomed_in_on("15x15x5", "h8");
    let button = game.find("Whole board").rect;
    let shift = button.center() - square(&mut game, "h8").center();
    drag(&mut game, shift);
    game.tap_at(button.center() + Vec2::Y * 30.0);
    game.fall_asleep();
    assert_eq!(game.moves(), "");
    assert!(button.intersect(square(&mut game, "h8")).is_empty());
}

#[test]
fn a_resting_thumb_that_moves_toward_a_finger_pinches() {
    for (rest, steps) in [(0.1, 1), (0.1, 16), (2.0, 1), (2.0, 16)] {
        let mut game = zoomed_in_on("15x15x5", "h8");
        let before = square(&mut game, "h8").width();
        let (thumb, finger) = (Vec2::new(10.0, 400.0), Vec2::new(250.0, 400.0));
        game.finger(7, Started, thumb);
        game.frame();
        game.wait(rest);
        game.finger(1, Started, finger);
        for step in 1..=steps {
            game.finger(7, Moved, thumb + Vec2::X * (80 * step / steps) as f32);
            game.frame();
        }
        game.finger(1, Ended, finger);
        game.finger(7, Ended, thumb + Vec2::X * 80.0);
        game.fall_asleep();
        let factor = square(&mut game, "h8").width() / before;
        assert_eq!(game.moves(), "", "after {rest} s");
        assert!((factor - 160.0 / 240.0).abs() < 0.01, "{factor}");
    }
}

/// Presses the button at the first place, and releases it at the last, all before the next frame.
fn drag_mouse(game: &mut TestGame, button: MouseButton, path: &[Vec2]) {
    let window = game.window().0;
    let input = |state| {
        WindowEvent::MouseButtonInput(MouseButtonInput {
            button,
            state,
            window,
        })
    };
    game.mouse(path[0], &[]);
    game.write(input(ButtonState::Pressed));
    for &place in path {
        game.mouse(place, &[]);
    }
    game.write(input(ButtonState::Released));
    game.fall_asleep();
}

#[test]
fn the_wheel_zooms_about_the_mouse() {
    let mut game = on_phone("15x15x5");
    let small = square(&mut game, "d4");
    game.mouse(small.center(), &[]);
    game.scroll(MouseScrollUnit::Line, 0.0, 3.0);
    let large = square(&mut game, "d4");
    assert!(large.width() > 44.0 && large.center().distance(small.center()) < 1.0);
    game.scroll(MouseScrollUnit::Line, 0.0, -4.0);
    assert_eq!(square(&mut game, "d4"), small);
}

#[test]
fn a_drag_with_any_mouse_button_moves_the_board_and_plays_nothing() {
    let mut game = zoomed_in_on("15x15x5", "h8");
    for button in [MouseButton::Left, MouseButton::Right, MouseButton::Middle] {
        let from = square(&mut game, "h8").center();
        let to = from + Vec2::new(-30.0, 20.0);
        drag_mouse(&mut game, button, &[from, from - 2.0, to]);
        game.mouse(to + 50.0, &[]);
        game.frame();
        assert!(square(&mut game, "h8").center().distance(to) < 0.1);
        drag_mouse(&mut game, button, &[to, from, to]);
        assert_eq!(game.moves(), "", "{button:?}");
    }
}

#[test]
fn on_a_zoomed_board_a_click_plays_also_if_it_wobbles_or_shares_a_frame() {
    let mut game = zoomed_in_on("15x15x5", "h8");
    let before = square(&mut game, "h8");
    let middle = before.center();
    drag_mouse(&mut game, MouseButton::Left, &[middle, middle + 3.0]);
    assert_eq!(game.moves(), "h8");

    for name in ["g7", "g7", "i9"] {
        let place = game.place_of(name);
        game.mouse(place, &[MouseButton::Left]);
    }
    game.mouse(Vec2::ZERO, &[]);
    game.fall_asleep();
    assert_eq!(game.moves(), "h8 g7 i9");
    assert_eq!(square(&mut game, "h8"), before);

    game.press("Undo");
    assert_eq!(game.moves(), "h8 g7");
}

#[test]
fn two_fingers_on_a_trackpad_move_the_board_and_with_ctrl_zoom_it() {
    let mut game = zoomed_in_on("15x15x5", "h8");
    let before = square(&mut game, "h8");
    game.mouse(before.center(), &[]);
    // These are physical pixels, of which the phone has two to a logical one.
    game.scroll(MouseScrollUnit::Pixel, 60.0, -40.0);
    let after = square(&mut game, "h8");
    let shift = Vec2::new(30.0, -20.0);
    assert!(after.min.abs_diff_eq(before.min + shift, 0.1), "{after:?}");
    assert!(after.max.abs_diff_eq(before.max + shift, 0.1), "{after:?}");

    let world = game.app.world_mut();
    let mut keys = world.resource_mut::<ButtonInput<KeyCode>>();
    keys.press(KeyCode::ControlLeft);
    game.scroll(MouseScrollUnit::Pixel, 0.0, -200.0);
    assert!(square(&mut game, "h8").width() < before.width() * 0.8);
}

#[test]
fn a_pinch_on_a_trackpad_zooms_about_the_mouse() {
    let mut game = on_phone("15x15x5");
    let small = square(&mut game, "d4");
    game.mouse(small.center(), &[]);
    game.write(PinchGesture(0.5));
    game.write(PinchGesture(0.5));
    game.frame();
    let large = square(&mut game, "d4");
    assert!((large.width() / small.width() - 2.25).abs() < 0.01);
    assert!(large.center().distance(small.center()) < 1.0);
}

#[test]
fn neither_the_mouse_nor_a_trackpad_moves_the_board_under_a_panel() {
    let mut game = zoomed_in_on("15x15x5", "h8");
    let before = square(&mut game, "h8");
    game.keys("?");
    let middle = before.center();
    drag_mouse(&mut game, MouseButton::Left, &[middle, middle + 40.0]);
    game.write(PinchGesture(-0.5));
    game.scroll(MouseScrollUnit::Line, 0.0, -2.0);
    game.scroll(MouseScrollUnit::Pixel, 0.0, 80.0);
    assert_eq!(square(&mut game, "h8"), before);
}

#[test]
fn keys_zoom_and_the_cursor_stays_in_view() {
    let mut game = on_phone("15x15x5");
    let small = square(&mut game, "h8");
    let mut width_after = |keys| {
        game.keys(keys);
        game.fall_asleep();
        square(&mut game, "h8").width()
    };
    let widths = ["0", "Plus", "= = =", "-", "0"].map(&mut width_after);
    assert!(widths[0] < widths[1] && widths[1] < widths[3] && widths[3] < widths[2]);
    assert!(
        widths[2] >= 44.0 && widths[4] == small.width(),
        "{widths:?}"
    );

    game.keys("= = = = =");
    for way in ["Right", "Up", "Left Left", "Down Down"] {
        (0..7).for_each(|_| game.keys(way));
        game.fall_asleep();
        let focused = game.focused();
        assert!(
            is_on_show(&mut game, focused.split(',').next().unwrap()),
            "{focused}"
        );
    }
}

#[test]
fn keys_that_zoom_keep_a_cursor_in_the_corner_clear_of_the_button() {
    let mut game = on_phone("15x15x5");
    (0..9).for_each(|_| game.keys("Right Up"));
    for _ in 0..6 {
        game.keys("=");
        game.fall_asleep();
        assert!(is_on_show(&mut game, "o15"));
        let cursor = square(&mut game, "o15");
        assert!(game.find("Whole board").rect.intersect(cursor).is_empty());
    }
}

#[test]
fn a_step_back_in_a_review_brings_the_move_on_show_into_view() {
    let mut game = zoomed_in_on("15x15x5 k15 a1 l15 a3 m15 a5 n15 a7 o15", "h8");
    for button in ["Review", "Move 9", "Back"] {
        game.press(button);
    }
    game.wait(A_WHILE);
    assert!(is_on_show(&mut game, "a7") && !is_on_show(&mut game, "o15"));
}

#[test]
fn the_computers_move_a_move_taken_back_and_a_winning_line_come_into_view() {
    let mut game = zoomed_in_on("15x15x5 k15 a1 l15 a3 m15 a5 n15", "b3");
    game.play("a7");
    assert!(!is_on_show(&mut game, "j15") && !is_on_show(&mut game, "o15"));
    game.command(GameCommand::SetPlayers(tictactoe::game::Players::new(
        MEDIUM, HUMAN,
    )));
    while game.status() != X_WINS {
        game.frame();
    }
    game.fall_asleep();
    for cell in game.get::<Board>().lines()[0].cells().to_vec() {
        assert!(is_on_show(&mut game, &cell.to_string()), "{cell}");
    }
    assert!(square(&mut game, "a1").width() > 44.0);

    let mut game = zoomed_in_on("15x15x5 o15 n14", "b2");
    game.keys("u");
    game.fall_asleep();
    assert!(is_on_show(&mut game, "n14"));
    game.command(GameCommand::SetPlayers(AGAINST_MEDIUM));
    drag(&mut game, Vec2::new(5000.0, -5000.0));
    while game.filled() < 2 {
        game.frame();
    }
    game.fall_asleep();
    let reply = game.position().moves()[1].to_string();
    assert!(is_on_show(&mut game, &reply), "{reply}");
}

#[test]
fn a_running_animation_follows_the_zoom() {
    let mut game = on_phone("15x15x5 c3");
    let (mark, middle) = (game.all::<PlacedMark>()[0].0, game.place_of("c3"));
    let aside = Animation::new(1.0, |pose, _| pose.offset.x += 1.0).repeat();
    game.app.world_mut().commands().entity(mark).queue(aside);
    pinch(&mut game, middle, 2.5);
    let drawn = game.on::<GlobalTransform>(mark).translation().xy();
    let drawn = PHONE / 2.0 + drawn * Vec2::new(1.0, -1.0);
    assert!(drawn.distance(square(&mut game, "d3").center()) < 0.6);
}

#[test]
fn turning_the_phone_keeps_the_zoom_and_a_new_game_ends_it() {
    let mut game = zoomed_in_on("15x15x5 h8", "h8");
    let large = square(&mut game, "h8").width();
    game.resize(PHONE.y, PHONE.x, 2.0);
    assert!((square(&mut game, "h8").width() - large).abs() < 0.01 && is_on_show(&mut game, "h8"));
    game.keys("n");
    game.fall_asleep();
    assert!(is_on_show(&mut game, "a1") && is_on_show(&mut game, "o15"));
}
