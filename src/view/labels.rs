//! Text on and around the board: the coordinates, and a review's value of each empty cell.

use bevy::prelude::*;

use super::{
    layout::{Layout, place},
    text::{regular, word},
    theme::Ink,
};
use crate::{interface::Advice, rules::Cell};

/// Below this size, a cell has room for a value's short form only.
const ROOM_FOR_WORDS: f32 = 72.0;

#[derive(Component, Clone, PartialEq)]
pub(super) struct BoardLabel {
    rect: Rect,
    words: String,
    size: f32,
}

pub(super) fn show_labels(
    mut commands: Commands,
    layout: Res<Layout>,
    advice: Res<Advice>,
    shown: Query<(Entity, &BoardLabel)>,
) {
    let mut wanted = coordinates(&layout);
    wanted.extend(advice.values.iter().map(|(cell, long, short)| {
        let (words, size) = if layout.cell < ROOM_FOR_WORDS {
            (short, (layout.cell * 0.36).clamp(7.0, 15.0))
        } else {
            (long, (layout.cell * 0.15).min(18.0))
        };
        BoardLabel {
            rect: layout.cell_rect(*cell),
            words: words.clone(),
            size: size.round(),
        }
    }));

    for (entity, label) in &shown {
        match wanted.iter().position(|it| it == label) {
            Some(index) => _ = wanted.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for label in wanted {
        let mut node = Node {
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..default()
        };
        place(&mut node, label.rect);
        let words = children![word(label.words.clone(), regular(label.size), Ink::Muted)];
        commands.spawn((
            Name::new("Board label"),
            label,
            node,
            Pickable::IGNORE,
            words,
        ));
    }
}

fn coordinates(layout: &Layout) -> Vec<BoardLabel> {
    if layout.gutter == 0.0 {
        return Vec::new();
    }
    let size = (layout.cell * 0.55).clamp(9.0, 13.0).round();
    let (grid, gutter) = (layout.grid, layout.gutter);
    let letters = (0..layout.rules.width()).map(|column| {
        let cell = Cell::new(column, 0);
        let over = layout.cell_rect(cell);
        let rect = Rect::new(over.min.x, grid.max.y, over.max.x, grid.max.y + gutter);
        BoardLabel {
            rect,
            words: cell.letter().to_string(),
            size,
        }
    });
    let numbers = (0..layout.rules.height()).map(|row| {
        let beside = layout.cell_rect(Cell::new(0, row));
        let rect = Rect::new(
            grid.min.x - gutter,
            beside.min.y,
            grid.min.x - 2.0,
            beside.max.y,
        );
        BoardLabel {
            rect,
            words: (row + 1).to_string(),
            size,
        }
    });
    letters.chain(numbers).collect()
}
