//! Text on and around the board: the coordinates, and a review's value of each empty cell.
//!
//! The labels are UI nodes, in a grid that lies over the board and its gutter.

use bevy::prelude::*;

use crate::rules::Cell;
use crate::view::ui::responsive;
use crate::view::{Advice, Layout, ThemeColor, ViewStep, regular, word, words};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Layout>.or_eager(resource_changed::<Advice>);
    let show = show_labels.run_if(has_changed);
    app.add_systems(Startup, spawn_labels)
        .add_systems(Update, show.in_set(ViewStep::Show));
}

/// Below this size, a cell has room for a value's short form only.
const ROOM_FOR_WORDS: f32 = 72.0;

#[derive(Component)]
struct BoardLabels;

/// A column and a row of the grid, the words, and their size. Setting text is slow, so a label
/// stays for as long as these do.
#[derive(Component, Clone, PartialEq)]
struct BoardLabel(u8, u8, String, f32);

fn spawn_labels(mut commands: Commands) {
    let name = Name::new("Board labels");
    commands.spawn((name, BoardLabels, responsive(fit_grid), Pickable::IGNORE));
}

fn fit_grid(layout: &Layout, grid: &mut Node) {
    let cells = |count: u8| RepeatedGridTrack::px(u16::from(count), layout.cell);
    let gutter = || GridTrack::px(layout.gutter);
    let corner = layout.grid.min - Vec2::X * layout.gutter;
    *grid = Node {
        display: Display::Grid,
        padding: UiRect::new(px(corner.x), px(0), px(corner.y), px(0)),
        grid_template_columns: vec![gutter(), cells(layout.rules.width())],
        grid_template_rows: vec![cells(layout.rules.height()), gutter()],

        ..default()
    };
}

fn show_labels(
    mut commands: Commands,
    layout: Res<Layout>,
    advice: Res<Advice>,
    grid: Single<Entity, With<BoardLabels>>,
    shown: Query<(Entity, &BoardLabel)>,
) {
    // A grid counts from one, and its rows from the top.
    let (width, height) = (layout.rules.width(), layout.rules.height());
    let mut wanted = Vec::new();
    if layout.gutter > 0.0 {
        let size = (layout.cell * 0.55).clamp(9.0, 13.0).round();
        let letter = |column| Cell::new(column, 0).letter().to_string();
        wanted.extend((0..width).map(|it| BoardLabel(it + 2, height + 1, letter(it), size)));
        wanted.extend((0..height).map(|it| BoardLabel(1, height - it, (it + 1).to_string(), size)));
    }
    wanted.extend(advice.values.iter().map(|&(cell, proof)| {
        let [full, short] = words::value(proof);
        let (words, size) = match layout.cell < ROOM_FOR_WORDS {
            true => (short, (layout.cell * 0.36).clamp(7.0, 15.0)),
            false => (full, (layout.cell * 0.15).min(18.0)),
        };
        BoardLabel(cell.column() + 2, height - cell.row(), words, size.round())
    }));

    for (entity, label) in &shown {
        match wanted.iter().position(|it| it == label) {
            Some(index) => _ = wanted.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for label @ &BoardLabel(column, row, ref words, size) in &wanted {
        let node = Node {
            grid_column: GridPlacement::start(column.into()),
            grid_row: GridPlacement::start(row.into()),
            margin: UiRect::right(px(if column == 1 { 2 } else { 0 })),
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            ..default()
        };
        let text = children![word(words.clone(), regular(size), ThemeColor::Muted)];
        commands.spawn((label.clone(), node, Pickable::IGNORE, text, ChildOf(*grid)));
    }
}
