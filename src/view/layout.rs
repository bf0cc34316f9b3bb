//! Where everything goes, for a window's size and a board. Rectangles are in logical pixels from
//! the top left.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::{
    game::Board,
    rules::{Cell, Rules},
};

/// The least height of anything that a thumb presses.
pub(super) const BUTTON: f32 = 44.0;

/// Smaller windows get this layout, cropped.
pub(super) const SMALLEST: Vec2 = Vec2::new(280.0, 280.0);

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Layout {
    pub rules: Rules,
    pub window: Vec2,
    /// One physical pixel.
    pub pixel: f32,
    /// The controls are in a column beside the board.
    pub is_sideways: bool,
    pub gap: f32,
    pub top: Rect,
    pub score: Rect,
    pub status: Rect,
    pub note: Rect,
    pub controls: Rect,
    /// The cells, without their coordinates.
    pub grid: Rect,
    pub cell: f32,
    /// The room for coordinates, left of the grid and under it.
    pub gutter: f32,
}

impl Layout {
    fn new(window: Vec2, scale_factor: f32, rules: Rules) -> Self {
        let base = Self {
            rules,
            window,
            pixel: 1.0 / scale_factor,
            ..default()
        };
        let size = window.max(SMALLEST);
        let (upright, sideways) = (base.clone().upright(size), base.sideways(size));
        if size.x > size.y && sideways.cell > upright.cell {
            sideways
        } else {
            upright
        }
    }

    /// Words give way to icons, and the type is a size smaller.
    pub(super) fn is_narrow(&self) -> bool {
        self.top.width() < 400.0
    }

    pub(super) fn has_low_score(&self) -> bool {
        self.score.height() < 52.0
    }

    pub(super) fn cell_rect(&self, cell: Cell) -> Rect {
        let rows_above = f32::from(self.rules.height()) - 1.0 - f32::from(cell.row());
        let corner = self.grid.min + Vec2::new(cell.column().into(), rows_above) * self.cell;
        Rect::from_corners(corner, corner + self.cell)
    }

    /// The camera's origin is the middle of the window, and its y points up.
    pub(super) fn to_world(&self, point: Vec2) -> Vec2 {
        (point - self.window / 2.0) * Vec2::new(1.0, -1.0)
    }

    /// A whole number of physical pixels, so that the grid is crisp.
    pub(super) fn line_thickness(&self) -> f32 {
        (self.cell * 0.034 / self.pixel).round().max(1.0) * self.pixel
    }

    fn upright(mut self, size: Vec2) -> Self {
        let roomy = |tight: f32, loose| tight.lerp(loose, roominess(size.y, 480.0, 760.0)).round();
        let margin = roomy(8.0, 16.0)
            .min(8.0 + 8.0 * roominess(size.x, 320.0, 400.0))
            .round();
        let width = (size.x - 2.0 * margin).min(640.0);
        let left = ((size.x - width) / 2.0).round();
        let row = |top: f32, height: f32| Rect::new(left, top, left + width, top + height);

        self.gap = roomy(6.0, 8.0);
        self.top = row(margin, BUTTON);
        self.score = row(self.top.max.y + roomy(6.0, 20.0), roomy(BUTTON, 60.0));
        self.controls = row(size.y - margin - BUTTON, BUTTON);
        let (status_top, status) = (self.score.max.y + roomy(4.0, 18.0), roomy(28.0, 40.0));
        let note = roomy(34.0, 40.0);
        let bottom = self.controls.min.y - roomy(8.0, 20.0);
        let area = Rect::new(margin, status_top + status + note, size.x - margin, bottom);
        self.fit_board(area);

        // On a tall screen the words stay close to the board.
        let slack = ((self.grid.min.y - area.min.y) * 0.7).max(0.0).round();
        self.status = row(status_top + slack, status);
        self.note = row(self.status.max.y, note);
        self
    }

    fn sideways(mut self, size: Vec2) -> Self {
        let roomy = |tight: f32, loose| tight.lerp(loose, roominess(size.y, 320.0, 760.0)).round();
        let margin = roomy(8.0, 40.0);
        let width = (size.x * 0.38).clamp(232.0, 420.0).round();
        let between = roomy(8.0, 56.0).max(size.x * 0.02);

        // The board and the column stand in the middle, side by side.
        let room = Vec2::new(size.x - width - between, size.y) - 2.0 * margin;
        self.fit_board(Rect::from_corners(Vec2::ZERO, room));
        let board = Vec2::new(self.grid.width() + self.gutter, room.y);
        let corner = Vec2::new(margin + (room.x - board.x) / 2.0, margin);
        self.fit_board(Rect::from_corners(corner, corner + board + Vec2::X * 0.01));

        let left = (corner.x + board.x + between).round();
        let row = |top: f32, height: f32| Rect::new(left, top, left + width, top + height);
        let height = room.y.min(480.0);
        let top = ((size.y - height) / 2.0).round();
        self.is_sideways = true;
        self.gap = roomy(6.0, 8.0);
        self.top = row(top, BUTTON);
        self.score = row(self.top.max.y + roomy(6.0, 20.0), roomy(BUTTON, 60.0));
        let controls = 2.0 * BUTTON + self.gap;
        self.controls = row(top + height - controls, controls);
        let (status, note) = (roomy(28.0, 40.0), 52.0);
        let middle = (self.score.max.y + self.controls.min.y) / 2.0;
        self.status = row((middle - (status + note) / 2.0).round() + 4.0, status);
        self.note = row(self.status.max.y, note);
        self
    }

    fn fit_board(&mut self, area: Rect) {
        let cells = Vec2::new(self.rules.width().into(), self.rules.height().into());
        let has_coordinates = cells.max_element() > 3.0;
        let roughly = (area.size() / cells).min_element();
        self.gutter = if has_coordinates {
            (roughly * 0.7).clamp(14.0, 24.0).round()
        } else {
            0.0
        };

        let snap = |length: f32| (length / self.pixel).floor() * self.pixel;
        let cell = snap(
            ((area.size() - self.gutter) / cells)
                .min_element()
                .clamp(4.0, 280.0),
        );
        let size = cells * cell;
        // The grid itself is centred where there is room, and else the grid with its gutter.
        let spare = area.size() - size;
        let inset = Vec2::new(
            (spare.x / 2.0).max(self.gutter),
            (spare.y - self.gutter) / 2.0,
        );
        let corner = (area.min + inset).map(snap);
        self.cell = cell;
        self.grid = Rect::from_corners(corner, corner + size);
    }
}

/// From zero at a `tight` length to one at a `loose` one.
fn roominess(length: f32, tight: f32, loose: f32) -> f32 {
    f32::inverse_lerp(tight, loose, length).clamp(0.0, 1.0)
}

/// Puts a UI node at a rectangle of the layout.
pub(super) fn place(node: &mut Node, rect: Rect) {
    node.position_type = PositionType::Absolute;
    (node.left, node.top) = (px(rect.min.x), px(rect.min.y));
    (node.width, node.height) = (px(rect.width()), px(rect.height()));
}

pub(super) fn lay_out(
    window: Single<&Window, With<PrimaryWindow>>,
    board: Res<Board>,
    mut layout: ResMut<Layout>,
) {
    layout.set_if_neq(Layout::new(
        window.size(),
        window.scale_factor(),
        board.rules(),
    ));
}
