//! How much room everything gets, for a window's size and a board.
//!
//! Lengths here are in the UI's pixels, as in a `Node`. In a large window the UI is scaled up, and
//! one of those pixels is then `Layout::scale` of the logical pixels that pointers and the 2D world use.
//!
//! Bevy's flex layout places the UI within one column, but this file places that column and the
//! board. Whether they go side by side depends on which way gives larger cells, and `BoardView`
//! must know where each cell is in `Update`, before Bevy's layout runs.

use bevy::prelude::*;

use crate::rules::Rules;

/// The minimum height of a button, which makes it easy to hit with a thumb.
pub(crate) const BUTTON: f32 = 44.0;

/// The minimum height of the note. It fits three lines in the small font, or a button.
const NOTE: f32 = 48.0;

/// The height of a lesson's note. It fits four lines in a narrow column, and three in a wide one.
const LESSON_NOTE: f32 = 72.0;

/// The smallest size that is laid out. A smaller window shows a cropped part of that layout.
pub(crate) const SMALLEST: Vec2 = Vec2::new(280.0, 260.0);

/// In a window that is larger than this both ways, text and buttons grow in proportion.
const UNSCALED: Vec2 = Vec2::new(640.0, 760.0);

/// What the column has to make room for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Content {
    #[default]
    Game,
    /// A note that is the main thing to read, and so is larger.
    Lesson,
    /// That note and, beside the board, a list under it.
    LessonAndList,
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Layout {
    pub rules: Rules,
    content: Content,
    /// The value for Bevy's `UiScale`.
    pub scale: f32,
    pub window: Vec2,
    /// The size of one physical pixel.
    pub pixel: f32,
    /// Whether the controls wrap into two rows, as they may when the column is beside the board.
    pub has_two_rows: bool,
    /// The area for everything but the board. All rectangles are measured from the top left.
    pub column: Rect,
    /// The space between two buttons.
    pub gap: f32,
    pub above_score: f32,
    pub score_height: f32,
    pub above_status: f32,
    pub status_height: f32,
    pub note_height: f32,
    /// This is zero unless there is a list, and room for it.
    pub list_height: f32,
    /// The part of the window that a zoomed-in board may fill.
    pub frame: Rect,
    /// The area of all the cells when the board is not zoomed in. `Zoom` has their current place.
    pub grid: Rect,
    pub cell: f32,
    /// Which coordinates the board shows: the rows' on its left, and the columns' under it.
    has_gutter: BVec2,
    /// The room that those coordinates get.
    pub gutter: Vec2,
}

impl Layout {
    pub(crate) fn new(window: &Window, rules: Rules, has_gutter: BVec2, content: Content) -> Self {
        // The scale goes up in tenths, because Bevy keeps the glyphs of every size that it has drawn.
        let tenths = (10.0 * window.size() / UNSCALED).min_element().floor();
        let scale = (tenths / 10.0).max(1.0);
        let base = Self {
            rules,
            content,
            scale,
            window: window.size() / scale,
            pixel: 1.0 / (window.scale_factor() * scale),
            has_gutter,
            ..default()
        };
        let size = base.window.max(SMALLEST);
        let stacked = base.clone().stacked(size);
        let beside = base.side_by_side(size);
        let is_larger = size.x > size.y && beside.cell > stacked.cell;
        if is_larger { beside } else { stacked }
    }

    /// Whether the column is so narrow that buttons need a smaller font and less padding.
    pub(crate) fn is_narrow(&self) -> bool {
        self.column.width() < 400.0
    }

    /// Whether the longest note fits its row in the larger font.
    pub(crate) fn has_large_notes(&self) -> bool {
        self.column.width() >= 500.0 || self.note_height >= 72.0 && !self.is_narrow()
    }

    pub(crate) fn note_font_size(&self) -> f32 {
        match (self.content, self.column.width()) {
            (Content::Game, _) if self.has_large_notes() => 15.0,
            (Content::Game, _) => 13.0,
            (_, 480.0..) => 18.0,
            (_, 340.0..) => 15.0,
            _ => 14.0,
        }
    }

    pub(crate) fn has_small_cells(&self) -> bool {
        self.cell < 48.0
    }

    /// Whether the controls share a row that is too short for icons beside their words.
    pub(crate) fn has_compact_controls(&self) -> bool {
        !self.has_two_rows && self.column.width() < 500.0
    }

    pub(crate) fn is_wide(&self) -> bool {
        self.window.x > self.window.y
    }

    /// Whether the window is as low as a browser's on a small phone that is held sideways.
    pub(crate) fn is_low(&self) -> bool {
        self.window.y < 300.0
    }

    /// The board's width and height, in cells.
    pub(crate) fn cells(&self) -> Vec2 {
        Vec2::new(self.rules.width().into(), self.rules.height().into())
    }

    /// Converts logical pixels from the window's top left to the 2D world, whose origin is the
    /// window's centre and whose y is up.
    pub(crate) fn to_world(&self, point: Vec2) -> Vec2 {
        (point - self.scale * self.window / 2.0) * Vec2::new(1.0, -1.0)
    }

    /// Converts a rectangle from the UI's pixels to logical ones.
    pub(crate) fn to_logical(&self, Rect { min, max }: Rect) -> Rect {
        Rect::from_corners(min * self.scale, max * self.scale)
    }

    /// Converts a rectangle from logical pixels to the UI's.
    pub(crate) fn to_ui(&self, Rect { min, max }: Rect) -> Rect {
        Rect::from_corners(min / self.scale, max / self.scale)
    }

