//! What fingers do, and what they must not. Each gesture is tried slowly, and within one frame.

use std::time::Duration;

use bevy::input::touch::TouchPhase::{self, Canceled, Ended, Moved, Started};
use bevy::prelude::*;
use tictactoe::prelude::*;

use crate::support::*;

/// A finger, what it does, and where: so many pixels to the right of a cell's or a button's middle.
type Step = (u64, TouchPhase, &'static str, f32);

/// The left edge of the screen, level with b2.
const EDGE: (&str, f32) = ("b2", -276.0);

/// The moves after each of the two paces, from a game in which X has played c3.
fn after(steps: &[Step]) -> [String; 2] {
    [false, true].map(|is_slow| {
        let mut game = TestGame::windowed();
        game.play("c3");
        let places = Vec::from_iter(steps.iter().map(|it| game.place_of(it.2) + Vec2::X * it.3));
        for (&(finger, phase, ..), place) in steps.iter().zip(places) {
            game.finger(finger, phase, place);
            if is_slow {
                game.frame();
            }
        }
        game.fall_asleep();
        assert!(game.all::<Ghost>().is_empty(), "{steps:?}");
        game.moves()
    })
}

#[test]
fn a_finger_shows_the_ghost_while_it_is_down_and_plays_when_it_lifts() {
    let mut game = TestGame::windowed();
    let place = game.place_of("a1");
    game.finger(4, Started, place);
    game.wait(2.0);
    let [(ghost, _)] = game.all::<Ghost>()[..] else {
        panic!("there should be one ghost");
    };
    let under = game.on::<BoardCell>(game.on::<ChildOf>(ghost).parent());
    assert_eq!((under.cell, game.filled()), (cell("a1"), 0));
    game.finger(4, Ended, place + 9.0);
    game.frame();
    assert_eq!(game.status_text(), O_TURN);
}

#[test]
fn a_slide_a_flick_a_cancelled_touch_and_a_pinch_press_nothing() {
    for (it, if_tapped) in [("a1", "c3 a1"), ("Undo", "")] {
        let down = (0, Started, it, 0.0);
        let up = (0, Ended, it, 0.0);
        assert_eq!(after(&[down, up]), [if_tapped; 2]);
        let other = |phase, shift| (1, phase, "b2", shift);
        for steps in [
            &[down, (0, Moved, it, 30.0), (0, Ended, it, 30.0)][..],
            &[down, (0, Ended, "b2", 0.0)],
            &[down, (0, Moved, "b2", 0.0), (0, Moved, it, 0.0), up],
            &[down, (0, Canceled, it, 0.0)],
            &[
                down,
                other(Started, 0.0),
                other(Moved, 60.0),
                up,
                other(Ended, 60.0),
            ],
            &[other(Started, 0.0), down, other(Ended, 0.0), up],
        ] {
            assert_eq!(after(steps), ["c3"; 2], "{steps:?}");
        }
    }
}

#[test]
fn a_thumb_at_the_edge_does_not_stop_a_tap_but_may_start_a_pinch() {
    let thumb = |phase, shift| (7, phase, EDGE.0, EDGE.1 + shift);
    let (rest, down, up) = (
        thumb(Started, 0.0),
        (1, Started, "a1", 0.0),
        (1, Ended, "a1", 0.0),
    );
    assert_eq!(after(&[rest, down, up]), ["c3 a1"; 2]);
    assert_eq!(after(&[down, rest, up, thumb(Ended, 0.0)]), ["c3 a1"; 2]);
    assert_eq!(
        after(&[rest, thumb(Moved, 18.0), down, thumb(Moved, 15.0), up]),
        ["c3 a1"; 2]
    );
    assert_eq!(after(&[rest, down, thumb(Moved, 60.0), up]), ["c3"; 2]);
}

#[test]
fn a_finger_that_rests_on_a_cell_while_another_taps_does_not_play() {
    let mut game = TestGame::windowed();
    let (resting, tapped) = (game.place_of("a1"), game.place_of("c3"));
    game.finger(7, Started, resting);
    game.wait(1.0);
    game.tap_at(tapped);
    game.finger(7, Ended, resting);
    game.fall_asleep();
    assert_eq!(game.moves(), "c3");
}

#[test]
fn a_thumb_that_has_held_the_phone_neither_plays_nor_spoils_a_tap() {
    let mut game = TestGame::windowed();
    game.resize(360.0, 640.0, 2.0);
    let thumb = game.place_of("a2").with_x(22.0);
    game.finger(7, Started, thumb);
    game.fall_asleep();
    game.finger(7, Ended, thumb);
    game.fall_asleep();
    assert_eq!(game.moves(), "");

    game.finger(7, Started, thumb);
    game.fall_asleep();
    let tapped = game.place_of("c3");
    game.finger(1, Started, tapped);
    game.finger(7, Moved, thumb + 20.0);
    game.finger(1, Ended, tapped);
    game.finger(7, Ended, thumb + 20.0);
    game.fall_asleep();
    assert_eq!(game.moves(), "c3");

    // A quick tap there plays, however long its frame.
    game.finger(7, Started, thumb);
    game.frame();
    game.finger(7, Ended, thumb);
    game.frame_of(Duration::from_secs(5));
    assert_eq!(game.moves(), "c3 a2");
}

#[test]
fn a_pinch_that_starts_late_or_takes_a_new_hold_plays_nothing() {
    let mut game = TestGame::windowed();
    let (left, right) = (game.place_of("a2"), game.place_of("c2"));
    game.finger(0, Started, left);
    game.wait(1.0);
    game.finger(1, Started, right);
    game.finger(0, Moved, left - Vec2::X * 10.0);
    game.finger(1, Ended, right + Vec2::X * 10.0);
    game.wait(1.0);
    game.finger(1, Started, right);
    game.finger(1, Ended, right);
    game.finger(0, Ended, left);
    game.fall_asleep();
    assert_eq!(game.moves(), "");
}

#[test]
fn taps_within_one_slow_frame_all_land_in_order() {
    let taps =
        ["a1", "b2", "Undo", "c1", "c1"].map(|it| [(0, Started, it, 0.0), (0, Ended, it, 0.0)]);
    assert_eq!(after(taps.as_flattened()), ["c3 a1 c1"; 2]);
}

#[test]
fn a_finger_presses_nothing_if_what_it_landed_on_has_gone() {
    let mut game = TestGame::windowed();
    game.play("c1 a3 b1 b3");
    let place = game.place_of("Hint");
    game.finger(0, Started, place);
    game.frame();
    game.play("a1");
    game.wait(1.0);
    let before = game.names();
    assert!(
        game.things()
            .iter()
            .any(|it| it.is_button && it.rect.contains(place))
    );
    game.finger(0, Ended, place);
    game.wait(1.0);
    assert_eq!((game.names(), game.filled()), (before, 5));
}
