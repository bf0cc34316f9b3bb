//! Text on and around the board: the coordinates, and a review's value of each move.
//!
//! The labels are UI nodes in three grids. Each slides with the board, inside a node that clips it.

use bevy::prelude::*;

use crate::rules::Cell;
use crate::view::ui::put;
use crate::view::{Advice, Layout, ThemeColor, ViewStep, Zoom, regular, word, words};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Zoom>.or_eager(resource_changed::<Advice>);
    let fit = fit_grids.run_if(resource_changed::<Zoom>);
    let show = show_labels.run_if(has_changed);
    app.add_systems(Startup, spawn_grids)
        .add_systems(Update, fit.in_set(ViewStep::Board))
        .add_systems(Update, show.in_set(ViewStep::Show));
}

/// The least cells that have room, beside a value's sign, for its words or for its number of moves.
const ROOM_FOR_WORDS: f32 = 72.0;
const ROOM_FOR_NUMBER: f32 = 32.0;

#[derive(Component, Clone, Copy, PartialEq)]
enum LabelGrid {
    Letters,
    Numbers,
    Values,
}

/// A grid, a column and a row of it, the words, their size and their colour. Setting text is slow,
/// so a label stays for as long as these do.
#[derive(Component, Clone, PartialEq)]
struct BoardLabel(LabelGrid, u8, u8, String, f32, ThemeColor);

fn spawn_grids(mut commands: Commands) {
    for grid in [LabelGrid::Letters, LabelGrid::Numbers, LabelGrid::Values] {
        let clip = (Node::default(), GlobalZIndex(-1), Pickable::IGNORE);
        let grid = children![(grid, Node::default(), Pickable::IGNORE)];
        commands.spawn((Name::new("Board labels"), clip, grid));
    }
}

/// The coordinates keep to the left and the bottom of what is on show.
fn fit_grids(
    layout: Res<Layout>,
    zoom: Res<Zoom>,
    grids: Query<(Entity, &LabelGrid, &ChildOf)>,
    mut nodes: Query<&mut Node>,
) {
    let (seen, gutter) = (zoom.seen(), layout.gutter);
    for (entity, grid, parent) in &grids {
        let Ok([mut node, mut clip]) = nodes.get_many_mut([entity, parent.0]) else {
            continue;
        };
        let fit = |Rect { min, max }| match grid {
            LabelGrid::Letters => Rect::new(min.x, seen.max.y, max.x, seen.max.y + gutter),
            LabelGrid::Numbers => Rect::new(seen.min.x - gutter, min.y, seen.min.x - 2.0, max.y),
            LabelGrid::Values => Rect { min, max },
        };
        let (outer, inner) = (fit(seen), fit(zoom.grid()));
        put(&mut clip, outer);
        put(&mut node, inner.translate(-outer.min));
        (clip.overflow, node.display) = (Overflow::clip(), Display::Grid);
        let tracks = |count: u8, is_one: bool| {
            RepeatedGridTrack::flex(if is_one { 1 } else { count.into() }, 1.0)
        };
        node.grid_template_columns = tracks(layout.rules.width(), *grid == LabelGrid::Numbers);
        node.grid_template_rows = tracks(layout.rules.height(), *grid == LabelGrid::Letters);
    }
}

fn show_labels(
    mut commands: Commands,
    layout: Res<Layout>,
    zoom: Res<Zoom>,
    advice: Res<Advice>,
    grids: Query<(Entity, &LabelGrid)>,
    shown: Query<(Entity, &BoardLabel)>,
) {
    use LabelGrid::*;

    // A grid counts from one, and its rows from the top.
    let (width, height) = (layout.rules.width(), layout.rules.height());
    let mut wanted = Vec::new();
    if layout.gutter > 0.0 {
        let size = (zoom.cell() * 0.55)
            .clamp(9.0, (layout.gutter * 0.8).min(13.0))
            .round();
        let label = |grid, x, y, words| BoardLabel(grid, x, y, words, size, ThemeColor::Muted);
        let letter = |it| label(Letters, it + 1, 1, Cell::new(it, 0).letter().into());
        let number = |it: u8| label(Numbers, 1, height - it, (it + 1).to_string());
        wanted.extend((0..width).map(letter).chain((0..height).map(number)));
    }
    wanted.extend(advice.values.iter().map(|&(cell, proof)| {
        let sign = words::value_sign(proof.value, advice.best.contains(&cell));
        let (words, size) = match (zoom.cell(), proof.moves) {
            (side @ ROOM_FOR_WORDS.., _) => {
                (format!("{sign}\n{}", words::value(proof)), side * 0.15)
            }
            (side @ ROOM_FOR_NUMBER.., Some(moves)) => (format!("{sign}{moves}"), side * 0.34),
            (side, _) => (sign.into(), side * 0.5),
        };
        let (column, row) = (cell.column() + 1, height - cell.row());
        let (size, color) = (
            size.clamp(7.0, 20.0).round(),
            ThemeColor::Value(proof.value),
        );
        BoardLabel(Values, column, row, words, size, color)
    }));

    for (entity, label) in &shown {
        match wanted.iter().position(|it| it == label) {
            Some(index) => _ = wanted.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for (parent, grid) in &grids {
        for label @ &BoardLabel(_, column, row, ref words, size, color) in
            wanted.iter().filter(|it| it.0 == *grid)
        {
            let node = Node {
                grid_column: GridPlacement::start(column.into()),
                grid_row: GridPlacement::start(row.into()),
                justify_content: JustifyContent::Center,
                align_items: AlignItems::Center,
                ..default()
            };
            let text = children![word(words.clone(), regular(size), color)];
            commands.spawn((label.clone(), node, Pickable::IGNORE, text, ChildOf(parent)));
        }
    }
}
