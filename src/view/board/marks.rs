//! The marks and the winning lines, kept in step with the `Board`.

use bevy::prelude::*;

use super::{DIMMED, cells::middle, layer};
use crate::inspectors::ShowToInspectors;
use crate::rules::{Cell, Line, Rules};
use crate::ui::{Layout, Theme, ViewStep};
use crate::view::{Advice, BoardView, PlacedMark, Shape, TakesMarkLook, view_of};
use crate::{game::Board, options::Device, view::shown::ShownShapes};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Board>
        .or_eager(resource_changed::<Advice>)
        .or_eager(resource_changed::<Theme>)
        .or_eager(resource_changed::<Device>)
        .or_eager(resource_changed::<Layout>);
    let show = (show_lines, show_marks).chain().run_if(has_changed);
    app.show_to_inspectors::<WinningLine>()
        .add_systems(Update, show.in_set(ViewStep::Marks));
}

/// The alpha that replaces [`DIMMED`] for a player who wants more contrast.
const DIMMED_IN_HIGH_CONTRAST: f32 = 0.85;
/// The alpha of a mark that something else is drawn over, or that no longer counts.
const COVERED: f32 = 0.2;
/// The alpha of a mark that is about to vanish. It is also drawn thin, to differ from the ghost.
const FADING: f32 = 0.6;
const BAND_ALPHA: f32 = 0.18;
const BAND_THICKNESS: f32 = 0.86;

/// The band behind a complete line: a [`Shape`] that is drawn from the line's first cell. In four
/// in a row it is a loop around the line.
#[derive(Component, Clone, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct WinningLine {
    /// The line that it lies behind.
    pub line: Line,
}

/// How a game wants one of its marks drawn.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MarkStyle {
    Usual,
    Covered,
    Fading,
}

/// Runs after [`show_lines`], because the marks outside the winning lines are dimmed.
fn show_marks(
    board: Res<Board>,
    advice: Res<Advice>,
    theme: Res<Theme>,
    device: Res<Device>,
    layout: Res<Layout>,
    view: BoardView,
    bands: Query<&WinningLine>,
    mut marks: ShownShapes<PlacedMark>,
) {
    let position = advice.shown(&board);
    let game = view_of(board.rules());
    // A move's number takes the place of the X or O on a stone, and lies over a small mark.
    let has_numbered_stones = advice.has_numbers && game.has_round_marks();
    let is_under_number = advice.has_numbers && !has_numbered_stones && layout.has_small_cells();
    let shape_of = |&PlacedMark { cell, mark }: &PlacedMark| {
        let is_in_line = bands.iter().any(|band| band.line.cells().contains(&cell));
        let is_bright =
            (bands.is_empty() || is_in_line || has_numbered_stones) && advice.mistake != Some(cell);
        let style = game.mark_style(position, cell);
        let alpha = match style {
            _ if advice.value(cell).is_some() || is_under_number => COVERED,
            MarkStyle::Covered => COVERED,
            MarkStyle::Fading if !device.prefers_contrast => FADING,
            _ if is_bright => 1.0,
            _ if device.prefers_contrast => DIMMED_IN_HIGH_CONTRAST,
            _ => DIMMED,
        };
        let shape = game.restyle(Shape::themed_mark(mark, &theme, alpha));
        match style {
            _ if has_numbered_stones => shape.with_stroke(0.0),
            MarkStyle::Fading => shape.thinned(),
            _ => shape,
        }
    };
    let placed = |(cell, mark)| PlacedMark { cell, mark };
    marks.update(position.marks().map(placed), shape_of, |placed| {
        let parent = ChildOf(view.cell(placed.cell)?);
        let place = Transform::from_xyz(0.0, 0.0, game.mark_layer());
        Some((Name::new("Mark"), TakesMarkLook, place, parent))
    });
}

fn show_lines(
    board: Res<Board>,
    advice: Res<Advice>,
    theme: Res<Theme>,
    view: BoardView,
    mut bands: ShownShapes<WinningLine>,
) {
    let bar_of = |band: &WinningLine| band_behind(board.rules(), &band.line, &theme);
    let lines = advice.shown(&board).lines().into_iter();
    let wanted = lines.map(|line| WinningLine { line });
    let shape_of = |band: &WinningLine| bar_of(band).0;
    bands.update(wanted, shape_of, |band| {
        let (_, place) = bar_of(band);
        Some((Name::new("Winning line"), place, ChildOf(view.root()?)))
    });
}

/// Returns the band of a winning line, and its place on the board.
pub(crate) fn band_behind(rules: Rules, line: &Line, theme: &Theme) -> (Shape, Transform) {
    let game = view_of(rules);
    let color = theme.mark(line.mark());
    let ends = [line.cells()[0], line.cells()[line.cells().len() - 1]];
    let band = |color| bar_along(rules, ends, BAND_THICKNESS, color);
    if game.mark_layer() < layer::BAND {
        // These marks lie behind a frame and the band in front of it, so only its edge is drawn.
        let (bar, place) = band(color);
        (bar.with_stroke(0.08), place)
    } else if game.has_round_marks() {
        // Stones cover most of the band, so what is left of it must be stronger.
        band(color.with_alpha(2.0 * BAND_ALPHA))
    } else {
        band(color.with_alpha(BAND_ALPHA))
    }
}

/// Returns a bar with round ends that lies over a run of cells, and its place on the board.
pub(crate) fn bar_along(
    rules: Rules,
    ends: [Cell; 2],
    thickness: f32,
    color: Color,
) -> (Shape, Transform) {
    let [start, end] = ends.map(|cell| middle(rules, cell));
    let thickness = thickness * view_of(rules).line_scale(ends);
    let place = Transform::from_translation(start.midpoint(end).extend(layer::BAND))
        .with_rotation(Quat::from_rotation_z((end - start).to_angle()));
    let bar = Shape::bar(start.distance(end) + thickness, thickness, color);
    (bar, place)
}
