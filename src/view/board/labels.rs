//! Text on and around the board: the coordinates, and a review's values and move numbers.
//!
//! The labels are UI nodes in three grids. Each grid moves with the board, and its parent clips it.

use bevy::prelude::*;

use crate::game::Board;
use crate::language::Words;
use crate::rules::{Cell, Mark, Position};
use crate::ui::{Layout, ThemeColor, ViewStep, bold, put, regular, word};
use crate::view::{Advice, Zoom, advice::color_of, shown::Shown, view_of, words};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Zoom>
        .or_eager(resource_changed::<Advice>)
        .or_eager(resource_changed::<Words>);
    let fit = fit_grids.run_if(resource_changed::<Zoom>);
    let show = show_labels.run_if(has_changed);
    app.add_systems(Startup, spawn_grids)
        .add_systems(Update, fit.in_set(ViewStep::Board))
        .add_systems(Update, show.in_set(ViewStep::Show));
}

/// The smallest cell sizes, in pixels, that fit words or a number of moves beside a value's sign.
const ROOM_FOR_WORDS: f32 = 72.0;
const ROOM_FOR_NUMBER: f32 = 32.0;

#[derive(Component, Clone, Copy, PartialEq)]
enum LabelGrid {
    Columns,
    Rows,
    Values,
}

/// Text layout is slow, so a label's entity is respawned only when one of these fields changes.
#[derive(Component, Clone, PartialEq)]
struct BoardLabel {
    grid: LabelGrid,
    /// Its column and row in that grid, counted from one at the top left.
    place: (u8, u8),
    words: String,
    size: f32,
    color: ThemeColor,
    kind: LabelKind,
}

#[derive(Clone, Copy, PartialEq)]
enum LabelKind {
    Plain,
    NumberOnMark,
    NumberInCorner,
}

fn spawn_grids(mut commands: Commands) {
    for grid in [LabelGrid::Columns, LabelGrid::Rows, LabelGrid::Values] {
        let clip = (Node::default(), GlobalZIndex(-1), Pickable::IGNORE);
        let grid = children![(grid, Node::default(), Pickable::IGNORE)];
        commands.spawn((Name::new("Board labels"), clip, grid));
    }
}

/// Places the grids. The coordinates stay at the left and bottom edges of the visible cells.
fn fit_grids(
    layout: Res<Layout>,
    zoom: Res<Zoom>,
    grids: Query<(Entity, &LabelGrid, &ChildOf)>,
    mut nodes: Query<&mut Node>,
) {
    let seen = layout.to_ui(zoom.visible_grid());
    let gutter = layout.gutter;
    for (entity, grid, parent) in &grids {
        let Ok([mut node, mut clip]) = nodes.get_many_mut([entity, parent.0]) else {
            continue;
        };
        let fit = |Rect { min, max }| match grid {
            LabelGrid::Columns => Rect::new(min.x, seen.max.y, max.x, seen.max.y + gutter.y),
            LabelGrid::Rows => Rect::new(seen.min.x - gutter.x, min.y, seen.min.x - 2.0, max.y),
            LabelGrid::Values => Rect { min, max },
        };
        let visible = fit(seen);
        put(&mut clip, visible);
        put(
            &mut node,
            fit(layout.to_ui(zoom.grid())).translate(-visible.min),
        );
        clip.overflow = Overflow::clip();
        node.display = Display::Grid;
        let tracks = |count: u8, is_single: bool| {
            RepeatedGridTrack::flex(if is_single { 1 } else { count.into() }, 1.0)
        };
        node.grid_template_columns = tracks(layout.rules.width(), *grid == LabelGrid::Rows);
        node.grid_template_rows = tracks(layout.rules.height(), *grid == LabelGrid::Columns);
    }
}

