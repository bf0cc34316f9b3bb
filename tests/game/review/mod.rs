//! The review's screen.
//! `src/extras/study/tests/` checks every sentence on 3×3 against a minimax.

mod trying;
mod words;

use bevy::{prelude::*, text::TextLayoutInfo};
use tictactoe::{game::History, prelude::*};

use crate::support::*;

/// O's corner, the fourth move, loses to a fork.
const FORKED: &str = "a3 b2 c1 a1 c3 b3 c2";

/// O lets an open three grow, with the sixth move.
const GOMOKU: &str = "15x15x5 h8 h9 i8 j9 j8 a1 k8 g8 l8";

fn reviewing(record: &str) -> TestGame {
    let mut game = TestGame::showing(record);
    game.press("Review");
    game.fall_asleep();
    game
}

/// A large board's review, at this move, after its first look.
fn studying(record: &str, number: usize) -> TestGame {
    let mut game = TestGame::showing(record);
    game.keys("v");
    game.press(&format!("Move {number}"));
    game.final_note();
    game
}

/// A review that has gone on looking until its lesson on this move, when asked for anew, has these words.
fn learning(record: &str, number: usize, words: &str) -> TestGame {
    let mut game = studying(record, number);
    game.think_until(|game| {
        game.press(&format!("Move {number}"));
        game.note().contains(words)
    });
    game
}

fn strip(game: &mut TestGame) -> Vec<Thing> {
    let things = game.things().into_iter();
    Vec::from_iter(things.filter(|it| it.is_button && it.name.starts_with("Move ")))
}

/// The note as it is drawn, which must be no taller than its row.
pub fn fitting_note(game: &mut TestGame) -> String {
    let (note, _) = game.all::<NoteText>()[0];
    let words = game.on::<ChildOf>(note).parent();
    let row = game.on::<ChildOf>(words).parent();
    let (text, room) = (game.on::<Text>(note), game.on::<ComputedNode>(row).size.y);
    let height = game.on::<TextLayoutInfo>(note).size.y;
    assert!(height <= room, "{height} px in {room}: {}", text.0);
    text.0.clone()
}

fn shown(game: &mut TestGame) -> usize {
    game.all::<PlacedMark>().len()
}

/// The texts that are drawn with this in them, and their colours.
fn drawn(game: &mut TestGame, part: &str) -> Vec<(String, Color)> {
    let texts = game.all::<Text>().into_iter();
    let is_drawn = |it: Entity| !game.on::<ComputedNode>(it).is_empty();
    let texts = texts.filter(|it| it.1.contains(part) && is_drawn(it.0));
    Vec::from_iter(texts.map(|(it, text)| (text.0, game.on::<TextColor>(it).0)))
}

#[test]
fn a_review_opens_at_the_mistake_draws_the_better_moves_reason_and_changes_nothing() {
    let mut game = reviewing("a3 b2 b3 a1 c3");
    assert_eq!(
        game.note(),
        "O played bottom left and missed a fatal threat. X can now win at top right. Top right \
         was better. Bottom left is a1. Top right is c3. Shown: the top row."
    );
    assert_eq!(game.status_text(), "Move 4: O's Mistake");
    assert_eq!(looped(&mut game), ["X: a3 b3 c3"]);
    assert_eq!(shown(&mut game), 4);
    game.assert_shows(&position("a3 b2 b3 a1 c3"));

    game.press("Done");
    assert_eq!((shown(&mut game), looped(&mut game)), (5, vec![]));
}

#[test]
fn a_move_in_a_lost_game_is_not_praised() {
    let mut game = reviewing("b2 a2 a3 c1 c3 b3 a1");
    for (number, place) in [(4, "bottom right"), (6, "top middle")] {
        game.press(&format!("Move {number}"));
        let words = format!("O played {place}. The game was already lost, at move 2.");
        assert!(game.note().starts_with(&words), "{}", game.note());
    }
}

#[test]
fn in_a_lost_game_the_threat_that_stands_is_drawn_and_leaves_nothing_to_play_out() {
    let mut game = learning("15x15x5 h8 h9 i8 i9 j8 a1 k8 a2 l8", 8, "X can now win at");
    assert_eq!(looped(&mut game).len(), 1);
    assert!(!game.has_button("Why?"));
}

