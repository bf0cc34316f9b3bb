//! Random animations on anything, among all else that can happen, leave no trace.

use std::time::Duration;

use proptest::{collection::vec, prelude::*, sample::Index, sample::select};

use super::*;

const NAMES: [&str; 3] = ["", "a", "b"];

/// How to build an animation.
#[derive(Clone, Debug)]
enum Plan {
    Motion(f32, [f32; 6]),
    Then(Box<Plan>, Box<Plan>),
    Wrapped(Box<Plan>, Wrap),
}

#[derive(Clone, Copy, Debug)]
enum Wrap {
    Repeat,
    Times(u32),
    PingPong,
    Hold,
    Delay(f32),
    Ease,
    Named(&'static str),
}

#[derive(Clone, Debug)]
enum Step {
    Start(Index, Plan),
    /// A new child that despawns at its animation's end.
    Spark(Index, Plan),
    Stop(Index, Option<&'static str>),
    Key(&'static str),
    Load(&'static str),
    Resize(f32, f32, f32),
    Theme(bool),
    Look(bool),
    Frame(u64),
}

impl Plan {
    fn build(&self) -> Animation {
        match *self {
            Plan::Motion(seconds, [x, turn, scale, opacity, drawn, shade]) => {
                Animation::new(seconds, move |pose, t| {
                    pose.offset += x * t;
                    pose.rotation += turn;
                    pose.scale *= scale;
                    pose.opacity *= opacity;
                    pose.drawn = drawn;
                    pose.color = (turn > 0.0).then_some(Color::srgb(shade, t, 0.0));
                    pose.tint = Color::srgba(t, 0.0, x, shade);
                })
            }
            Plan::Then(ref first, ref next) => first.build().then(next.build()),
            Plan::Wrapped(ref inner, wrap) => match (inner.build(), wrap) {
                (it, Wrap::Repeat) => it.repeat(),
                (it, Wrap::Times(count)) => it.times(count),
                (it, Wrap::PingPong) => it.ping_pong(),
                (it, Wrap::Hold) => it.hold(),
                (it, Wrap::Delay(seconds)) => it.delay(seconds),
                (it, Wrap::Ease) => it.ease(EaseFunction::ElasticOut),
                (it, Wrap::Named(name)) => it.named(name),
            },
        }
    }
}

fn number() -> impl Strategy<Value = f32> {
    let odd = [0.0, 0.0, 1.0, 1e-9, 1e18, f32::MAX, f32::NAN, f32::INFINITY];
    prop_oneof![2 => -0.2_f32..1.5, 1 => select(odd.to_vec())]
}

fn plan() -> impl Strategy<Value = Plan> {
    let motion = (number(), proptest::array::uniform6(number()));
    let motion = motion.prop_map(|(seconds, pose)| Plan::Motion(seconds, pose));
    motion.prop_recursive(4, 8, 2, |inner| {
        let wrap = prop_oneof![
            select(vec![Wrap::Repeat, Wrap::PingPong, Wrap::Hold, Wrap::Ease]),
            select(vec![0, 1, 3, u32::MAX]).prop_map(Wrap::Times),
            number().prop_map(Wrap::Delay),
            select(&NAMES).prop_map(Wrap::Named),
        ];
        let inner = inner.prop_map(Box::new);
        prop_oneof![
            1 => (inner.clone(), inner.clone()).prop_map(|(a, b)| Plan::Then(a, b)),
            3 => (inner, wrap).prop_map(|(it, wrap)| Plan::Wrapped(it, wrap)),
        ]
    })
}

fn step() -> impl Strategy<Value = Step> {
    let keys = Vec::from_iter("1 2 3 4 5 6 7 8 9 u u Ctrl+y n Left ? Esc".split(' '));
    let name = proptest::option::of(select(&NAMES));
    let size = (320_f32..900.0, 320_f32..900.0, select(&[1.0, 1.5]));
    prop_oneof![
        8 => (any::<Index>(), plan()).prop_map(|(at, it)| Step::Start(at, it)),
        1 => (any::<Index>(), plan()).prop_map(|(at, it)| Step::Spark(at, it)),
        3 => (any::<Index>(), name).prop_map(|(at, it)| Step::Stop(at, it)),
        6 => select(keys).prop_map(Step::Key),
        1 => select(&["3x3x3 c1 a3 b1 b3 a1", "4x4x3 a1"]).prop_map(Step::Load),
        1 => size.prop_map(|(x, y, scale)| Step::Resize(x.round(), y.round(), scale)),
        1 => any::<bool>().prop_map(Step::Theme),
        1 => any::<bool>().prop_map(Step::Look),
        2 => (0_u64..400).prop_map(Step::Frame),
    ]
}

fn disc(
    _: In<Mark>,
    theme: Res<Theme>,
    mut all: ResMut<Assets<ColorMaterial>>,
) -> impl Bundle + use<> {
    let material = MeshMaterial2d(all.add(theme.text));
    (Mesh2d::default(), material, children![Sprite::default()])
}

/// Anything that has a place, the camera too, in an order that is the same in every run.
fn targets(game: &mut TestGame) -> Vec<Entity> {
    type Placed = Or<(With<Transform>, With<Node>, With<TextSpan>)>;
    let mut all = game.run(|all: Query<Entity, Placed>| Vec::from_iter(all));
    all.sort();
    all
}

/// The steps that the game with no animations takes too.
fn take(game: &mut TestGame, step: &Step) {
    match *step {
        Step::Key(key) => game.keys(key),
        Step::Load(record) => game.command(GameCommand::Load(position(record))),
        Step::Resize(width, height, scale) => game.resize(width, height, scale),
        Step::Theme(is_light) => game.run(move |mut themes: Themes| {
            themes.add("Dark", [Theme::dark, Theme::light][usize::from(is_light)]());
        }),
        Step::Look(true) => _ = game.app.insert_resource(MarkLook::new(disc)),
        Step::Look(false) => _ = game.app.world_mut().remove_resource::<MarkLook>(),
        Step::Frame(millis) => game.frame_of(Duration::from_millis(millis)),
        Step::Start(..) | Step::Spark(..) | Step::Stop(..) => {}
    }
}

proptest! {
    #![proptest_config(seeded(5))]

    #[test]
    fn once_all_is_stopped_the_picture_is_that_of_a_game_with_no_animations(steps in vec(step(), 60..140)) {
        let [mut game, mut plain] = [TestGame::windowed(), unanimated()];
        let mut last = None;
        for step in &steps {
            let all = targets(&mut game);
            // Half the time it is the last one again, which may have gone since.
            let mut pick = |at: &Index| match last {
                Some(entity) if at.index(1009).is_multiple_of(2) => entity,
                _ => *last.insert(*at.get(&all)),
            };
            match step {
                Step::Start(at, plan) => game.queue(pick(at), plan.build()),
                Step::Stop(at, name) => {
                    game.queue(pick(at), name.map_or(StopAnimation::all(), StopAnimation::named));
                }
                Step::Spark(at, plan) => {
                    let (parent, _) = *at.get(&game.all::<BoardCell>());
                    let spark = game.spawn((Shape::bar(1.0, 1.0, Color::WHITE), ChildOf(parent)));
                    game.queue(spark, plan.build().then_despawn());
                }
                _ => {
                    take(&mut game, step);
                    take(&mut plain, step);
                    let shown = picture(&mut game).concat();
                    prop_assert!(!shown.contains("NaN") && !shown.contains("inf"));
                }
            }
        }
        game.frame();
        plain.frame();
        for entity in targets(&mut game) {
            game.queue(entity, StopAnimation::all());
        }
        game.frame();
        plain.frame();
        let (shown, expected) = (picture(&mut game), picture(&mut plain));
        let stray = Vec::from_iter(shown.iter().filter(|it| !expected.contains(it)));
        prop_assert!(shown == expected, "not in the plain picture: {stray:#?}");
        game.fall_asleep();
    }
}
