//! The recipes in `examples/recipes/` for the score, the panels, and each game's own pieces.

use super::*;

#[path = "../../../examples/recipes/forced_board.rs"]
mod forced_board;
#[path = "../../../examples/recipes/score_pop.rs"]
mod score_pop;
#[path = "../../../examples/recipes/sliding_panel.rs"]
mod sliding_panel;
#[path = "../../../examples/recipes/sparks.rs"]
mod sparks;
#[path = "../../../examples/recipes/tremble.rs"]
mod tremble;

fn popping(game: &mut TestGame) -> Vec<Option<u32>> {
    let numbers = game.animating::<ScoreNumber>().into_iter();
    numbers.map(|number| number.count).collect()
}

#[test]
fn a_score_cards_number_pops_when_it_changes_and_at_no_other_time() {
    let mut game = TestGame::windowed_with((TestGame::plugins(), score_pop::plugin));
    assert_eq!(popping(&mut game), []);
    game.play("c1 a3 b1 b3");
    game.resize(400.0, 700.0, 1.0);
    assert_eq!(popping(&mut game), []);

    game.play("a1");
    assert_eq!(popping(&mut game), [Some(1)]);
    // A resize redraws the card, and the animation goes on.
    game.resize(560.0, 760.0, 1.0);
    game.wait(0.15);
    let mut numbers = game.all::<ScoreNumber>().into_iter();
    let (number, _) = numbers.find(|(_, number)| number.count == Some(1)).unwrap();
    let card = game.on::<ChildOf>(number).parent();
    assert_eq!(game.on::<ScoreCard>(card).outcome, Outcome::Win(Mark::X));
    assert_eq!(game.on::<Text>(number).0, "1");
    let scale = |entity| game.on::<UiGlobalTransform>(entity).matrix2.x_axis.x;
    assert!(scale(number) > 1.5 && scale(card) == 1.0);

    game.wait(A_WHILE);
    assert_eq!(popping(&mut game), []);
    game.keys("u");
    assert_eq!(popping(&mut game), [Some(0)]);
}

fn pulsing(game: &mut TestGame) -> Vec<Cell> {
    let boards = game.animating::<PlayableBoard>().into_iter();
    boards.map(|board| board.centre).collect()
}

#[test]
fn the_small_board_that_must_be_played_in_pulses() {
    let mut game = TestGame::extended_by(forced_board::plugin);
    game.command(GameCommand::Load(position("ultimate")));
    assert_eq!(
        (game.all::<PlayableBoard>().len(), pulsing(&mut game)),
        (9, vec![])
    );
    game.keys("7");
    assert_eq!(
        pulsing(&mut game),
        [],
        "a board that a key has picked is not forced"
    );

    for (played, centre) in [("d6", "b8"), ("c7", "h2"), ("i1", "h2")] {
        game.play(played);
        game.wait(0.6);
        assert_eq!(pulsing(&mut game), [cell(centre)]);
    }
    let (tint, _) = game.all::<PlayableBoard>()[0];
    game.wait(0.6);
    assert!(drawn_color(&game, tint).alpha() > 1.9 * game.on::<Shape>(tint).color.alpha());

    game.keys("u u");
    assert_eq!(pulsing(&mut game), [cell("b8")]);
    game.keys("n");
    game.fall_asleep();
}

fn trembling(game: &mut TestGame) -> Vec<Cell> {
    game.wait(A_WHILE);
    let marks = game.animating::<PlacedMark>().into_iter();
    marks.map(|placed| placed.cell).collect()
}

#[test]
fn the_mark_that_vanishes_next_trembles_in_play_and_in_a_review() {
    let mut game = TestGame::extended_by(tremble::plugin);
    game.command(GameCommand::Load(position("vanishing a3 b3 b2 c1 c3")));
    assert_eq!(trembling(&mut game), []);
    game.play("a2");
    assert_eq!(trembling(&mut game), [cell("a3")]);
    game.keys("u");
    assert_eq!(trembling(&mut game), []);
    game.play("a2 b1");
    assert_eq!(trembling(&mut game), [cell("b3")]);
    game.keys("u");
    assert_eq!(trembling(&mut game), [cell("a3")]);

    game.play("a1");
    assert_eq!((game.status(), trembling(&mut game)), (X_WINS, vec![]));
    game.press("Review");
    game.press("Move 6");
    assert_eq!(trembling(&mut game), [cell("a3")]);
    game.press("Done");
    assert_eq!(trembling(&mut game), []);
}