fn show_labels(
    layout: Res<Layout>,
    zoom: Res<Zoom>,
    board: Res<Board>,
    advice: Res<Advice>,
    language: Res<Words>,
    grids: Query<(Entity, &LabelGrid)>,
    mut labels: Shown<BoardLabel>,
) {
    let rules = layout.rules;
    let height = rules.height();
    let side = zoom.cell() / layout.scale;
    let largest = (layout.gutter.y * 0.8)
        .clamp(9.0, 14.0)
        .max(layout.gutter.y * 0.55);
    let coordinate = |grid, place, words| BoardLabel {
        grid,
        place,
        words,
        size: (side * 0.55).clamp(9.0, largest).round(),
        color: ThemeColor::Muted,
        kind: LabelKind::Plain,
    };
    let columns = (0..rules.width()).filter_map(|column| {
        let words = view_of(rules).column_label(rules, column)?;
        Some(coordinate(LabelGrid::Columns, (column + 1, 1), words))
    });
    let rows = (0..height).filter_map(|row| {
        let words = view_of(rules).row_label(rules, row)?;
        Some(coordinate(LabelGrid::Rows, (1, height - row), words))
    });
    let mut wanted = Vec::from_iter(columns.chain(rows));
    // Words do not fit in the place of a stone or a disc.
    let has_square_cells = !view_of(rules).has_round_marks();
    wanted.extend(advice.values.iter().map(|&(cell, proof)| {
        let sign = words::value_sign(proof.value, advice.best.contains(&cell));
        let (words, size) = match (side, proof.moves) {
            (ROOM_FOR_WORDS.., _) if has_square_cells => (
                format!("{sign}\n{}", language.say(&words::value(proof))),
                side * 0.15,
            ),
            (ROOM_FOR_NUMBER.., Some(moves)) => (format!("{sign}{moves}"), side * 0.34),
            _ => (sign.into(), side * 0.5),
        };
        BoardLabel {
            grid: LabelGrid::Values,
            place: (cell.column() + 1, height - cell.row()),
            words,
            size: size.clamp(7.0, 20.0).round(),
            color: color_of(proof.value),
            kind: LabelKind::Plain,
        }
    }));
    if advice.has_numbers {
        wanted.extend(move_numbers(advice.shown(&board), &advice, &layout, side));
    }

    labels.update(wanted, |label| {
        let (parent, _) = grids.iter().find(|&(_, &grid)| grid == label.grid)?;
        let (column, row) = label.place;
        let mut node = Node {
            grid_column: GridPlacement::start(column.into()),
            grid_row: GridPlacement::start(row.into()),
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            ..default()
        };
        if label.kind == LabelKind::NumberInCorner {
            node.justify_content = JustifyContent::End;
            node.align_items = AlignItems::Start;
            node.padding = UiRect::axes(px(label.size / 2.0), px(label.size / 3.0));
        }
        let font = if label.kind == LabelKind::Plain {
            regular
        } else {
            bold
        };
        let text = word(label.words.clone(), font(label.size), label.color);
        Some((node, Pickable::IGNORE, children![text], ChildOf(parent)))
    });
}

/// Labels each mark that shows no value with its move's number. A cell is `side` pixels wide.
fn move_numbers(
    position: &Position,
    advice: &Advice,
    layout: &Layout,
    side: f32,
) -> Vec<BoardLabel> {
    let has_round_marks = view_of(layout.rules).has_round_marks();
    let label = |(cell, mark): (Cell, Mark)| {
        let words = position.number_of(cell)?.to_string();
        let on_mark = side * if words.len() > 2 { 0.4 } else { 0.52 };
        let (kind, size, color) = match has_round_marks {
            // A mistake's stone is faint, so it needs the usual colour of text.
            true if advice.mistake == Some(cell) => {
                (LabelKind::NumberOnMark, on_mark, ThemeColor::Text)
            }
            true => (LabelKind::NumberOnMark, on_mark, ThemeColor::Background),
            false if layout.has_small_cells() => {
                (LabelKind::NumberOnMark, on_mark, ThemeColor::Mark(mark))
            }
            false => (
                LabelKind::NumberInCorner,
                (side * 0.14).max(11.0),
                ThemeColor::Text,
            ),
        };
        advice.value(cell).is_none().then(|| BoardLabel {
            grid: LabelGrid::Values,
            place: (cell.column() + 1, layout.rules.height() - cell.row()),
            words,
            size: size.clamp(7.0, 24.0).round(),
            color,
            kind,
        })
    };
    position.marks().filter_map(label).collect()
}
