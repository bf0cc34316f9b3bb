//! Sequences, loops and stops.

use std::time::Duration;

use super::*;

/// Goes from `from` to `from + 1` along x, in a second.
fn slide(from: f32) -> Animation {
    Animation::new(1.0, move |pose, t| pose.offset.x += from + t)
}

/// A still game, with one entity that has had the animation's first frame.
fn running(animation: Animation) -> (TestGame, Entity) {
    let mut game = at_rest();
    let entity = start(&mut game, animation);
    (game, entity)
}

fn start(game: &mut TestGame, animation: Animation) -> Entity {
    let entity = game.spawn(Transform::default());
    game.queue(entity, animation);
    game.frame();
    entity
}

fn x(game: &TestGame, entity: Entity) -> f32 {
    game.on::<GlobalTransform>(entity).translation().x
}

/// The ends of all but the game's own animations.
fn ends(game: &mut TestGame) -> Vec<&'static str> {
    let names = game.ended().into_iter();
    names.filter(|name| !name.starts_with("Effect::")).collect()
}

#[test]
fn each_kind_of_timeline_is_where_it_should_be() {
    let square = EaseFunction::QuadraticIn;
    let two = || slide(10.0).then(slide(20.0));
    // At 0.25 s, and then at each further second. At rest it is zero.
    let cases = [
        (two().then(slide(30.0)), [10.25, 20.25, 30.25, 0.0, 0.0]),
        (two().repeat(), [10.25, 20.25, 10.25, 20.25, 10.25]),
        (two().times(2), [10.25, 20.25, 10.25, 20.25, 0.0]),
        (two().times(0), [0.0; 5]),
        (two().ping_pong(), [10.25, 20.25, 20.75, 10.75, 0.0]),
        (
            slide(10.0).ping_pong().repeat(),
            [10.25, 10.75, 10.25, 10.75, 10.25],
        ),
        (
            slide(10.0).delay(1.0).times(2),
            [10.0, 10.25, 10.0, 10.25, 0.0],
        ),
        (
            slide(10.0).times(2).delay(1.0),
            [10.0, 10.25, 10.25, 0.0, 0.0],
        ),
        (
            slide(10.0).then(slide(20.0).repeat()),
            [10.25, 20.25, 20.25, 20.25, 20.25],
        ),
        (
            two().ease(square).then(slide(30.0)),
            [10.0625, 20.0625, 30.25, 0.0, 0.0],
        ),
    ];
    let mut game = at_rest();
    for (animation, places) in cases {
        let entity = start(&mut game, animation);
        for (wait, place) in [0.25, 1.0, 1.0, 1.0, 1.0].into_iter().zip(places) {
            game.wait(wait);
            assert_near(x(&game, entity), place);
        }
    }
}

#[test]
fn a_slow_frame_loses_no_time_between_parts_and_tells_each_end_in_order() {
    let brief = |name| Animation::new(0.05, |pose, _| pose.offset.x = -1.0).named(name);
    let all = brief("a").then(brief("b")).then(slide(10.0)).named("all");
    let (mut game, entity) = running(all);
    game.frame_of(Duration::from_millis(240));
    assert_near(x(&game, entity), 10.14);
    assert_eq!(ends(&mut game), ["a", "b"]);
    game.wait(0.9);
    assert_eq!((x(&game, entity), ends(&mut game)), (0.0, vec!["all"]));
}

#[test]
fn a_named_part_is_told_in_each_lap() {
    let (mut game, _) = running(slide(0.0).named("a").then(slide(0.0).named("b")).times(2));
    game.wait(6.0);
    assert_eq!(ends(&mut game), ["a", "b", "a", "b"]);
}

#[test]
fn a_stop_takes_one_animation_by_name_or_all_and_tells_no_end() {
    let (mut game, entity) = running(slide(1.0).named("one").repeat());
    game.queue(entity, slide(10.0).then(slide(0.0).named("part")));
    game.queue(entity, slide(100.0));
    for (stop, place) in [
        (StopAnimation::named("none"), 111.0),
        (StopAnimation::named("one"), 110.0),
        (StopAnimation::named("part"), 100.0),
        (StopAnimation::all(), 0.0),
    ] {
        game.queue(entity, stop);
        game.frame_of(Duration::ZERO);
        assert_near(x(&game, entity), place);
    }
    game.wait(3.0);
    assert!(ends(&mut game).is_empty() && game.all::<PlacedMark>().is_empty());
    assert!(game.app.world().get::<Animating>(entity).is_none());
}

