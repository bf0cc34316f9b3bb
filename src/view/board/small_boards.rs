//! Ultimate's small boards: the large mark of whoever has won each.

use bevy::prelude::*;

use super::{BoardView, DIMMED, DrawnAs, Shape, cells::layer};
use crate::game::Board;
use crate::rules::{Cell, Mark, Position, SmallBoard, Variant};
use crate::view::{Advice, Theme, ViewStep};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Board>
        .or_eager(resource_changed::<Advice>)
        .or_eager(resource_changed::<Theme>);
    let show = show_won_boards.run_if(has_changed);
    app.register_type::<WonBoard>()
        .add_systems(Update, show.in_set(ViewStep::Show));
}

/// In ultimate, the large mark over a small board that is won: a [`Shape`] at three times the usual
/// scale, and a child of that board's centre cell.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct WonBoard {
    /// The small board's centre, by which a [`Line`](crate::rules::Line) names it.
    pub centre: Cell,
    /// Who has won it.
    pub mark: Mark,
}

impl WonBoard {
    /// Whether this cell is one of its nine.
    pub fn contains(&self, cell: Cell) -> bool {
        SmallBoard::of(cell).centre() == self.centre
    }
}

/// The other games have none.
pub(super) fn won(position: &Position) -> Vec<WonBoard> {
    let boards = SmallBoard::all().filter(|_| position.rules().variant() == Variant::Ultimate);
    let won = |board: SmallBoard| {
        let (centre, mark) = (board.centre(), board.winner(position)?);
        Some(WonBoard { centre, mark })
    };
    boards.filter_map(won).collect()
}

fn show_won_boards(
    mut commands: Commands,
    board: Res<Board>,
    advice: Res<Advice>,
    theme: Res<Theme>,
    view: BoardView,
    mut shown: Query<(Entity, &WonBoard, &mut Shape)>,
) {
    let position = advice.shown(&board);
    let mut missing = won(position);
    let lines = if missing.is_empty() {
        Vec::new()
    } else {
        position.lines()
    };
    let shape_of = |won: WonBoard| {
        let is_lit = lines.is_empty() || lines.iter().any(|it| it.cells().contains(&won.centre));
        // A review may have something to show of the move that won it.
        let is_in_the_way = advice.mistake.is_some_and(|it| won.contains(it))
            || advice.values.iter().any(|it| won.contains(it.0));
        let alpha = if is_lit && !is_in_the_way {
            1.0
        } else {
            DIMMED
        };
        Shape::mark(won.mark, theme.mark(won.mark).with_alpha(alpha))
    };
    for (entity, won, mut shape) in &mut shown {
        match missing.iter().position(|it| it == won) {
            Some(index) => _ = shape.set_if_neq(shape_of(missing.swap_remove(index))),
            None => commands.entity(entity).despawn(),
        }
    }
    for (won, cell) in missing
        .into_iter()
        .filter_map(|it| Some((it, view.cell(it.centre)?)))
    {
        let place = Transform::from_xyz(0.0, 0.0, layer::WON_BOARD).with_scale(vec3(3.0, 3.0, 1.0));
        let look = (shape_of(won), DrawnAs(won.mark));
        commands.spawn((Name::new("Won board"), won, look, place, ChildOf(cell)));
    }
}