#[test]
fn a_panel_slides_in_once_and_not_at_its_tabs() {
    let mut game = TestGame::extended_by(sliding_panel::plugin);
    // How far below its place at rest a button is, as the page that has it first shows.
    let slide_of = |game: &mut TestGame, name| {
        game.frame();
        let first = game.place_of(name).y;
        game.wait(A_WHILE);
        first - game.place_of(name).y
    };
    for _ in 0..2 {
        let options = game.place_of("Options");
        game.click_at(options);
        assert!(slide_of(&mut game, "Close") > 90.0);
        for (tab, button) in [("Look", "Theme: Dark"), ("Players", "O: Easy")] {
            let tab = game.place_of(tab);
            game.click_at(tab);
            assert_eq!(slide_of(&mut game, button), 0.0);
        }
        game.press("Close");
    }
    for key in ["?", "g", "p"] {
        game.keys(key);
        assert!(slide_of(&mut game, "Close") > 90.0, "{key}");
        game.press("Close");
    }
}

#[test]
fn sparks_burst_as_a_falling_mark_lands() {
    let mut game = TestGame::extended_by(sparks::plugin);
    let sparks_in = |game: &mut TestGame, name| {
        let parent = game.run(move |view: BoardView| view.cell(cell(name)).unwrap());
        let children = game.on::<Children>(parent).iter();
        let depths = children.map(|child| game.on::<Transform>(child).translation.z);
        depths.filter(|&depth| depth == 10.0).count()
    };
    game.play("b2");
    game.wait(0.3);
    assert_eq!(
        sparks_in(&mut game, "b2"),
        0,
        "a mark that is drawn does not land"
    );

    game.command(GameCommand::Load(position("gravity")));
    game.play("d1");
    let disc = mark(&mut game, "d1");
    // A disc falls ever faster, and then makes a small bounce.
    while game.on::<Pose>(disc).offset.y > 0.05 {
        assert_eq!(sparks_in(&mut game, "d1"), 0);
        game.frame();
    }
    game.frame();
    game.frame();
    assert_eq!(sparks_in(&mut game, "d1"), 10);
    game.wait(A_WHILE);
    assert_eq!(sparks_in(&mut game, "d1"), 0);
}

#[test]
fn things_are_at_the_depths_that_the_guide_gives() {
    fn depth<C: Component + Clone>(game: &mut TestGame) -> f32 {
        let (entity, _) = game.all::<C>()[0].clone();
        game.on::<GlobalTransform>(entity).translation().z
    }
    let mut game =
        TestGame::showing("ultimate c4 i2 i4 h3 e9 d7 a3 a7 b1 e2 d6 b8 e5 f6 h8 e6 f7 h2 f4 h1");
    let free = game.position().legal_moves().next().unwrap();
    let place = game.place_of(&free.to_string());
    game.mouse(place, &[]);
    game.wait(0.5);
    assert_near(depth::<BoardCell>(&mut game), 0.0);
    assert_near(depth::<PlayableBoard>(&mut game), 1.1);
    assert!((2.0..=2.3).contains(&depth::<GridLine>(&mut game)));
    assert_near(depth::<Ghost>(&mut game), 4.0);
    assert_near(depth::<PlacedMark>(&mut game), 5.0);
    assert_near(depth::<WonBoard>(&mut game), 5.5);
    game.command(GameCommand::Load(position("gravity a1 a2 b1 b2 c1 c2 d1")));
    assert_near(depth::<PlacedMark>(&mut game), 1.9);
    assert_near(depth::<WinningLine>(&mut game), 3.0);
}
