//! What a pose does to the board, to UI, and to sprites, texts and meshes.

use std::f32::consts::FRAC_PI_2;

use super::*;

const RED: Color = Color::srgb(1.0, 0.0, 0.0);
const BLUE: Color = Color::srgb(0.0, 0.0, 1.0);

#[test]
fn a_shake_of_the_board_adds_to_a_resize_in_its_middle() {
    let [mut shaken, mut still] = [at_rest(), at_rest()];
    let root = |game: &mut TestGame| game.run(|view: BoardView| view.root().unwrap());
    let (board, still_board) = (root(&mut shaken), root(&mut still));
    shaken.hold_pose(board, |pose| pose.offset.x += 12.0);
    shaken.resize(900.0, 400.0, 1.5);
    still.resize(900.0, 400.0, 1.5);

    let mut expected = *still.on::<Transform>(still_board);
    expected.translation.x += 12.0;
    assert_eq!(*shaken.on::<Transform>(board), expected);
    shaken.stop(board);
    assert_eq!(picture(&mut shaken), picture(&mut still));
}

#[test]
fn a_pose_adds_to_what_the_author_sets_meanwhile_and_update_sees_only_that() {
    let mut game = at_rest();
    let entity = game.spawn((Name::new("Walker"), Sprite::from_color(RED, Vec2::ONE)));
    let walk = move |mut all: Query<(&mut Transform, &mut Sprite)>| {
        let (mut place, mut sprite) = all.get_mut(entity).unwrap();
        assert_eq!(
            (place.translation.x % 1.0, sprite.color.alpha()),
            (0.0, 1.0)
        );
        place.translation.x += 1.0;
        sprite.color = BLUE;
    };
    game.app.add_systems(Update, walk);
    game.hold_pose(entity, |pose| (pose.offset.x, pose.opacity) = (0.5, 0.5));
    game.frame();
    let shown = |game: &TestGame| {
        let place = game.on::<GlobalTransform>(entity).translation();
        (place.x, game.on::<Sprite>(entity).color)
    };
    assert_eq!(shown(&game), (2.5, BLUE.with_alpha(0.5)));
    game.stop(entity);
    assert_eq!(shown(&game), (3.0, BLUE));
}

#[test]
fn the_status_the_note_and_the_cards_move_turn_scale_and_fade() {
    let mut game = at_rest();
    game.resize(560.0, 760.0, 2.0);
    let before = picture(&mut game);
    let cards = game.all::<ScoreCard>();
    let outcomes = [Outcome::Win(Mark::X), Outcome::Tie, Outcome::Win(Mark::O)];
    assert!(
        outcomes
            .iter()
            .all(|&it| cards.iter().any(|card| card.1.outcome == it))
    );

    let (status, note) = (game.all::<StatusText>()[0].0, game.all::<NoteText>()[0].0);
    for node in [status, note, cards[0].0] {
        let rest = game.on::<UiGlobalTransform>(node).translation;
        game.hold_pose(node, |pose| {
            (pose.offset, pose.scale) = (Vec2::new(5.0, 10.0), Vec2::splat(3.0));
            (pose.rotation, pose.opacity) = (FRAC_PI_2, 0.5);
        });
        // In the screen's physical pixels, where y is down.
        let shown = game.on::<UiGlobalTransform>(node);
        assert_eq!(shown.translation - rest, Vec2::new(10.0, -20.0));
        assert!(
            shown
                .transform_vector2(Vec2::X)
                .abs_diff_eq(-3.0 * Vec2::Y, 1e-4)
        );

        let texts = game.run(
            move |children: Query<&Children>, colors: Query<&TextColor>| {
                let family = children.iter_descendants(node).chain([node]);
                Vec::from_iter(colors.iter_many(family).map(|it| it.alpha()))
            },
        );
        assert!(!texts.is_empty() && texts.iter().all(|&alpha| alpha == 0.5));
        game.stop(node);
        assert_eq!(picture(&mut game), before);
    }
}

