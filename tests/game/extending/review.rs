//! A review changes the picture of the board, and plugins are told so.

use super::*;

#[path = "../../../examples/recipes/losers_fall.rs"]
mod losers_fall;

/// O's first move is the mistake.
const LOST: &str = "a3 a2 b3 b2 c3";

fn with_losers_away() -> TestGame {
    let mut game = TestGame::extended_by(losers_fall::plugin);
    game.play(LOST);
    game.wait(3.0);
    for name in ["a2", "b2"] {
        let loser = mark(&mut game, name);
        assert!(game.on::<GlobalTransform>(loser).translation().y < -500.0);
    }
    game
}

fn causes(game: &mut TestGame) -> Vec<Cause> {
    Vec::from_iter(game.heard::<PositionSet>().iter().map(|set| set.cause))
}

#[test]
fn marks_that_a_plugin_holds_away_are_right_in_a_review_and_in_the_game_after_it() {
    for keys in ["h Left Left Right Right Right Esc u 5", "h Left n 5 4", "u"] {
        let (mut game, mut plain) = (with_losers_away(), at_rest());
        plain.play(LOST);
        for key in keys.split(' ') {
            let [shown, expected] = [&mut game, &mut plain].map(|game| {
                game.keys(key);
                game.fall_asleep();
                picture(game)
            });
            assert_eq!(shown, expected, "at {key} of {keys}");
        }
    }
}

#[test]
fn a_mark_that_is_held_away_does_not_flash_back_at_new_game() {
    let mut game = with_losers_away();
    game.keys("n");
    let copy = game.run(|view: BoardView| view.leaving_mark(cell("b2")).unwrap());
    assert!(game.on::<GlobalTransform>(copy).translation().y < -500.0);

    // Nor does it under a plugin's own farewell, which starts from rest.
    game.queue(copy, StopAnimation::all());
    game.hold_pose(copy, |pose| pose.rotation += 1.0);
    assert!(game.on::<GlobalTransform>(copy).translation().y < -500.0);
}

#[test]
fn each_step_of_a_review_is_told_once_and_changes_no_resource() {
    let mut game = TestGame::showing(LOST);
    causes(&mut game);
    // It opens at the end and jumps to the mistake, in one frame or in two.
    game.keys("h");
    game.fall_asleep();
    let opening = causes(&mut game);
    assert!(matches!(
        opening[..],
        [Cause::Review] | [Cause::Review, Cause::Review]
    ));
    assert_eq!(removed(&mut game), "X:c3 O:b2 X:b3");

    for (key, count, expected_removed) in [
        ("Left", 1, "O:a2"),
        ("Right", 1, ""),
        ("?", 0, ""),
        ("Esc", 0, ""),
        ("Esc", 1, ""),
    ] {
        game.keys(key);
        game.fall_asleep();
        assert_eq!(causes(&mut game), vec![Cause::Review; count], "{key}");
        assert_eq!(removed(&mut game), expected_removed, "{key}");
        game.assert_shows(&position(LOST));
    }
    assert!(game.heard::<MarkPlaced>().is_empty() && game.heard::<GameEnded>().is_empty());
}

#[test]
fn a_command_that_ends_a_review_tells_of_the_marks_that_are_seen_to_leave() {
    for (command, cause, expected_removed, said) in [
        (GameCommand::NewGame, Cause::NewGame, "X:b2 O:a2 X:a3", ""),
        (GameCommand::Undo, Cause::Undo, "X:b2", "Took back c3."),
    ] {
        let mut game = TestGame::showing(LOST);
        for button in ["Review", "Why?"] {
            game.press(button);
            game.fall_asleep();
        }
        // In the game, it is O who has the centre.
        let reply = mark(&mut game, "b2");
        assert_eq!(game.on::<PlacedMark>(reply).mark, Mark::X);
        causes(&mut game);
        removed(&mut game);

        game.command(command);
        game.fall_asleep();
        assert_eq!(causes(&mut game), [cause]);
        assert_eq!(removed(&mut game), expected_removed);
        let note = game.note();
        assert_eq!(
            note.split_inclusive('.')
                .find(|part| part.starts_with("Took"))
                .unwrap_or_default(),
            said
        );
    }
}

#[test]
fn a_celebration_that_is_cut_short_tells_of_no_end() {
    for (moves, key) in [(LOST, "u"), (LOST, "h"), (TIE, "u")] {
        let mut game = at_rest();
        game.play(moves);
        game.wait(0.3);
        game.keys(key);
        game.fall_asleep();
        let ended = game.ended();
        assert!(!ended.contains(&Effect::Win.name()) && !ended.contains(&Effect::Tie.name()));
    }
}

#[test]
fn the_guide_shows_the_recipe_that_is_tested_here() {
    assert_is_in_the_guide(include_str!("../../../examples/recipes/losers_fall.rs"));
}
