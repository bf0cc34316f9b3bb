//! The small picture of a game's board in its row.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::session::Game;
use crate::ui::{ThemeColor, square, square_frame};

/// The picture's side, and the margin round it.
const SIDE: f32 = 48.0;
const MARGIN: f32 = 4.0;

/// Marks the node that gets the `Picture`, once its row is near the view.
#[derive(Component)]
pub(super) struct Thumbnail {
    pub game: Arc<Game>,
    /// Its place in the list.
    pub index: usize,
}

/// The nodes for a thumbnail. It has a visible frame if its game is the one on the board.
pub(super) fn thumbnail(game: Arc<Game>, index: usize, is_on_board: bool) -> impl Bundle {
    let frame = match is_on_board {
        true => ThemeColor::Text,
        false => ThemeColor::Background,
    };
    let image = (Thumbnail { game, index }, square(SIDE, 0.0));
    let image = children![(image, Pickable::IGNORE)];
    let inner = square_frame(SIDE + MARGIN, 6.0);
    let inner = (inner, ThemeColor::Background, Pickable::IGNORE, image);
    let outer = square_frame(SIDE + 2.0 * MARGIN, 8.0);
    (outer, frame, Pickable::IGNORE, children![inner])
}