/// A parent that draws nothing, and the colours of a child of each kind, which are red at rest.
fn family(game: &mut TestGame) -> ([Entity; 2], impl Fn(&TestGame) -> Vec<Srgba> + use<>) {
    let material = game.run(|mut all: ResMut<Assets<ColorMaterial>>| all.add(RED));
    let (world, ui) = (
        game.spawn(Transform::default()),
        game.spawn(Node::default()),
    );
    let shape = game.spawn((Shape::mark(Mark::X, RED), ChildOf(world)));
    let sprite = game.spawn((Sprite::from_color(RED, Vec2::ONE), ChildOf(world)));
    let text_2d = game.spawn((Text2d::new("a"), TextColor(RED), ChildOf(sprite)));
    let mesh = game.spawn((MeshMaterial2d(material), ChildOf(world)));
    let node = game.spawn((Node::default(), BackgroundColor(RED), ChildOf(ui)));
    let text = game.spawn((Text::new("a"), TextColor(RED), ChildOf(node)));
    let image = game.spawn((ImageNode::solid_color(RED), ChildOf(ui)));
    let colors = move |game: &TestGame| {
        let materials = game.get::<Assets<ColorMaterial>>();
        let material = materials.get(game.on::<MeshMaterial2d<ColorMaterial>>(mesh));
        let colors = [
            drawn_color(game, shape),
            game.on::<Sprite>(sprite).color,
            game.on::<TextColor>(text_2d).0,
            material.unwrap().color,
            game.on::<BackgroundColor>(node).0,
            game.on::<TextColor>(text).0,
            game.on::<ImageNode>(image).color,
        ];
        colors.map(Srgba::from).into()
    };
    ([world, ui], colors)
}

#[test]
fn opacity_tint_and_colour_reach_every_kind_of_child() {
    let cases: [(fn(&mut Pose), Srgba); 4] = [
        (|it| it.opacity = 0.25, Srgba::new(1.0, 0.0, 0.0, 0.25)),
        (
            |it| it.tint = BLUE.with_alpha(0.25),
            Srgba::rgb(0.75, 0.0, 0.25),
        ),
        (|it| it.color = Some(BLUE), Srgba::BLUE),
        (
            |it| (it.opacity, it.tint) = (f32::NAN, BLUE.with_alpha(f32::NAN)),
            Srgba::RED,
        ),
    ];
    let mut game = at_rest();
    let (parents, colors) = family(&mut game);
    for (change, expected) in cases {
        parents
            .into_iter()
            .for_each(|it| game.hold_pose(it, change));
        assert_eq!(colors(&game), [expected; 7]);
        parents.into_iter().for_each(|it| game.stop(it));
        assert_eq!(colors(&game), [Srgba::RED; 7]);
    }
}

#[test]
fn a_childs_opacity_multiplies_its_parents() {
    let mut game = at_rest();
    let parent = game.spawn(Sprite::default());
    let child = game.spawn((Text2d::new("a"), ChildOf(parent)));
    game.hold_pose(child, |pose| pose.opacity *= 0.5);
    game.hold_pose(parent, |pose| pose.opacity *= 0.5);
    assert_eq!(game.on::<Sprite>(parent).color.alpha(), 0.5);
    assert_eq!(game.on::<TextColor>(child).alpha(), 0.25);
}

#[test]
fn a_mesh_fades_without_those_that_share_its_material_and_leaves_no_copy() {
    let mut game = at_rest();
    let shared = game.run(|mut all: ResMut<Assets<ColorMaterial>>| all.add(RED));
    let count = |game: &TestGame| game.get::<Assets<ColorMaterial>>().len();
    let (mesh, before) = (game.spawn(MeshMaterial2d(shared.clone())), count(&game));
    game.hold_pose(mesh, |pose| pose.opacity = 0.5);
    game.wait(1.0);
    let materials = game.get::<Assets<ColorMaterial>>();
    assert_eq!(materials.get(&shared).unwrap().color, RED);
    assert_eq!(count(&game), before + 1);
    game.stop(mesh);
    game.wait(1.0);
    assert_eq!(game.on::<MeshMaterial2d<ColorMaterial>>(mesh).0, shared);
    assert_eq!(count(&game), before);
}

#[test]
fn a_plugins_child_of_a_card_or_a_button_outlasts_their_redrawing() {
    let mut game = at_rest();
    let tiles = game.all::<Fill>();
    let badge = |&(tile, _): &(Entity, Fill)| game.spawn((Node::default(), ChildOf(tile)));
    let badges = Vec::from_iter(tiles.iter().map(badge));
    game.play("b2");
    game.resize(600.0, 800.0, 1.0);
    assert!(badges.iter().all(|&badge| game.has(badge)));
}

#[test]
fn a_button_is_found_by_its_name_and_placed_in_the_boards_world() {
    let mut game = at_rest();
    game.resize(600.0, 800.0, 2.0);
    let found = game.run(
        |view: BoardView, tiles: Query<(Entity, &Name), With<Fill>>| {
            let (button, _) = tiles.iter().find(|it| it.1.as_str() == "New game")?;
            view.node_position(button)
        },
    );
    let middle = game.place_of("New game");
    let expected = Vec2::new(middle.x - 300.0, 400.0 - middle.y);
    assert!(found.unwrap().distance(expected) < 1.0, "{found:?}");
}
