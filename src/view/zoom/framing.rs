//! Where the cells are on the screen, and the limits on zooming and scrolling the board.

use bevy::prelude::*;

use crate::rules::{Cell, Rules};
use crate::ui::{BUTTON, Layout};

/// A board can be zoomed only if its cells are under this many pixels. They grow up to `LARGEST`.
const LARGE_ENOUGH: f32 = 60.0;
const LARGEST: f32 = 72.0;

/// The side of the square, in the frame's top right corner, that holds the whole-board button.
const BUTTON_ROOM: f32 = BUTTON + 8.0;

/// The grid's top left corner in the window, and the side of a cell, both in logical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Framing {
    corner: Vec2,
    cell: f32,
}

/// A smooth change from one framing to another. Its progress goes from zero to one.
#[derive(Clone, Copy)]
struct Glide {
    from: Framing,
    to: Framing,
    progress: f32,
}

/// The part of the `Layout` that concerns the board, in logical pixels, which pointers use too.
#[derive(Default)]
struct BoardLayout {
    rules: Rules,
    cells: Vec2,
    frame: Rect,
    grid: Rect,
    cell: f32,
    pixel: f32,
    button_room: f32,
}

#[derive(Resource, Default)]
pub(crate) struct Zoom {
    layout: BoardLayout,
    now: Framing,
    glide: Option<Glide>,
}

impl Framing {
    /// Changes the size of the cells, keeping the same part of the board under `point`.
    fn resized(self, cell: f32, point: Vec2) -> Self {
        let corner = point + (self.corner - point) * cell / self.cell;
        Self { corner, cell }
    }

    fn moved(mut self, by: Vec2) -> Self {
        self.corner += by;
        self
    }

    /// Converts a rectangle in cells, measured from the grid's top left, to one in the window.
    fn place(self, Rect { min, max }: Rect) -> Rect {
        Rect::from_corners(self.corner + min * self.cell, self.corner + max * self.cell)
    }
}

impl Zoom {
    /// The side of a cell, in logical pixels.
    pub(crate) fn cell(&self) -> f32 {
        self.now.cell
    }

    pub(crate) fn cell_rect(&self, cell: Cell) -> Rect {
        self.now.place(self.square(cell))
    }

    /// The rectangle of all the cells, including those outside the frame.
    pub(crate) fn grid(&self) -> Rect {
        let cells = Rect::from_corners(Vec2::ZERO, self.layout.cells);
        self.now.place(cells)
    }

    /// The part of the grid that is inside the frame.
    pub(crate) fn visible_grid(&self) -> Rect {
        self.grid().intersect(self.layout.frame)
    }

    /// False if the cell's middle is outside the frame, or under the button in the frame's corner.
    pub(crate) fn shows(&self, cell: Cell) -> bool {
        let middle = self.cell_rect(cell).center();
        let is_covered = self.is_zoomed_in() && self.button_corner().contains(middle);
        self.layout.frame.contains(middle) && !is_covered
    }

    /// The thickness of a grid line. It is a whole number of physical pixels, to keep lines sharp.
    pub(crate) fn line_thickness(&self) -> f32 {
        let pixel = self.layout.pixel;
        (self.cell() * 0.034 / pixel).round().max(1.0) * pixel
    }

    /// How far to shift the board so that a grid line `inset` cells from its edge covers whole pixels.
    pub(crate) fn nudge(&self, inset: f32) -> f32 {
        let edge = inset * self.cell() + self.line_thickness() / 2.0;
        let half_pixels = (2.0 * edge / self.layout.pixel).round();
        half_pixels % 2.0 * self.layout.pixel / 2.0
    }

    pub(crate) fn is_possible(&self) -> bool {
        self.layout.cell > 0.0 && self.layout.cell < LARGE_ENOUGH
    }

    pub(crate) fn is_zoomed_in(&self) -> bool {
        self.now.cell > self.layout.cell
    }

    /// Follows a drag or a pinch: scales the board by `factor`, and moves the point `from` to `to`.
    pub(crate) fn follow(&mut self, from: Vec2, to: Vec2, factor: f32) {
        if self.is_possible() && (from + to * factor).is_finite() {
            let size = self.clamp_size(self.cell() * factor);
            let grown = self.now.resized(size, from);
            self.now = self.kept_in_frame(grown.moved(to - from));
            self.glide = None;
        }
    }

    /// Scales the board by `factor` around a cell, or else around the middle of the board's place.
    pub(crate) fn step(&mut self, factor: f32, about: Option<Cell>) {
        let goal = self.goal();
        let fixed = about.map_or(self.layout.grid, |cell| goal.place(self.square(cell)));
        self.glide_to(goal.resized(self.clamp_size(goal.cell * factor), fixed.center()));
        self.reveal(about);
    }

