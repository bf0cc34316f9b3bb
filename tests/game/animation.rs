//! Animations, with the clock stepped by hand.

use std::time::Duration;

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use tictactoe::prelude::*;

use crate::support::*;

/// The built-in animations, compiled outside the crate, where only the public API is in reach.
#[path = "../../src/animation/built_in/mod.rs"]
mod outside;

/// An entity's pose now, `middle` seconds later, and when all is over.
fn film(game: &mut TestGame, entity: Entity, middle: f32) -> (Pose, Pose) {
    let start = *game.on(entity);
    game.wait(middle);
    let middle = *game.on(entity);
    game.wait(A_WHILE);
    assert_eq!(*game.on::<Pose>(entity), Pose::default());
    (start, middle)
}

#[test]
fn a_mark_is_drawn_within_200_ms() {
    let mut game = at_rest();
    for name in ["b2", "a1"] {
        game.play(name);
        let (mark, mut drawn) = (mark(&mut game, name), 0.0);
        for _ in 0..20 {
            let now = game.on::<Pose>(mark).drawn;
            assert!(drawn < now && now < 1.0, "{drawn} then {now}");
            drawn = now;
            game.frame();
        }
        game.frame_of(Duration::from_millis(1));
        assert_eq!(*game.on::<Pose>(mark), Pose::default());
    }
}

#[test]
fn the_grid_draws_in() {
    let mut game = TestGame::windowed();
    let (line, _) = game.all::<GridLine>()[0];
    let (start, middle) = film(&mut game, line, 0.2);
    assert!(start.drawn == 0.0 && (0.1..1.0).contains(&middle.drawn));
}

#[test]
fn at_a_win_the_band_sweeps_its_marks_hop_and_the_others_dim() {
    let won = || {
        let mut game = at_rest();
        game.play(WIN);
        game
    };
    let mut game = won();
    let (band, _) = game.all::<WinningLine>()[0];
    let (start, middle) = film(&mut game, band, 0.3);
    assert!(start.drawn == 0.0 && (0.1..1.0).contains(&middle.drawn));

    let mut game = won();
    let winner = mark(&mut game, "a1");
    let (start, middle) = film(&mut game, winner, 0.35);
    assert!(start.scale == Vec2::ONE && middle.scale.x > 1.1);

    let mut game = won();
    let loser = mark(&mut game, "a3");
    let dimmed = game.on::<Shape>(loser).color.alpha();
    let (start, middle) = film(&mut game, loser, 0.3);
    assert!((start.opacity * dimmed - 1.0).abs() < 1e-4);
    assert!(1.0 < middle.opacity && middle.opacity < start.opacity);
}

#[test]
fn at_a_tie_the_marks_shrug() {
    let mut game = at_rest();
    game.play(TIE);
    let mark = mark(&mut game, "b2");
    let (start, middle) = film(&mut game, mark, 0.5);
    assert!(start.rotation == 0.0 && middle.rotation > 0.1);
}

#[test]
fn a_refused_press_shakes_the_mark_in_the_way_but_not_its_cell() {
    let mut game = at_rest();
    game.click("b2");
    game.wait(A_WHILE);
    game.click("b2");
    let mark = mark(&mut game, "b2");
    let cell = game.on::<ChildOf>(mark).parent();
    let place = |game: &TestGame, it| game.on::<GlobalTransform>(it).translation().x;
    let middle = place(&game, cell);
    game.wait(0.03);
    assert!(place(&game, mark) > middle + 5.0 && place(&game, cell) == middle);
    game.wait(A_WHILE);
    assert_eq!(place(&game, mark), middle);
}

#[test]
fn new_game_fades_the_marks_away() {
    let mut game = at_rest();
    let bare = game.all::<Shape>().len();
    game.play(WIN);
    game.wait(A_WHILE);
    game.keys("n");
    assert_eq!(game.all::<Shape>().len(), bare + 5 + 1);
    game.wait(0.1);
    let is_fading = |it: &&(Entity, Pose)| (0.05..0.95).contains(&it.1.opacity);
    assert_eq!(game.all().iter().filter(is_fading).count(), 5 + 1);
    game.wait(A_WHILE);
    assert_eq!(game.all::<Shape>().len(), bare);
}

#[test]
fn the_ghost_and_the_buttons_ease() {
    let mut game = at_rest();
    let place = game.place_of("a1");
    game.mouse(place, &[]);
    game.frame();
    let (ghost, _) = game.all::<Ghost>()[0];
    let (start, middle) = film(&mut game, ghost, 0.05);
    assert!(start.opacity == 0.0 && (0.1..0.9).contains(&middle.opacity));

    let place = game.place_of("New game");
    game.mouse(place, &[]);
    game.frame();
    let is_easing = |it: &(Entity, Pose)| it.1.color.is_some();
    let (button, _) = game.all().into_iter().find(is_easing).unwrap();
    let (start, middle) = film(&mut game, button, 0.05);
    let end = game.on::<BackgroundColor>(button).0;
    let [start, middle] = [start, middle].map(|it| it.color.unwrap().luminance());
    assert!(start < middle && middle < end.luminance());
}