#[test]
fn a_better_moves_reason_is_not_one_that_the_mistake_has_too() {
    // X's e1 and the better b4 both stop a fork on the falling diagonal.
    let mut game = learning(
        "5x5x4 d3 c3 b2 d2 e1 c4 b3 c2 c5 c1",
        5,
        "threw away a draw",
    );
    assert!(!game.note().contains("fork"), "{}", game.note());
}

#[test]
fn a_review_of_a_flawless_game_says_so() {
    assert!(reviewing(TIE).note().contains("Nobody made a mistake."));
}

#[test]
fn the_values_are_of_the_movers_choice_with_the_played_move_among_them() {
    let mut game = reviewing(FORKED);
    game.press("Values");
    game.fall_asleep();
    assert!(game.note().starts_with("O played bottom left"));
    let names = ["a1", "c3", "a2", "b2"].map(|it| game.find(it).name);
    let expected = [
        "a1, O, Loses in 4",
        "c3, empty, Loses in 4",
        "a2, empty, Draws",
        "b2, O",
    ];
    assert_eq!(names, expected);
}

#[test]
fn values_differ_by_shape_and_by_a_colour_that_reads_and_the_best_are_solid() {
    for theme in ["Theme: Light", "Theme: Dark"] {
        // At the fifth move X can win, block, or do neither.
        let mut game = TestGame::showing("a3 a2 b3 b2 c3");
        for button in [
            "Options", "Look", theme, "Close", "Review", "Move 5", "Values",
        ] {
            game.press(button);
        }
        game.fall_asleep();
        let labels = ["Wins in", "Draws", "Loses in"].map(|it| drawn(&mut game, it).remove(0));
        let signs = labels.each_ref().map(|it| it.0.chars().next().unwrap());
        assert_eq!(signs, ['▲', '□', '▽']);
        let colors = labels.map(|it| it.1);
        for (index, &color) in colors.iter().enumerate() {
            assert!(contrast(color, game.get::<Theme>().background) >= 4.5);
            let apart = (Hsla::from(color).hue - Hsla::from(colors[(index + 1) % 3]).hue).abs();
            assert!(apart.min(360.0 - apart) > 60.0, "{theme}");
        }
    }
}

#[test]
fn the_strip_says_who_stood_to_win_marks_the_mistakes_and_jumps_on_a_press() {
    let mut game = reviewing(FORKED);
    let names = Vec::from_iter(strip(&mut game).into_iter().map(|it| it.name));
    assert_eq!(
        names[2..5],
        [
            "Move 3, X c1. Best play draws.",
            "Move 4, O a1, a mistake. X can force a win.",
            "Move 5, X c3. X can force a win."
        ]
    );
    assert_eq!(drawn(&mut game, "4!").len(), 1);
    for number in [1, 7, 4] {
        game.press(&format!("Move {number}"));
        let chosen = strip(&mut game).iter().position(|it| it.is_chosen);
        assert_eq!((shown(&mut game), chosen), (number, Some(number - 1)));
    }
}

#[test]
fn a_mistakes_punishment_is_stepped_through_to_the_end_and_back() {
    // In the game X missed the fork.
    let mut game = reviewing("a3 b2 c1 a1 a2 c3");
    game.press("Move 3");
    assert!(!game.has_button("Why?"));
    game.press("Move 4");
    game.press("Why?");
    let first = game.final_note();
    assert!(
        first.starts_with("Then X plays top right. It blocks O, and makes a fork"),
        "{first}"
    );
    assert_eq!(looped(&mut game).len(), 3);
    for words in ["blocks only one of X's threats", "It completes the"] {
        game.press("Next");
        assert!(game.final_note().contains(words), "{}", game.note());
    }
    assert_eq!((shown(&mut game), game.find("Next").is_enabled), (7, false));
    game.keys("Left Left Left");
    assert!(game.note().starts_with("O played bottom left"));
    game.assert_shows(&position("a3 b2 c1 a1 a2 c3"));
}

#[test]
fn a_second_try_goes_on_against_the_same_opponent_and_is_not_scored() {
    let players = AGAINST_MEDIUM;
    let mut game = TestGame::windowed();
    game.command(GameCommand::Start(position("a1 b2 a2 a3 b1"), players));
    game.wait(1.0);
    let lost = game.position();
    assert_eq!((game.status(), game.score()), (O_WINS, [0, 0, 1]));
    game.press("Review");
    game.final_note();
    game.press("Try again from here");
    game.assert_shows(&position("a1 b2 a2 a3"));
    assert_eq!(game.get::<History>().players(), players);
    assert!(
        game.note()
            .ends_with("This is a second try, so it is not scored.")
    );

    game.click("b3");
    game.wait(1.0);
    assert_eq!((game.status(), game.score()), (O_WINS, [0, 0, 1]));
    game.open_listed("Medium won, Today");
    game.assert_shows(&lost);
    assert_eq!(game.score(), [0, 0, 1]);
}

