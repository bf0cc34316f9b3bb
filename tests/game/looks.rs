//! Each game looks like itself.

use bevy::{prelude::*, reflect::GetPath};
use tictactoe::prelude::*;

use crate::{layout::texts, support::*};

/// The radius of the disc under a mark, or of a frame's holes.
fn disc(shape: &Shape) -> f32 {
    *shape.path(".disc").unwrap()
}

/// The size of each part of the grid, and the cell at its middle if there is one.
fn grid(game: &mut TestGame) -> Vec<(Vec2, Option<String>)> {
    let cells = game.all::<BoardCell>();
    let lines = game.all::<GridLine>().into_iter();
    Vec::from_iter(lines.map(|(line, _)| {
        let middle = |entity| game.on::<Transform>(entity).translation.truncate();
        let under = cells
            .iter()
            .find(|(cell, _)| middle(*cell).distance(middle(line)) < 1e-3);
        let size = *game.on::<Shape>(line).path(".size").unwrap();
        (size, under.map(|(_, under)| under.cell.to_string()))
    }))
}

#[test]
fn gomoku_has_lines_through_its_stones_a_heavy_border_and_star_points() {
    let mut game = TestGame::showing("15x15x5 h8");
    let (stars, lines): (Vec<_>, Vec<_>) = grid(&mut game)
        .into_iter()
        .partition(|(size, _)| size.x < 1.0);
    let cells_of = |parts: Vec<(Vec2, Option<String>)>| {
        let mut cells = Vec::from_iter(parts.into_iter().map(|(_, cell)| cell.unwrap()));
        cells.sort();
        cells.join(" ")
    };
    assert_eq!(cells_of(stars), "d12 d4 h8 l12 l4");
    let thinnest = lines.iter().map(|(size, _)| size.y).fold(1.0, f32::min);
    let (heavy, usual): (Vec<_>, Vec<_>) =
        lines.into_iter().partition(|(size, _)| size.y > thinnest);
    assert_eq!(cells_of(heavy), "a8 h1 h15 o8");
    assert_eq!(cells_of(usual).split(' ').count(), 26);
}

#[test]
fn only_gomoku_and_four_in_a_row_put_marks_and_ghosts_on_discs() {
    for (record, is_round) in [
        ("15x15x5 a1", true),
        ("19x19x5 a1", true),
        ("gravity a1", true),
        ("7x7x5 a1", false),
        ("a1", false),
    ] {
        let mut game = TestGame::showing(record);
        let place = game.place_of("b1");
        game.mouse(place, &[]);
        game.frame();
        let (ghost, _) = game.all::<Ghost>()[0];
        for (entity, figure) in [(mark(&mut game, "a1"), "Cross"), (ghost, "Ring")] {
            let shape = game.on::<Shape>(entity);
            assert_eq!(disc(shape) > 0.0, is_round, "{record}");
            assert!(format!("{shape:?}").contains(figure));
        }
    }
}

#[test]
fn a_plugins_look_stands_in_for_stones_and_discs() {
    #[derive(Component, Clone)]
    struct Own;
    for record in ["15x15x5 a1 b1", "gravity a1 b1"] {
        let mut game = TestGame::showing(record);
        game.app.insert_resource(MarkLook::new(|_: In<Mark>| Own));
        game.wait(0.5);
        assert_eq!(game.all::<Own>().len(), 2, "{record}");
        let stone = mark(&mut game, "a1");
        assert!(game.app.world().get::<Mesh2d>(stone).is_none());
    }
}

#[test]
fn discs_fall_behind_a_frame_whose_columns_bear_the_digits_that_play_them() {
    let mut game = TestGame::showing("gravity");
    let [(frame, _)] = game.all::<GridLine>()[..] else {
        panic!("the grid is one frame");
    };
    assert!(disc(game.on(frame)) > 0.0);
    let bottom = game.find("a1").rect.max.y;
    let mut labels = texts(&mut game);
    labels.retain(|(text, rect)| text.len() == 1 && rect.center().y > bottom);
    assert_eq!(labels.len(), 7);
    for (digit, rect) in labels {
        game.keys(&digit);
        let played = game.position().moves().last().unwrap().to_string();
        assert!(
            (game.place_of(&played).x - rect.center().x).abs() < 2.0,
            "{digit}"
        );
        let falling = mark(&mut game, &played);
        let depth = |entity| game.on::<GlobalTransform>(entity).translation().z;
        assert!(depth(falling) < depth(frame));
    }
}

#[test]
fn in_ultimate_a_tied_small_board_is_dimmed_as_a_won_one_is() {
    let tied =
        "ultimate f3 i9 i7 h2 e4 f2 i4 g3 b7 d3 b9 d7 b1 e3 f7 i2 h4 e1 d2 b4 f1 h1 e2 f4 g2 c6 h7";
    let alpha = |game: &mut TestGame, name| {
        let entity = mark(game, name);
        game.on::<Shape>(entity).color.alpha()
    };
    let mut game = TestGame::showing(tied);
    assert_eq!(alpha(&mut game, "e2"), 1.0);
    game.click("d1");
    assert!(game.note().contains("The bottom middle board is tied."));
    assert_eq!(game.find("e2").name, "e2, X, in a tied board");

    let won = "ultimate c4 i2 i4 h3 e9 d7 a3 a7 b1 e2 d6 b8 e5 f6 h8 e6 f7 h2 f4";
    let in_won_board = alpha(&mut TestGame::showing(won), "e5");
    assert!(in_won_board < 0.5);
    assert_eq!(
        [alpha(&mut game, "e2"), alpha(&mut game, "i2")],
        [in_won_board, 1.0]
    );
}

#[test]
fn the_column_l_is_drawn_with_a_loop_and_spoken_as_a_plain_letter() {
    let mut game = TestGame::showing("15x15x5 l4 a1 l5 a3 l6 a5 l7 l8");
    game.keys("h");
    let spoken = game.final_note();
    assert!(
        spoken.contains("Hint: play l3. It completes column l. Shown"),
        "{spoken}"
    );
    let drawn = Vec::from_iter(texts(&mut game).into_iter().map(|(text, _)| text));
    for words in ["ℓ", "Hint: play ℓ3. It completes column ℓ."] {
        assert!(drawn.contains(&words.into()), "{drawn:?}");
    }
}