    pub(crate) fn show_whole_board(&mut self) {
        self.glide_to(self.whole());
    }

    /// Moves the board no more than it must to show these cells, and shrinks it if they do not fit.
    pub(crate) fn reveal(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let squares = cells.into_iter().map(|cell| self.square(cell));
        let Some(span) = squares.reduce(|all, one| all.union(one)) else {
            return;
        };
        let goal = self.goal();
        let target = goal.place(span);
        let frame = self.layout.frame.inflate(0.5);
        if frame.union(target) == frame && self.button_corner().intersect(target).is_empty() {
            return;
        }
        // Half of each neighbouring cell is shown too, because the player looks there next.
        let span = span.inflate(0.5);
        let mut room = self.layout.frame;
        room.min.y += self.layout.button_room;
        let fitting = (room.size() / span.size()).min_element();
        let goal = goal.resized(self.clamp_size(goal.cell.min(fitting)), target.center());
        let Rect { min, max } = goal.place(span);
        let shift = (room.min - min).max(Vec2::ZERO) + (room.max - max).min(Vec2::ZERO);
        self.glide_to(goal.moved(shift));
    }

    /// Adopts a new layout. An enlarged board keeps its cell size, and the same cell in the middle.
    pub(super) fn fit(&mut self, layout: &Layout) {
        let layout = BoardLayout {
            rules: layout.rules,
            cells: layout.cells(),
            frame: layout.to_logical(layout.frame),
            grid: layout.to_logical(layout.grid),
            cell: layout.cell * layout.scale,
            pixel: layout.pixel * layout.scale,
            button_room: BUTTON_ROOM * layout.scale,
        };
        let goal = self.goal();
        let stays_zoomed = goal.cell > self.layout.cell && layout.rules == self.layout.rules;
        let shift = layout.grid.center() - self.layout.grid.center();
        self.layout = layout;
        self.glide = None;
        self.now = match stays_zoomed && self.is_possible() {
            true => self.kept_in_frame(goal.moved(shift)),
            false => self.whole(),
        };
    }

    pub(super) fn is_gliding(&self) -> bool {
        self.glide.is_some()
    }

    pub(super) fn advance(&mut self, step: f32) {
        let Some(glide) = &mut self.glide else { return };
        glide.progress += step;
        if glide.progress < 1.0 {
            let eased = EaseFunction::CubicOut.sample_clamped(glide.progress);
            self.now.corner = glide.from.corner.lerp(glide.to.corner, eased);
            self.now.cell = glide.from.cell.lerp(glide.to.cell, eased);
        } else {
            self.now = glide.to;
            self.glide = None;
        }
    }

    fn glide_to(&mut self, goal: Framing) {
        let from = self.now;
        let to = self.kept_in_frame(goal);
        let progress = 0.0;
        self.glide = (from != to).then_some(Glide { from, to, progress });
    }

    /// The part of the frame that the whole-board button takes up.
    fn button_corner(&self) -> Rect {
        let Rect { min, max } = self.layout.frame;
        let side = self.layout.button_room;
        Rect::new(max.x - side, min.y, max.x, min.y + side)
    }

    fn goal(&self) -> Framing {
        self.glide.map_or(self.now, |glide| glide.to)
    }

    fn whole(&self) -> Framing {
        let BoardLayout { grid, cell, .. } = self.layout;
        let corner = grid.min;
        Framing { corner, cell }
    }

    fn square(&self, cell: Cell) -> Rect {
        let rows_above = self.layout.cells.y - 1.0 - f32::from(cell.row());
        let corner = Vec2::new(cell.column().into(), rows_above);
        Rect::from_corners(corner, corner + 1.0)
    }

    fn clamp_size(&self, cell: f32) -> f32 {
        cell.min(LARGEST).max(self.layout.cell)
    }

    /// Limits a framing so that the board still covers the place that it has when not zoomed. Only
    /// its top edge may come lower, so that the top row can move out from under the button.
    fn kept_in_frame(&self, Framing { corner, cell }: Framing) -> Framing {
        let BoardLayout { grid, frame, .. } = self.layout;
        if cell < self.layout.cell * 1.001 {
            return self.whole();
        }
        let max_corner = grid.min.max(frame.min + Vec2::Y * self.layout.button_room);
        let min_corner = grid.max - self.layout.cells * cell;
        let corner = corner.max(min_corner).min(max_corner);
        Framing { corner, cell }
    }
}