#[test]
fn a_second_try_from_the_computers_move_begins_with_the_humans_turn() {
    for (number, kept) in [(4, "b1 a1 c1 a3"), (6, "b1 a1 c1 a3"), (2, "b1 a1")] {
        let mut game = TestGame::windowed();
        game.command(GameCommand::Start(
            position("b1 a1 c1 a3 c2 a2"),
            AGAINST_MEDIUM,
        ));
        game.frame();
        for button in ["Review", &format!("Move {number}"), "Try again from here"] {
            game.press(button);
        }
        game.wait(1.0);
        assert_eq!(game.moves(), kept);
    }
}

#[test]
fn a_second_try_from_past_the_end_is_the_same_game_and_counts_no_more() {
    let mut game = TestGame::played(WIN);
    game.command(GameCommand::TryAgain(usize::MAX));
    game.assert_shows(&position(WIN));
    game.command(GameCommand::Undo);
    assert_eq!(game.score(), [1, 0, 0]);
}

#[test]
fn on_a_large_board_it_finds_a_threat_that_was_not_answered_and_calls_a_guess_a_guess() {
    let mut game = learning(GOMOKU, 6, "missed a fatal threat.");
    assert!(game.note().contains("(estimated)"), "{}", game.note());
    assert!(!looped(&mut game).is_empty());
    game.press("Move 8");
    assert!(
        game.note().contains("already lost, at move 6 or before"),
        "{}",
        game.note()
    );
    game.press("Move 1");
    assert!(game.note().ends_with("(estimated)."), "{}", game.note());
}

#[test]
fn on_a_large_board_it_finds_a_missed_win() {
    // With the seventh move X has an open three, and lets it go.
    let mut game = learning(
        "15x15x5 h8 h1 i8 i1 j8 j1 a15 k1 a14 l1",
        7,
        "turned a win into a loss",
    );
    assert!(game.note().contains("makes a fork"), "{}", game.note());
}

#[test]
fn a_lesson_stays_as_it_is_while_the_review_goes_on_looking() {
    // X is outplayed little by little, so each pass finds the game lost a move earlier.
    let mut game =
        TestGame::showing("15x15x5 j6 k7 j8 j7 i7 h6 h8 k5 k8 i8 l5 g9 m6 g10 h9 g7 l7 g8 g6 g11");
    game.keys("h");
    let lesson = (game.final_note(), game.status_text());
    assert!(lesson.0.starts_with("X played"), "{lesson:?}");
    let strip_names =
        |game: &mut TestGame| Vec::from_iter(strip(game).into_iter().map(|it| it.name));
    let first_look = strip_names(&mut game);
    game.think_until(|game| strip_names(game) != first_look);
    game.wait(5.0);
    assert_eq!((game.note(), game.status_text()), lesson);
}

#[test]
fn a_review_opens_at_a_proved_mistake_rather_than_at_an_earlier_guess() {
    // O's i9 only seems worse than a block, but X's a15 is proved to throw away a win.
    let mut game = TestGame::showing("15x15x5 h8 h9 i8 j9 j8 i9 a15");
    game.keys("v");
    game.final_note();
    assert!(game.find("Move 6").name.contains("perhaps a mistake"));
    assert_eq!(game.status_text(), "Move 7: X's Mistake");
}

#[test]
fn a_review_offers_no_values_where_none_is_proved() {
    let mut game = studying(GOMOKU, 1);
    assert!(!game.has_button("Values") && !game.has_button("Why?"));
}

#[test]
fn a_large_boards_review_shows_its_progress_and_sleeps_after_thirty_seconds() {
    let mut game = TestGame::showing(GOMOKU);
    game.keys("h");
    game.wait(10.5);
    assert_eq!(drawn(&mut game, "Looking\n10 of 30 s").len(), 1);
    game.wait(19.0);
    assert!(game.is_awake());
    game.wait(1.5);
    assert!(!game.is_awake() && drawn(&mut game, "Looking").is_empty());
}
