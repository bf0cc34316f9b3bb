//! The marks and the winning lines, kept in step with the `Board`.

use bevy::prelude::*;

use super::cells::{bar_along, layer};
use super::{BoardView, DIMMED, DrawnAs, PlacedMark, Shape, small_boards};
use crate::game::Board;
use crate::options::Device;
use crate::rules::Line;
use crate::view::{Advice, Layout, Theme, ViewStep};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Board>
        .or_eager(resource_changed::<Advice>)
        .or_eager(resource_changed::<Theme>)
        .or_eager(resource_changed::<Device>)
        .or_eager(resource_changed::<Layout>);
    let show = (show_lines, show_marks).chain().run_if(has_changed);
    app.register_type::<WinningLine>()
        .add_systems(Update, show.in_set(ViewStep::Marks));
}

/// What [`DIMMED`] becomes for a player who wants more contrast.
const DIMMED_IN_HIGH_CONTRAST: f32 = 0.85;
/// The alpha of a mark under a value's sign, or under the large mark of a small board.
const COVERED: f32 = 0.2;
/// That of the mark that vanishes next. It is thin too, so that nobody takes it for the ghost.
const GOING: f32 = 0.6;
const BAND_ALPHA: f32 = 0.18;
const BAND_THICKNESS: f32 = 0.86;

/// The band behind a complete line: a [`Shape`] that is drawn from the line's first cell.
#[derive(Component, Clone, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct WinningLine {
    /// The line that it lies behind.
    pub line: Line,
}

/// Runs after [`show_lines`], whose bands say which marks stay lit.
fn show_marks(
    mut commands: Commands,
    board: Res<Board>,
    advice: Res<Advice>,
    theme: Res<Theme>,
    device: Res<Device>,
    view: BoardView,
    bands: Query<&WinningLine>,
    mut marks: Query<(Entity, &PlacedMark, &mut Shape)>,
) {
    let shown = advice.shown(&board);
    let won = small_boards::won(shown);
    let shape_of = |PlacedMark { cell, mark }| {
        let is_lit = bands.is_empty() || bands.iter().any(|band| band.line.cells().contains(&cell));
        let is_lit = is_lit && advice.mistake != Some(cell);
        let is_going = shown.leaving() == Some(cell);
        let alpha = match (is_lit, device.prefers_contrast) {
            _ if advice.value(cell).is_some() => COVERED,
            _ if won.iter().any(|it| it.contains(cell)) => COVERED,
            (_, false) if is_going => GOING,
            (true, _) => 1.0,
            (false, true) => DIMMED_IN_HIGH_CONTRAST,
            (false, false) => DIMMED,
        };
        let shape = Shape::mark(mark, theme.mark(mark).with_alpha(alpha));
        if is_going { shape.thinned() } else { shape }
    };
    let mut missing = vec![None; board.rules().cell_count()];
    let index = |cell| board.rules().index(cell);
    for (cell, mark) in shown.marks() {
        if let Some(index) = index(cell) {
            missing[index] = Some(PlacedMark { cell, mark });
        }
    }

    for (entity, &placed, mut shape) in &mut marks {
        match index(placed.cell).and_then(|index| missing[index].take_if(|it| *it == placed)) {
            Some(_) => _ = shape.set_if_neq(shape_of(placed)),
            None => commands.entity(entity).despawn(),
        }
    }
    for placed in missing.into_iter().flatten() {
        let Some(cell) = view.cell(placed.cell) else {
            continue;
        };
        let place = (Transform::from_xyz(0.0, 0.0, layer::MARK), ChildOf(cell));
        let look = (shape_of(placed), DrawnAs(placed.mark));
        commands.spawn((Name::new("Mark"), placed, look, place));
    }
}

fn show_lines(
    mut commands: Commands,
    board: Res<Board>,
    advice: Res<Advice>,
    theme: Res<Theme>,
    view: BoardView,
    mut bands: Query<(Entity, &WinningLine, &mut Shape)>,
) {
    let band_of = |line: &Line| {
        let cells = line.cells();
        let color = theme.mark(line.mark()).with_alpha(BAND_ALPHA);
        let ends = [cells[0], cells[cells.len() - 1]];
        bar_along(board.rules(), ends, BAND_THICKNESS, color)
    };

    let mut missing = advice.shown(&board).lines();
    for (entity, band, mut shape) in &mut bands {
        match missing.iter().position(|line| *line == band.line) {
            Some(index) => _ = shape.set_if_neq(band_of(&missing.swap_remove(index)).0),
            None => commands.entity(entity).despawn(),
        }
    }
    let Some(root) = view.root() else { return };
    for line in missing {
        let band = (band_of(&line), WinningLine { line });
        commands.spawn((Name::new("Winning line"), band, ChildOf(root)));
    }
}
