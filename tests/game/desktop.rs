//! A large window, and a desktop's keys. `.ci/window` checks that the window's size is remembered.

use bevy::{prelude::*, window::WindowMode};
use tictactoe::prelude::*;

use crate::{layout::texts, support::*};

#[test]
fn text_and_buttons_grow_with_the_window_and_can_still_be_pressed() {
    let mut game = TestGame::windowed();
    let mut last = Vec2::ZERO;
    for (width, height) in [(1024., 768.), (1600., 900.), (1920., 1080.), (2560., 1440.)] {
        game.resize(width, height, 1.0);
        let (_, words) = texts(&mut game)
            .into_iter()
            .find(|(text, _)| text == "Undo")
            .unwrap();
        let heights = vec2(words.height(), game.find("Undo").rect.height());
        assert!(heights.cmpgt(last).all(), "{width}: {heights} after {last}");
        last = heights;
        game.click("a1 c3");
        game.press("Undo");
        assert_eq!(game.moves(), "a1");
        game.press("New game");
    }
    assert!(last.y >= 1.75 * 44.0, "{last}");
}

#[test]
fn in_a_large_window_a_pose_still_carries_a_ui_node_onto_a_cell() {
    use bevy::ecs::system::RunSystemOnce;

    let mut game = TestGame::windowed();
    game.resize(2560., 1440., 1.0);
    let (card, _) = game.all::<ScoreCard>()[0];
    let carry = move |mut commands: Commands, view: BoardView| {
        let way = view.position(cell("a1")).unwrap() - view.node_position(card).unwrap();
        let carried = Animation::new(0.0, move |pose, _| pose.offset += way);
        commands.entity(card).queue(carried.hold());
    };
    game.app.world_mut().run_system_once(carry).unwrap();
    game.wait(0.5);
    let place = game.on::<UiGlobalTransform>(card).translation;
    assert!(place.distance(game.place_of("a1")) < 1.0, "{place}");
}

#[test]
fn f11_is_full_screen_and_ctrl_q_quits() {
    let mut game = TestGame::windowed();
    game.keys("F11");
    assert!(matches!(
        game.window().1.mode,
        WindowMode::BorderlessFullscreen(_)
    ));
    game.keys("F11 q");
    assert_eq!(game.window().1.mode, WindowMode::Windowed);
    assert_eq!(game.app.should_exit(), None);
    game.keys("Ctrl+q");
    assert_eq!(game.app.should_exit(), Some(AppExit::Success));
}
