//! A plugin from outside adds a button with a key, as the recipe in `docs/extending.md` does.

use bevy::prelude::*;
use tictactoe::prelude::*;

use crate::{layout::assert_tidy, support::*};

#[derive(Resource)]
struct IsAllowed(bool);

fn first_cell_button(key: &'static str) -> impl Fn(&mut App) + Send + Sync {
    let play = |mut commands: Commands, board: Res<Board>, turn: Res<Turn>| {
        let (cell, mark) = (board.legal_moves().next().unwrap(), turn.get());
        commands.write_message(MoveEvent { cell, mark });
    };
    move |app| {
        let button = GameButton::new("First", play)
            .key(key, "Play the first cell")
            .shown_if(in_state(GameState::Playing))
            .enabled_if(|allowed: Res<IsAllowed>| allowed.0);
        app.insert_resource(IsAllowed(true)).add_button(button);
    }
}

fn game_with_button(key: &'static str) -> TestGame {
    TestGame::windowed_with((TestGame::plugins(), first_cell_button(key)))
}

#[test]
fn an_added_button_answers_the_mouse_and_its_key_and_is_in_the_help() {
    let mut game = game_with_button("F");
    let names = game.names();
    assert_eq!(names[names.len() - 2..], ["First", "New game"]);
    assert_tidy(&mut game, "an added button");
    game.press("First");
    game.keys("f");
    assert_eq!(game.moves(), "a3 b3");

    game.keys("? f");
    assert_eq!(game.moves(), "a3 b3", "its key does nothing under a panel");
    assert!(game.names().join("|").contains("|F|Play the first cell"));
    assert_tidy(&mut game, "its line in the help");
}

#[test]
fn a_button_that_is_always_shown_fits_beside_the_four_at_the_end_of_a_game() {
    let add = |app: &mut App| _ = app.add_button(GameButton::new("First", || ()));
    let mut game = TestGame::windowed_with((TestGame::plugins(), add));
    game.finish(WIN, default());
    assert_tidy(&mut game, "five buttons");
}

#[test]
fn its_conditions_follow_any_resource_and_hold_for_its_key_too() {
    let mut game = game_with_button("F");
    game.fall_asleep();
    game.app.insert_resource(IsAllowed(false));
    game.frame();
    assert!(!game.find("First").is_enabled);
    game.keys("f");
    assert_eq!(game.moves(), "");

    game.app.insert_resource(IsAllowed(true));
    game.click(WIN);
    game.keys("f");
    assert!(!game.names().contains(&"First".into()));
    assert_eq!(game.moves(), WIN);
}

#[test]
fn a_condition_that_changes_late_in_a_frame_keeps_the_window_awake() {
    let forbid = |mut allowed: ResMut<IsAllowed>, mut asked: MessageReader<Forbid>| {
        allowed.0 &= asked.read().count() == 0;
    };
    #[derive(Message)]
    struct Forbid;
    let late = move |app: &mut App| _ = app.add_message::<Forbid>().add_systems(PostUpdate, forbid);
    let mut game = TestGame::windowed_with((TestGame::plugins(), first_cell_button("F"), late));
    game.fall_asleep();
    game.write(Forbid);
    game.fall_asleep();
    assert!(!game.find("First").is_enabled);
}

#[test]
fn it_takes_a_key_over_from_the_game() {
    let mut game = game_with_button("N");
    game.keys("n n ?");
    assert_eq!(game.moves(), "a3 b3");
    let help = game.names().join("|");
    assert!(help.contains("|N|Play the first cell") && !help.contains("|N|New game"));
}
