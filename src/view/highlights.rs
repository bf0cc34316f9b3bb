//! What picks out single cells: the ghost, the last move, the cursor, and the computer's advice.

use bevy::prelude::*;

use super::{BoardCell, BoardView, Shape, Theme, board::layer, layout::Layout};
use crate::{
    game::{Board, Winner},
    interface::{Advice, Focus, Hover, Reviewing, Seat},
};

/// The faint mark that shows what a press would play: a [`Shape`], and a child of its cell.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ghost;

/// A shape at a depth in a cell. When any of that changes, it is another highlight.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Highlight {
    cell: Entity,
    shape: Shape,
    depth: f32,
}

pub(super) fn show_highlights(
    mut commands: Commands,
    (board, winner, seat): (Res<Board>, Res<Winner>, Seat),
    (focus, hover): (Res<Focus>, Res<Hover>),
    (advice, reviewing): (Res<Advice>, Res<Reviewing>),
    (theme, layout, view): (Res<Theme>, Res<Layout>, BoardView),
    cells: Query<&BoardCell>,
    shown: Query<(Entity, &Highlight)>,
) {
    let mut wanted = Vec::new();
    let mut want = |cell, shape, depth| {
        wanted.extend(view.cell(cell).map(|cell| Highlight { cell, shape, depth }));
    };
    let cell_of = |entity: Option<Entity>| Some(cells.get(entity?).ok()?.cell);
    let frame = |color| Shape::tile((layout.cell * 0.02).max(1.5) / layout.cell, color);

    // Once the game is over, the band says more than the last move's tint would.
    let moves = reviewing.moves(&board);
    if let Some(&last) = moves.last()
        && (winner.get().is_none() || moves != board.moves())
    {
        let alpha = if layout.cell < 48.0 { 0.16 } else { 0.07 };
        want(
            last,
            Shape::tile(0.0, theme.text.with_alpha(alpha)),
            layer::TINT,
        );
    }
    if let Some(cell) = advice.mistake {
        want(cell, frame(theme.muted), layer::BAND);
    }
    if let Some((cell, mark)) = advice.suggestion {
        want(cell, frame(theme.mark(mark)), layer::BAND);
        if advice.values.is_empty() {
            want(
                cell,
                Shape::mark(mark, theme.mark(mark).with_alpha(0.35)),
                layer::TINT,
            );
        }
    }
    let cursor = cell_of(focus.visible());
    if let Some(cell) = cursor {
        want(cell, frame(theme.text), layer::CURSOR);
    }
    if let (Some(cell), Some(mark)) = (cursor.or(cell_of(hover.0)), seat.mark())
        && board.get(cell).is_none()
    {
        want(
            cell,
            Shape::mark(mark, theme.mark(mark).with_alpha(0.25)),
            layer::GHOST,
        );
    }

    for (entity, highlight) in &shown {
        match wanted.iter().position(|it| it == highlight) {
            Some(index) => _ = wanted.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for highlight in wanted {
        let place = (
            Transform::from_xyz(0.0, 0.0, highlight.depth),
            ChildOf(highlight.cell),
        );
        commands
            .spawn((Name::new("Highlight"), highlight, highlight.shape, place))
            .insert_if(Ghost, || highlight.depth == layer::GHOST);
    }
}
