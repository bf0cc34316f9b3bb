//! The three games on the screen: played by every means, and reviewed.

use bevy::{input::touch::TouchPhase, prelude::*, reflect::GetPath};
use fastrand::Rng;
use tictactoe::{engine::Level, prelude::*};

use super::CENTRE_IS_WON;
use crate::support::*;

fn cell_of(game: &TestGame, child: Entity) -> String {
    game.on::<BoardCell>(game.on::<ChildOf>(child).parent())
        .cell
        .to_string()
}

fn ghosts(game: &mut TestGame) -> Vec<String> {
    Vec::from_iter(game.all::<Ghost>().iter().map(|it| cell_of(game, it.0)))
}

/// The centres of the small boards that are tinted, and of those that are framed.
fn small_boards(game: &mut TestGame) -> [String; 2] {
    let mut shapes = game.all::<Shape>();
    shapes.retain(|it| it.1.path::<Vec2>(".size").unwrap().min_element() > 2.0);
    [false, true].map(|is_frame| {
        let shapes = shapes
            .iter()
            .filter(|it| (*it.1.path::<f32>(".thickness").unwrap() > 0.0) == is_frame);
        let mut cells = Vec::from_iter(shapes.map(|it| cell_of(game, it.0)));
        cells.sort();
        cells.join(" ")
    })
}

fn hover(game: &mut TestGame, name: &str) {
    let place = game.place_of(name);
    game.mouse(place, &[]);
    game.frame();
}

#[test]
fn vanishing_shows_and_says_which_mark_goes_next() {
    let mut game = TestGame::showing("vanishing a1 a3 b1 b3 c2 a2");
    let faded = |game: &mut TestGame| {
        let marks = game.all::<PlacedMark>().into_iter();
        let faded = marks.filter(|it| game.on::<Shape>(it.0).color.alpha() < 1.0);
        Vec::from_iter(faded.map(|it| it.1.cell.to_string()))
    };
    assert_eq!(faded(&mut game), ["a1"]);
    assert_eq!(game.find("a1").name, "a1, X, vanishes next");
    game.click("a1");
    assert!(game.note().ends_with("Play elsewhere, and it vanishes."));
    game.click("c1");
    assert_eq!(
        game.note(),
        "X played c1. a1 vanished. The O at top left vanishes next."
    );
    assert_eq!(faded(&mut game), ["a3"]);
    let is_a1 = |it: &(Entity, Leaving)| matches!(it.1, Leaving::Mark(it) if it.cell == cell("a1"));
    assert!(game.all::<Leaving>().iter().any(is_a1));
}

#[test]
fn ultimate_shows_where_to_play_and_where_a_move_sends() {
    let mut game = TestGame::showing("ultimate e5");
    assert_eq!(small_boards(&mut game), ["e5", ""]);
    hover(&mut game, "d6");
    assert_eq!(small_boards(&mut game), ["e5", "b8"]);
    game.click("a1");
    assert!(
        game.note()
            .ends_with("The last move sent you elsewhere. Play in the centre board.")
    );
    assert!(ghosts(&mut game).is_empty());

    let place = game.place_of("f4");
    game.finger(0, TouchPhase::Started, place);
    game.wait(0.3);
    assert_eq!(small_boards(&mut game), ["e5", "h2"]);
    game.finger(0, TouchPhase::Ended, place);
    game.frame();
    assert_eq!(game.note(), "O played f4. Play in the bottom right board.");
    assert_eq!(game.find("g1").name, "g1, empty, playable");
}

#[test]
fn a_won_board_has_a_large_mark_and_frees_whoever_is_sent_there() {
    let mut game = TestGame::showing(CENTRE_IS_WON.strip_suffix(" e5").unwrap());
    game.click("e5");
    let said = "X played e5. X won the centre board. Play in any open board.";
    assert_eq!(game.note(), said);
    let [(entity, won)] = game.all::<WonBoard>()[..] else {
        panic!()
    };
    assert_eq!((won.centre, won.mark), (cell("e5"), Mark::X));
    assert!(game.on::<Pose>(entity).drawn < 1.0);
    assert_eq!(small_boards(&mut game)[0], "b2 b5 b8 e2 e8 h2 h5 h8");
    assert_eq!(game.find("d5").name, "d5, empty, in a board won by X");
    game.click("d5");
    assert!(game.note().contains("That board is won."));
    game.keys("u");
    assert!(game.all::<WonBoard>().is_empty());
}

#[test]
fn in_ultimate_a_digit_plays_in_the_small_board_or_first_chooses_one() {
    let mut game = TestGame::showing("ultimate");
    game.keys("7");
    assert_eq!(
        (game.moves(), game.focused()),
        (String::new(), "b8, empty, playable".into())
    );
    assert!(game.note().ends_with("for a cell of the top left board."));
    game.keys("3 5 1");
    assert_eq!(game.moves(), "c7 h2 d4");

    let mut game = TestGame::showing(CENTRE_IS_WON);
    game.keys("5");
    assert!(
        game.note()
            .ends_with("The centre board is closed. Pick another.")
    );
}

#[test]
fn the_small_board_that_a_digit_chose_is_the_one_framed() {
    let mut game = TestGame::showing("ultimate");
    game.keys("7");
    game.fall_asleep();
    assert_eq!(small_boards(&mut game), ["b8", "b8"]);
    assert!(ghosts(&mut game).is_empty());
    game.keys("3");
    assert_eq!(small_boards(&mut game), ["h2", ""]);
}

