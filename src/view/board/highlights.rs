//! Highlights, which are shapes placed on a cell: the last move's tint, the cursor and the ghost.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::inspectors::ShowToInspectors;
use crate::ui::{Layout, Theme, ViewStep};
use crate::view::{Advice, Aim, BoardView, Shape, TakesMarkLook, view_of};
use crate::view::{board::layer, shown::Shown};
use crate::{game::Board, options::Device, rules::Cell};

pub(super) fn plugin(app: &mut App) {
    let show = (show_last_move, show_cursor, show_ghost);
    app.show_to_inspectors::<Ghost>()
        .add_systems(Update, show.in_set(ViewStep::Show));
}

/// The faint mark that shows what a press would play: a [`Shape`], and a child of its cell.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct Ghost;

#[derive(Component, Clone, Copy, PartialEq)]
struct LastMoveTint;

#[derive(Component, Clone, Copy, PartialEq)]
struct CursorFrame;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Highlight {
    cell: Cell,
    shape: Shape,
    depth: f32,
}

impl Shape {
    /// Makes a highlight of this shape, centred on `cell`.
    pub(crate) fn at(self, cell: Cell, depth: f32) -> Highlight {
        let shape = self;
        Highlight { cell, shape, depth }
    }
}

#[derive(Component, PartialEq)]
struct ShownHighlight<Kind: Component>(Kind, Highlight);

/// The highlights of one kind. Each kind has a marker component, and one system that shows it.
#[derive(SystemParam)]
pub(crate) struct Highlights<'w, 's, Kind: Component> {
    shown: Shown<'w, 's, ShownHighlight<Kind>>,
    view: BoardView<'w, 's>,
    board: Res<'w, Board>,
}

impl<Kind: Component + Copy + PartialEq> Highlights<'_, '_, Kind> {
    /// Shows these highlights, and removes all others of their kind.
    pub(crate) fn show(&mut self, kind: Kind, wanted: impl IntoIterator<Item = Highlight>) {
        let with_kind = |highlight| ShownHighlight(kind, highlight);
        let wanted = wanted.into_iter().map(with_kind);
        self.shown.update(wanted, |ShownHighlight(_, highlight)| {
            let parent = ChildOf(self.view.cell(highlight.cell)?);
            let game = view_of(self.board.rules());
            let Highlight {
                mut shape,
                mut depth,
                ..
            } = *highlight;
            // A faint mark is a stone or a disc if the real ones are. It is drawn under them, which
            // in four in a row also puts it behind the frame.
            if shape.as_mark().is_some() {
                shape = game.restyle(shape);
                depth = depth.min(game.mark_layer() - 0.1);
            }
            let place = Transform::from_xyz(0.0, 0.0, depth);
            let look = (shape, TakesMarkLook);
            Some((Name::new("Highlight"), kind, look, place, parent))
        });
    }
}

fn show_last_move(
    board: Res<Board>,
    advice: Res<Advice>,
    theme: Res<Theme>,
    layout: Res<Layout>,
    device: Res<Device>,
    mut highlights: Highlights<LastMoveTint>,
) {
    let position = advice.shown(&board);
    let game = view_of(board.rules());
    let is_hard_to_see = layout.has_small_cells() || game.tints_cells();
    let is_strong = is_hard_to_see || device.prefers_contrast;
    let alpha = if is_strong { 0.16 } else { 0.07 };
    let ring = Shape::frame(theme.text, layout.cell).rounded();
    let tint = |&cell| match game.has_round_marks() {
        // A stone or a disc would hide a tint, so it gets a ring.
        true => ring.at(cell, layer::OVER_MARKS),
        false => Shape::tint(theme.text, alpha).at(cell, layer::TINT),
    };
    // The tint would distract from a winning line, and from a review's values or mistake.
    let is_wanted = position.outcome().is_none() && advice.values.is_empty();
    let last = position.moves().last();
    let last = last.filter(|&&cell| is_wanted && advice.mistake != Some(cell));
    highlights.show(LastMoveTint, last.map(tint));
}

fn show_cursor(
    aim: Aim,
    theme: Res<Theme>,
    layout: Res<Layout>,
    mut highlights: Highlights<CursorFrame>,
) {
    let frame = |cell| Shape::frame(theme.text, layout.cell).at(cell, layer::CURSOR);
    highlights.show(CursorFrame, aim.selected().map(frame));
}

fn show_ghost(aim: Aim, theme: Res<Theme>, mut highlights: Highlights<Ghost>) {
    let ghost = |(cell, mark)| Shape::themed_mark(mark, &theme, 0.25).at(cell, layer::GHOST);
    highlights.show(Ghost, aim.next_move().map(ghost));
}