    /// Sets the rows' heights and gaps. `roomy` goes from 0 in a small window to 1 in a large one.
    fn size_rows(&mut self, roomy: f32) {
        let length = |tight: f32, loose| tight.lerp(loose, roomy).round();
        self.gap = length(6.0, if self.is_narrow() { 6.0 } else { 8.0 });
        self.above_score = length(6.0, 14.0);
        self.score_height = length(BUTTON, 60.0);
        self.above_status = length(2.0, 8.0);
        self.status_height = length(28.0, 40.0);
        self.note_height = match self.content {
            Content::Game => NOTE,
            _ => LESSON_NOTE,
        };
    }

    /// The height from the top of the column to the bottom of the note.
    fn height_of_rows(&self) -> f32 {
        let score = self.above_score + self.score_height;
        BUTTON + score + self.above_status + self.status_height + self.note_height
    }

    /// Puts the board between the note and the controls.
    fn stacked(mut self, size: Vec2) -> Self {
        let roomy = roominess(size.y, 480.0, 760.0);
        let margin = (8.0 + 8.0 * roomy.min(roominess(size.x, 320.0, 400.0))).round();
        let width = (size.x - 2.0 * margin).min(640.0);
        let left = ((size.x - width) / 2.0).round();
        self.column = Rect::new(left, margin, left + width, size.y - margin);
        self.size_rows(roomy);

        let below_note = (8.0 * roomy).round();
        let top = margin + self.height_of_rows() + below_note;
        let bottom = self.column.max.y - BUTTON - 8_f32.lerp(20.0, roomy).round();
        self.fit_board(Rect::new(margin, top, size.x - margin, bottom));
        // On a tall screen the status and the note move down, to stay close to the board.
        self.above_status += ((self.grid.min.y - top) * 0.7).max(0.0).round();
        let top = margin + self.height_of_rows() + below_note;
        self.fit_frame(Rect::new(margin, top, size.x - margin, bottom));
        self
    }

    /// Puts the board on the left and the column on the right, centred together.
    fn side_by_side(mut self, size: Vec2) -> Self {
        let roomy = roominess(size.y, 320.0, 760.0);
        let margin = 8_f32.lerp(40.0, roomy).round();
        let between = 8_f32.lerp(56.0, roomy).round().max(size.x * 0.02);
        self.has_two_rows = !self.is_low();
        let narrowest = if self.has_two_rows { 262.0 } else { 304.0 };
        let width = (size.x * 0.38).clamp(narrowest, 528.0).round();

        let room = Vec2::new(size.x - width - between, size.y) - 2.0 * margin;
        self.fit_board(Rect::from_corners(Vec2::ZERO, room));
        // A narrow board gets extra width, so that there is room to zoom in on it.
        let enlarged = self.grid.width().max(self.cells().x * BUTTON);
        let board = Vec2::new(room.x.min(enlarged + self.gutter.x), room.y);
        let corner = Vec2::new(margin + (room.x - board.x) / 2.0, margin);
        self.fit_board(Rect::from_corners(corner, corner + board + Vec2::X * 0.01));

        let left = (corner.x + board.x + between).round();
        let has_list = self.content == Content::LessonAndList && room.y >= 480.0;
        let height = if has_list { room.y } else { room.y.min(480.0) };
        let top = ((size.y - height) / 2.0).round();
        self.column = Rect::new(left, top, left + width, top + height);
        self.size_rows(roomy);
        // The status and the note are centred between the score and the controls.
        self.above_status = 0.0;
        self.note_height = 0.0;
        let spare = height - self.height_of_rows() - self.controls_height();
        self.note_height = (spare - 4.0).clamp(NOTE, 80.0).round();
        let spare = spare - self.note_height;
        if has_list {
            self.above_status = self.above_score;
            self.list_height = (spare - 2.0 * self.above_score).floor();
        } else {
            self.above_status = (spare / 2.0).round();
        }
        self.fit_frame(Rect::new(margin, margin, left - between, size.y - margin));
        self
    }

    pub(crate) fn controls_height(&self) -> f32 {
        match self.has_two_rows {
            true => 2.0 * BUTTON + self.gap,
            false => BUTTON,
        }
    }

    fn fit_frame(&mut self, mut area: Rect) {
        area.min.x += self.gutter.x;
        area.max.y -= self.gutter.y;
        self.frame = area.union(self.grid);
    }

    fn fit_board(&mut self, area: Rect) {
        let cells = self.cells();
        let roughly = (area.size() / cells).min_element();
        let gutter = match self.has_gutter.x {
            true => (roughly * 0.7).clamp(14.0, 24.0).round(),
            // Where only the columns are labelled, the labels are what the player goes by.
            false => (roughly * 0.45).clamp(18.0, 36.0).round(),
        };
        self.gutter = Vec2::select(self.has_gutter, Vec2::splat(gutter), Vec2::ZERO);

        let snap = |length: f32| (length / self.pixel).floor() * self.pixel;
        let fit = ((area.size() - self.gutter) / cells).min_element();
        let cell = snap(fit.clamp(4.0, 280.0));
        let size = cells * cell;
        // The grid is centred, unless that would leave too little room for the gutter on its left.
        let spare = area.size() - size;
        let left = (spare.x / 2.0).max(self.gutter.x);
        let inset = Vec2::new(left, (spare.y - self.gutter.y) / 2.0);
        let corner = (area.min + inset).map(snap);
        self.cell = cell;
        self.grid = Rect::from_corners(corner, corner + size);
    }
}

/// Returns where `length` lies between `tight`, which gives 0, and `loose`, which gives 1.
fn roominess(length: f32, tight: f32, loose: f32) -> f32 {
    f32::inverse_lerp(tight, loose, length).clamp(0.0, 1.0)
}