#[test]
fn a_choice_of_small_board_ends_together_with_its_prompt() {
    let interruptions: [(&str, fn(&mut TestGame)); 6] = [
        ("Esc", |game| game.keys("Esc")),
        ("a new game", |game| game.keys("n")),
        ("a panel", |game| game.keys("? ?")),
        ("an arrow", |game| game.keys("Right")),
        ("the mouse", |game| hover(game, "e5")),
        ("a tap", |game| game.tap_at(Vec2::new(30.0, 200.0))),
    ];
    for (name, interrupt) in interruptions {
        let mut game = TestGame::showing("ultimate");
        game.keys("7");
        interrupt(&mut game);
        game.fall_asleep();
        assert!(!game.note().contains("Press a digit"), "{name}");
        assert_eq!(small_boards(&mut game)[0].split(' ').count(), 9, "{name}");
        game.keys("3");
        assert_eq!(game.moves(), "", "{name}");
        assert!(game.note().ends_with("the bottom right board."), "{name}");
    }
}

/// A browser reports such a move whenever the page changes under the mouse.
#[test]
fn a_mouse_move_of_no_length_leaves_the_choice_of_small_board() {
    let mut game = TestGame::showing("ultimate");
    hover(&mut game, "e5");
    game.keys("7");
    hover(&mut game, "e5");
    game.keys("3");
    assert_eq!(game.moves(), "c7");
}

#[test]
fn in_gravity_any_press_in_a_column_plays_there_and_the_mark_falls() {
    let mut game = TestGame::showing("gravity");
    hover(&mut game, "d5");
    assert_eq!(ghosts(&mut game), ["d1"]);
    game.click("d6");
    let falling = mark(&mut game, "d1");
    assert!(game.on::<Pose>(falling).offset.y > 4.0);
    game.wait(A_WHILE);
    assert_eq!(*game.on::<Pose>(falling), Pose::default());

    let place = game.place_of("d1");
    game.tap_at(place);
    game.keys("4 1 8 Right Enter");
    assert_eq!(game.moves(), "d1 d2 d3 a1 e1");
    game.keys("4 4 4 4");
    assert!(game.note().ends_with("Column 4 is full."));
    assert_eq!(game.filled(), 8);
}

#[test]
fn a_hint_gives_a_reason_that_is_true_under_the_games_own_rules() {
    for (record, words, loops) in [
        (
            "gravity 112233",
            "Hint: play column 4. It completes the bottom row.",
            &["X: a1 b1 c1 d1"][..],
        ),
        (
            "gravity 17273",
            "Hint: play column 4. It blocks X on the bottom row",
            &["X: a1 b1 c1 d1"],
        ),
        (
            "vanishing b3 c3 c2 a2 b1 a1 b2 c1",
            "It completes the middle column.",
            &["X: b1 b2 b3"],
        ),
        (
            "gravity 2233",
            "It sets a trap on the bottom row that O cannot escape.",
            &["X: a1 b1 c1 d1 e1"],
        ),
        (
            "gravity 22334",
            "It blocks only one of X's threats",
            &["X: a1 b1 c1 d1 e1"],
        ),
        (
            "gravity 223",
            "It stops X's trap on the bottom row.",
            &["X: a1 b1 c1 d1 e1"],
        ),
    ] {
        let mut game = TestGame::showing(record);
        game.keys("h");
        game.think_until(|game| {
            game.wait(0.05);
            game.note().contains("Hint")
        });
        assert!(game.note().contains(words), "{record}: {}", game.note());
        assert_eq!(looped(&mut game), loops, "{record}");
    }
}

#[test]
fn a_review_opens_at_the_move_that_lost_and_not_at_an_earlier_missed_win() {
    let mut game = TestGame::showing("vanishing b2 b1 a1 c3 a3 a2 c1 b2 b3 c2");
    game.press("Review");
    game.final_note();
    assert_eq!(game.status_text(), "Move 9: X's Mistake");
}

#[test]
fn each_game_can_be_played_against_the_computer_scored_and_reviewed() {
    let mut rng = Rng::with_seed(0);
    for board in ["vanishing", "ultimate", "5x4x4 gravity"] {
        let mut game = TestGame::windowed();
        game.command(GameCommand::Start(position(board), against(Level::Medium)));
        while game.position().outcome().is_none() {
            if game.status() == X_TURN {
                let cell = rng.choice(Vec::from_iter(game.position().legal_moves()));
                game.click(&cell.unwrap().to_string());
            }
            game.wait(0.25);
        }
        game.wait(0.5);
        assert_eq!(game.score().iter().sum::<u32>(), 1);

        let finished = game.position();
        game.press("Review");
        game.press("Move 1");
        for moves in 1..=finished.moves().len() {
            let naive = Naive::new(finished.rules(), &finished.moves()[..moves]);
            let marks = game.all::<PlacedMark>();
            assert_eq!(marks.len(), naive.filled());
            assert!(
                marks
                    .iter()
                    .all(|it| naive.get(it.1.cell) == Some(it.1.mark))
            );
            let headline = game.status_text();
            assert!(headline.starts_with(&format!("Move {moves}")), "{headline}");
            game.keys("Right");
        }
    }
}