#[test]
fn whatever_interrupts_an_animation_it_ends_in_the_unanimated_picture() {
    let interruptions: [fn(&mut TestGame); 7] = [
        |_| {},
        |game| game.keys("n"),
        |game| game.keys("n 5 1"),
        |game| game.keys("u Ctrl+y"),
        |game| {
            game.keys("h");
            game.final_note();
            game.keys("Left");
        },
        |game| game.resize(900.0, 400.0, 1.5),
        |game| game.command(GameCommand::Load(position("4x4x3 a1"))),
    ];
    for (number, interrupt) in interruptions.into_iter().enumerate() {
        let [animated, plain] = [TestGame::windowed(), unanimated()].map(|mut game| {
            for name in format!("c1 {WIN}").split(' ') {
                game.click(name);
                game.wait(0.09);
            }
            assert_eq!(game.status_text(), X_WINS);
            game.wait(0.15);
            interrupt(&mut game);
            game.wait(A_WHILE);
            game.fall_asleep();
            picture(&mut game)
        });
        assert_eq!(animated, plain, "interruption {number}");
    }
}

#[test]
fn nothing_piles_up_from_game_to_game() {
    let mut game = at_rest();
    let mut round = || {
        for (board, moves) in [("4x4x3", WIN), ("3x3x3", TIE)] {
            game.command(GameCommand::Load(position(board)));
            game.click(moves);
            game.keys("? Esc n");
        }
        game.wait(A_WHILE);
        let entities = game.app.world().entities().count_spawned();
        (entities, game.get::<Assets<Mesh>>().len())
    };
    assert_eq!(round(), round());
}

#[test]
fn the_window_stays_awake_for_an_animation_and_then_sleeps() {
    let mut game = at_rest();
    game.wait(A_WHILE);
    assert!(!game.is_awake());
    // The first frame after a long sleep is a long one.
    let place = game.place_of("b2");
    game.mouse(place, &[MouseButton::Left]);
    game.frame_of(Duration::from_secs(60));
    assert!((0..19).all(|_| game.is_awake()));
    game.wait(A_WHILE);
    assert!(!game.is_awake());
}

#[test]
fn reduced_motion_shows_the_final_picture_at_once() {
    let [reduced, plain] = [TestGame::windowed(), unanimated()].map(|mut game| {
        for button in ["Options", "Look", "Motion: Reduced", "Close"] {
            game.press(button);
        }
        let steps = ["3", "7", "2", "8", "8", "1", "n"].map(|key| {
            game.keys(key);
            picture(&mut game)
        });
        assert!(game.get::<ReducedMotion>().get());
        steps
    });
    assert_eq!(reduced, plain);
}

#[test]
fn the_built_in_animations_work_the_same_from_outside_the_crate() {
    let plugins = TestGame::plugins().disable::<BuiltInAnimations>();
    let copy = outside::BuiltInAnimations::default().without(outside::Effect::Tie);
    let copied = TestGame::windowed_with((plugins, copy));
    let [inside, outside] = [TestGame::windowed(), copied].map(|mut game| {
        game.click(WIN);
        game.wait(0.3);
        picture(&mut game)
    });
    assert_eq!(inside, outside);
}

/// Slides each new mark in from the right, after a wait.
fn slide_marks(app: &mut App) {
    let slide = |mut commands: Commands, mut placed: MessageReader<MarkPlaced>, view: BoardView| {
        for mark in placed.read().filter_map(|it| view.mark(it.cell)) {
            let slide = Animation::new(1.0, |pose, t| pose.offset.x = 1.0 - t);
            let slide = slide.delay(0.5).ease(EaseFunction::QuadraticIn);
            commands.entity(mark).queue(slide.named("slide"));
        }
    };
    app.add_systems(Update, slide.in_set(AnimateSystems));
}

#[test]
fn a_plugin_adds_an_animation_with_a_delay_and_a_curve_and_is_told_of_its_end() {
    let mut game = TestGame::windowed_with((TestGame::plugins(), slide_marks));
    game.play("b2");
    let mark = mark(&mut game, "b2");
    assert!(
        game.on::<Pose>(mark).drawn < 1.0,
        "the built-in one runs too"
    );
    let ends = |game: &mut TestGame| {
        let ended = game.heard::<AnimationEnded>().into_iter();
        let ours = ended.filter(|it| it.name == "slide");
        ours.map(|it| it.entity).collect::<Vec<_>>()
    };
    for offset in [1.0, 0.75] {
        game.wait(0.5);
        assert!((game.on::<Transform>(mark).translation.x - offset).abs() < 1e-4);
        assert_eq!(ends(&mut game), []);
    }
    game.wait(0.5);
    assert_eq!(game.on::<Transform>(mark).translation.x, 0.0);
    assert_eq!(ends(&mut game), [mark]);
}

#[test]
fn a_plugin_replaces_one_animation_and_keeps_the_rest() {
    let built_in = BuiltInAnimations::default().without(Effect::Mark);
    let mut game = TestGame::windowed_with((TestGame::plugins().set(built_in), slide_marks));
    game.play("b2");
    let (mark, (line, _)) = (mark(&mut game, "b2"), game.all::<GridLine>()[0]);
    let pose = game.on::<Pose>(mark);
    assert_eq!((pose.drawn, pose.offset.x), (1.0, 1.0));
    assert!(game.on::<Pose>(line).drawn < 1.0);
}

#[test]
fn a_plugin_finds_a_cells_entity_position_and_size() {
    let mut game = TestGame::windowed();
    let look = |view: BoardView| {
        assert_eq!(view.cell(cell("d4")), None);
        let a1 = cell("a1");
        (view.cell(a1), view.position(a1), view.cell_size())
    };
    let (entity, position, size) = game.app.world_mut().run_system_once(look).unwrap();
    let on_screen = game.find("a1").rect;
    let in_world = (on_screen.center() - Vec2::new(280.0, 380.0)) * Vec2::new(1.0, -1.0);
    assert_eq!(game.on::<BoardCell>(entity.unwrap()).cell, cell("a1"));
    assert_eq!((position, size), (Some(in_world), Some(on_screen.width())));
}
