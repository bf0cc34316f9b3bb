//! What the tests of animations share: a still game, and what it would draw.

use bevy::{prelude::*, reflect::GetPath};
use tictactoe::prelude::*;

use super::{TestGame, cell};

/// Longer than any built-in animation.
pub const A_WHILE: f32 = 1.5;

pub fn at_rest() -> TestGame {
    let mut game = TestGame::windowed();
    game.wait(A_WHILE);
    game
}

pub fn unanimated() -> TestGame {
    TestGame::windowed_with(TestGame::plugins().disable::<BuiltInAnimations>())
}

pub fn mark(game: &mut TestGame, name: &str) -> Entity {
    let mut marks = game.all::<PlacedMark>().into_iter();
    marks.find(|it| it.1.cell == cell(name)).unwrap().0
}

/// The colour that goes to the shape's material. Only an inspector can see it.
pub fn drawn_color(game: &TestGame, shape: Entity) -> Color {
    let registry = game.get::<AppTypeRegistry>().read();
    let id = registry.get_with_short_type_path("DrawnColor").unwrap();
    let color = game.app.world().get_reflect(shape, id.type_id()).unwrap();
    *color.path(".0").unwrap()
}

pub fn contrast(a: Color, b: Color) -> f32 {
    let ratio = (a.luminance() + 0.05) / (b.luminance() + 0.05);
    ratio.max(1.0 / ratio)
}

/// Each loop that is drawn as a reason: whose colour it has, and the cells within it.
pub fn looped(game: &mut TestGame) -> Vec<String> {
    let mut cells = game.all::<BoardCell>();
    cells.sort_by_key(|it| it.1.cell.to_string());
    let names = game.all::<Name>().into_iter();
    let mut loops = Vec::from_iter(names.filter(|it| it.1.as_str() == "Threat").map(|it| {
        let (shape, place) = (game.on::<Shape>(it.0), game.on::<GlobalTransform>(it.0));
        let area = Rect::from_center_size(Vec2::ZERO, *shape.path(".size").unwrap());
        let within = cells.iter().filter(|(cell, _)| {
            let spot = game.on::<GlobalTransform>(*cell).reparented_to(place);
            area.contains(spot.translation.truncate())
        });
        let is_its = |mark: &Mark| game.get::<Theme>().mark(*mark) == shape.color;
        let mark = [Mark::X, Mark::O].into_iter().find(is_its).unwrap();
        within.fold(format!("{mark}:"), |all, it| format!("{all} {}", it.1.cell))
    }));
    loops.sort();
    loops
}

/// All that decides what is drawn, in no order.
pub fn picture(game: &mut TestGame) -> Vec<String> {
    let world = game.app.world_mut();
    let mut shapes = world.query::<(Entity, (&Shape, &Pose, &GlobalTransform))>();
    let mut sprites = world.query::<(&Sprite, &GlobalTransform)>();
    let mut texts = world.query::<&TextColor>();
    let mut meshes = world.query::<(&MeshMaterial2d<ColorMaterial>, &GlobalTransform)>();
    let mut nodes = world.query::<(&BackgroundColor, &BorderColor, &UiGlobalTransform)>();

    let (world, materials) = (game.app.world(), game.get::<Assets<ColorMaterial>>());
    let mut parts = Vec::new();
    let mut add = |part: &dyn std::fmt::Debug| {
        // Adding a zero to a coordinate may change the sign of a zero.
        let part = format!("{part:?}").replace("-0.0,", "0.0,");
        parts.push(part.replace("-0.0)", "0.0)").replace("-0.0]", "0.0]"));
    };
    (shapes.iter(world)).for_each(|it| add(&(it.1, drawn_color(game, it.0))));
    sprites.iter(world).for_each(|it| add(&(it.0.color, it.1)));
    (meshes.iter(world)).for_each(|it| add(&(materials.get(it.0), it.1)));
    texts.iter(world).for_each(|it| add(it));
    nodes.iter(world).for_each(|it| add(&it));
    parts.sort();
    parts
}