#[test]
fn a_stop_and_a_start_in_one_frame_replace_an_animation() {
    let (mut game, entity) = running(slide(10.0).named("slide").then_despawn());
    game.wait(0.5);
    game.queue(entity, StopAnimation::named("slide"));
    game.queue(entity, slide(20.0).named("slide"));
    game.frame();
    assert_eq!(x(&game, entity), 20.0);
    game.wait(1.1);
    assert!(!game.has(entity), "the first would have despawned it");
}

#[test]
fn starting_or_stopping_on_an_entity_that_goes_in_the_same_frame_does_nothing() {
    let (mut game, entity) = running(slide(0.0).named("first"));
    game.run(move |mut commands: Commands| {
        commands.entity(entity).despawn();
        commands.entity(entity).queue(slide(0.0).named("second"));
        commands.entity(entity).queue(StopAnimation::all());
    });
    game.queue(entity, slide(0.0).repeat());
    game.wait(2.0);
    assert!(ends(&mut game).is_empty() && !game.is_awake());
}

#[test]
fn a_loop_keeps_the_window_awake_only_while_it_runs_and_its_entity_lives() {
    let enders: [fn(&mut TestGame, Entity); 2] = [TestGame::stop, |game, _| game.keys("n")];
    for end in enders {
        let mut game = at_rest();
        game.play("b2");
        let mark = mark(&mut game, "b2");
        game.queue(mark, slide(0.0).repeat());
        game.wait(10.0);
        assert!((0..10).all(|_| game.is_awake()));
        end(&mut game, mark);
        game.wait(A_WHILE);
        assert!(!game.is_awake());
    }
}

#[test]
fn a_loop_of_no_length_ends_at_once() {
    let (mut game, _) = running(Animation::new(0.0, |_, _| ()).repeat().named("loop"));
    assert_eq!(ends(&mut game), ["loop"]);
    game.wait(A_WHILE);
    assert!(!game.is_awake());
}

#[test]
fn under_reduced_motion_a_sequence_ends_at_once_and_a_loop_waits_asleep() {
    let mut game = at_rest();
    game.choose("Motion: Reduced");
    let all = slide(1.0).named("part").then(slide(2.0).times(9));
    let sequence = start(&mut game, all.named("all"));
    let looped = start(&mut game, slide(1.0).repeat().named("loop"));
    assert_eq!(ends(&mut game), ["part", "all"]);
    game.wait(A_WHILE);
    assert!(!game.is_awake() && x(&game, sequence) == 0.0 && x(&game, looped) == 0.0);

    game.choose("Motion: Full");
    game.wait(A_WHILE);
    assert!(game.is_awake() && x(&game, looped) >= 1.0);
}

#[test]
fn a_held_pose_stays_while_the_window_sleeps_until_it_is_stopped() {
    for (motion, at_first) in [("Motion: Full", 0.0), ("Motion: Reduced", 11.0)] {
        let mut game = at_rest();
        game.choose(motion);
        let entity = start(&mut game, slide(0.0).then(slide(10.0).hold()));
        assert_near(x(&game, entity), at_first);
        game.wait(3.0);
        assert!(!game.is_awake() && ends(&mut game).is_empty());
        assert_near(x(&game, entity), 11.0);
        game.stop(entity);
        assert_eq!(x(&game, entity), 0.0);
    }
}

#[test]
fn a_hold_of_no_length_shows_its_last_pose_after_its_delay() {
    let jump = Animation::new(0.0, |pose, t| pose.offset.x += t);
    let (mut game, entity) = running(jump.delay(1.0).hold());
    assert_eq!(x(&game, entity), 0.0);
    game.wait(1.1);
    assert_eq!(x(&game, entity), 1.0);
}
