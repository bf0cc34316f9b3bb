//! One `AnimationEnded` can be told from another.

use std::collections::BTreeSet;

use super::*;

#[test]
fn each_of_the_games_effects_ends_under_its_own_name() {
    use Effect::*;

    let mut game = TestGame::windowed();
    let mut assert_ended = |act: fn(&mut TestGame), effects: &[Effect]| {
        act(&mut game);
        game.wait(A_WHILE);
        // Most acts also enable or disable a button.
        let mut ended = BTreeSet::from_iter(game.ended());
        ended.retain(|&name| name != Buttons.name() || effects.contains(&Buttons));
        assert_eq!(ended, effects.iter().map(|effect| effect.name()).collect());
    };
    assert_ended(|_| {}, &[Grid]);
    assert_ended(|game| game.play("b2"), &[Mark, Buttons]);
    assert_ended(|game| game.play("b2"), &[Refusal]);
    assert_ended(|game| game.keys("n"), &[Clear]);
    assert_ended(|game| game.play(TIE), &[Mark, Tie]);
    assert_ended(|game| game.keys("n"), &[Clear]);
    assert_ended(|game| game.play(WIN), &[Mark, Win]);
    let load = |game: &mut TestGame| {
        game.command(GameCommand::Load(position("ultimate e6 e8 d6 b8 f6")));
        game.command(GameCommand::Undo);
    };
    assert_ended(load, &[Grid, Clear]);
    assert_ended(|game| game.play("f6"), &[Mark, WonBoard]);
    let hover = |game: &mut TestGame| {
        let place = game.place_of("h8");
        game.mouse(place, &[]);
    };
    assert_ended(hover, &[Ghost]);
}

#[test]
fn a_disc_tells_of_its_landing_and_then_of_the_end_of_its_bounce() {
    let mut game = TestGame::showing("gravity a1");
    game.wait(A_WHILE);
    game.ended();
    game.play("d1");
    game.wait(A_WHILE);
    assert_eq!(game.ended(), [Effect::FALL, Effect::Mark.name()]);
}

#[test]
fn one_of_the_games_effects_can_be_stopped_by_its_name() {
    let mut game = at_rest();
    game.play("b2");
    let mark = mark(&mut game, "b2");
    game.queue(mark, StopAnimation::named(Effect::Mark.name()));
    game.frame();
    assert_eq!(*game.on::<Pose>(mark), Pose::default());
}

#[test]
fn a_nameless_end_is_sent_only_if_no_named_part_ends_with_it() {
    let part = |name| Animation::new(0.5, |_, _| ()).named(name);
    let two = || part("a").then(part("b"));
    let cases: [(_, &[&str]); 8] = [
        (two(), &["a", "b"]),
        (two().delay(0.5).then_despawn(), &["a", "b"]),
        (two().times(2), &["a", "b", "a", "b"]),
        (part("").then(two()), &["a", "b"]),
        (two().named("all"), &["a", "b", "all"]),
        (two().then(part("")), &["a", "b", ""]),
        (two().ping_pong(), &["a", "b", ""]),
        (two().times(0), &[""]),
    ];
    let mut game = at_rest();
    game.ended();
    for (animation, expected) in cases {
        let entity = game.spawn(Transform::default());
        game.queue(entity, animation);
        game.wait(3.0);
        assert_eq!(game.ended(), expected);
    }
}
