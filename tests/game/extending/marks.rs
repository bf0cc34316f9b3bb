//! Marks that leave, and marks with a look of a plugin's own.

use super::*;

#[test]
fn each_mark_that_leaves_is_named_the_newest_first() {
    let load = |record| GameCommand::Load(position(record));
    for (command, expected) in [
        (GameCommand::Undo, "X:c3"),
        (GameCommand::NewGame, "X:c3 O:a1 X:b2"),
        (GameCommand::Redo, ""),
        (load("3x3x3 b2 c3"), "X:c3 O:a1"),
        (load("4x4x3 b2 a1 c3"), "X:c3 O:a1 X:b2"),
    ] {
        let mut game = TestGame::played("3x3x3 b2 a1 c3");
        assert_eq!(removed(&mut game), "");
        game.command(command);
        assert_eq!(removed(&mut game), expected);
    }
}

fn fly_off(app: &mut App) {
    let fly = |mut commands: Commands, mut removed: MessageReader<MarkRemoved>, view: BoardView| {
        for mark in removed.read().filter_map(|it| view.leaving_mark(it.cell)) {
            let flight = Animation::new(1.0, |pose, t| pose.offset.y += t);
            commands.entity(mark).queue(flight);
        }
    };
    app.add_systems(Update, fly.in_set(AnimateSystems));
}

#[test]
fn a_leaving_mark_takes_a_plugins_animation_in_place_of_the_fade_and_then_goes() {
    let mut game = TestGame::windowed_with((TestGame::plugins(), fly_off));
    game.play("b2 a1");
    game.wait(A_WHILE);
    let old = mark(&mut game, "a1");
    let (placed, shape) = (*game.on::<PlacedMark>(old), *game.on::<Shape>(old));
    game.keys("u");
    game.wait(0.5);

    let [(copy, leaving)] = game.all::<Leaving>()[..] else {
        panic!("one mark is leaving");
    };
    assert_eq!((leaving, *game.on(copy)), (Leaving::Mark(placed), shape));
    assert_near(game.on::<Pose>(copy).offset.y, 0.5);
    assert_eq!(game.on::<Pose>(copy).opacity, 1.0);
    game.play("a1");
    assert_eq!(game.moves(), "b2 a1", "its cell is free meanwhile");
    game.wait(0.6);
    assert!(!game.has(copy));
}

#[derive(Component, Clone)]
struct Tile(Mark);

fn tile(In(mark): In<Mark>, theme: Res<Theme>) -> (Tile, Sprite) {
    (Tile(mark), Sprite::from_color(theme.mark(mark), Vec2::ONE))
}

fn tiled() -> TestGame {
    let mut game = at_rest();
    game.app.insert_resource(MarkLook::new(tile));
    game
}

/// The tile under a mark, the ghost or a leaving copy: its mark, its colour and its size in cells.
fn tile_of(game: &mut TestGame, owner: Entity) -> (Mark, Color, f32) {
    assert!(game.app.world().get::<Mesh2d>(owner).is_none());
    game.run(
        move |children: Query<&Children>,
              tiles: Query<(&Tile, &Sprite, &GlobalTransform)>,
              view: BoardView| {
            let found = Vec::from_iter(tiles.iter_many(children.iter_descendants(owner)));
            let [(tile, sprite, place)] = found[..] else {
                panic!("it has {} tiles", found.len());
            };
            let size = place.scale().x / view.cell_size().unwrap();
            (tile.0, sprite.color, size)
        },
    )
}

#[test]
fn a_look_grows_in_dims_at_a_loss_and_fades_away() {
    let (mut game, theme) = (tiled(), Theme::dark());
    game.play("c1");
    let winner = mark(&mut game, "c1");
    assert!((0.05..0.3).contains(&tile_of(&mut game, winner).2));
    game.play("a3 b1 b3 a1");
    game.wait(A_WHILE);
    assert_eq!(tile_of(&mut game, winner), (Mark::X, theme.x, 1.0));
    let loser = mark(&mut game, "a3");
    let (whose, color, _) = tile_of(&mut game, loser);
    assert_eq!((whose, color.with_alpha(1.0)), (Mark::O, theme.o));
    assert!((0.05..0.5).contains(&color.alpha()));

    game.keys("n");
    game.wait(0.05);
    let copy = game.run(|view: BoardView| view.leaving_mark(cell("c1")).unwrap());
    assert!((0.05..0.9).contains(&tile_of(&mut game, copy).1.alpha()));
    game.wait(A_WHILE);
    assert_eq!(game.all::<Tile>().len(), 0);
}

#[test]
fn the_ghost_has_the_look_faintly_and_for_whoever_is_to_move() {
    let mut game = tiled();
    let place = game.place_of("a1");
    game.mouse(place, &[]);
    for (whose, next) in [(Mark::X, "b2"), (Mark::O, "c3")] {
        game.wait(A_WHILE);
        let (ghost, _) = game.all::<Ghost>()[0];
        let (mark, color, size) = tile_of(&mut game, ghost);
        assert!(mark == whose && size == 1.0 && (0.02..0.5).contains(&color.alpha()));
        game.play(next);
    }
}

#[test]
fn a_look_follows_the_theme_and_can_be_taken_away() {
    let [mut game, mut plain] = [tiled(), at_rest()];
    for game in [&mut game, &mut plain] {
        game.play("b2");
        game.choose("Theme: Light");
        game.wait(A_WHILE);
    }
    let mark = mark(&mut game, "b2");
    assert_eq!(tile_of(&mut game, mark).1, Theme::light().x);

    game.app.world_mut().remove_resource::<MarkLook>();
    game.frame();
    assert!(game.app.world().get::<Mesh2d>(mark).is_some());
    assert_eq!(picture(&mut game), picture(&mut plain));
}
