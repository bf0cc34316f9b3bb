//! A long list.

use accesskit::{Action, ActionRequest, NodeId, TreeId};
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase::{Ended, Moved, Started};

use super::*;

/// A 5×5 game lies under 120 newer ones.
fn long_list() -> (Folder, TestGame) {
    let folder = Folder::with_games(["5x5x4 c3"].into_iter().chain(["b2"; 120]));
    let mut game = TestGame::saving_in(&folder);
    game.press("Your games");
    (folder, game)
}

fn in_view(game: &mut TestGame) -> Vec<Thing> {
    let mut entries = game.entries();
    entries.retain(|entry| entry.rect.height() > 60.0);
    entries
}

fn assert_opens_the_oldest(game: &mut TestGame) {
    let oldest = in_view(game).pop().unwrap();
    assert_eq!(
        oldest.name,
        "5×5, 4 in a row, Two players, O's turn, 15 Jun 2020"
    );
    game.tap_at(oldest.rect.center());
    game.frame();
    game.assert_shows(&position("5x5x4 c3"));
}

fn top_of_list(game: &mut TestGame) -> f32 {
    let mut positions = game.all::<ScrollPosition>().into_iter();
    positions
        .find_map(|(_, position)| (position.y > 0.0).then_some(position.y))
        .unwrap_or(0.0)
}

#[test]
fn the_wheel_reaches_the_oldest_game() {
    let (_folder, mut game) = long_list();
    game.mouse(Vec2::new(280.0, 300.0), &[]);
    for _ in 0..13 {
        game.scroll(MouseScrollUnit::Line, 0.0, -10.0);
        assert!(in_view(&mut game).len() >= 7 && game.entries().len() <= 50);
    }
    assert_opens_the_oldest(&mut game);
}

#[test]
fn a_finger_drags_the_list_and_flicks_it_and_opens_no_game_meanwhile() {
    let (_folder, mut game) = long_list();
    let mut drag = |pause: f32| {
        game.finger(0, Started, Vec2::new(280.0, 600.0));
        game.frame();
        for y in [500.0, 400.0, 300.0] {
            game.finger(0, Moved, Vec2::new(280.0, y));
            game.frame();
        }
        game.wait(pause);
        game.finger(0, Ended, Vec2::new(280.0, 300.0));
        (0..5).for_each(|_| game.frame());
        top_of_list(&mut game)
    };
    assert_eq!(drag(0.5), 300.0);
    assert!(drag(0.0) > 700.0);

    game.tap_at(Vec2::new(280.0, 300.0));
    let stopped_at = top_of_list(&mut game);
    game.fall_asleep();
    assert_eq!(top_of_list(&mut game), stopped_at);
    assert_eq!(game.screen().0, "Your games");
}

#[test]
fn the_bar_can_be_dragged_to_the_end() {
    let (_folder, mut game) = long_list();
    let right = game.find("Close").rect.max.x + 5.0;
    game.finger(0, Started, Vec2::new(right, 120.0));
    game.finger(0, Moved, Vec2::new(right, 750.0));
    game.finger(0, Ended, Vec2::new(right, 750.0));
    game.fall_asleep();
    assert_opens_the_oldest(&mut game);
}

#[test]
fn the_keys_keep_the_focus_in_view_all_the_way_down() {
    let (_folder, mut game) = long_list();
    for keys in [
        "Down ".repeat(12),
        "Tab ".repeat(120),
        "Home".into(),
        "End".into(),
    ] {
        game.keys(&keys);
        game.fall_asleep();
        let focus = game.get::<bevy::input_focus::InputFocus>().get().unwrap();
        let middle = game.on::<bevy::ui::UiGlobalTransform>(focus).translation;
        assert!(
            in_view(&mut game)
                .iter()
                .any(|entry| entry.rect.contains(middle)),
            "{keys}"
        );
    }
    game.keys("Enter");
    game.assert_shows(&position("5x5x4 c3"));
}

#[test]
fn a_screen_reader_reaches_the_oldest_game_without_scrolling() {
    let (_folder, mut game) = long_list();
    let mut activate = |start: &str| {
        let mut things = game.things().into_iter();
        let thing = things.find(|thing| thing.name.starts_with(start))?;
        game.write(bevy::a11y::ActionRequest(ActionRequest {
            action: Action::Click,
            target_tree: TreeId::ROOT,
            target_node: NodeId(thing.node.to_bits()),
            data: None,
        }));
        game.fall_asleep();
        Some(())
    };
    assert_eq!(
        (0..10).map_while(|_| activate("Show more games")).count(),
        3
    );
    activate("5×5").unwrap();
    game.assert_shows(&position("5x5x4 c3"));
}

#[test]
fn after_a_delete_the_list_is_where_it_was() {
    let (_folder, mut game) = long_list();
    game.keys("End");
    game.fall_asleep();
    let row = in_view(&mut game)[3].rect;
    game.click_at(Vec2::new(row.max.x + 28.0, row.center().y));
    game.wait(0.35);
    game.press("Delete");
    game.fall_asleep();
    assert_opens_the_oldest(&mut game);
}
