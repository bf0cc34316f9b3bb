//! The view's steps within a frame. Each file adds its own systems to one of these sets.

use bevy::{
    camera::CameraUpdateSystems, prelude::*, text::detect_text_needs_rerender, ui::UiSystems,
};

/// The part of [`GameSystems::Present`](crate::game::GameSystems::Present) in which entities are
/// spawned and despawned to match the game.
/// After it, a [`MarkPlaced`](crate::game::MarkPlaced) has its mark entity.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ViewSystems;

/// The steps run in this order: the last three in [`PostUpdate`], and the rest in [`ViewSystems`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ViewStep {
    /// The theme and the layout are chosen.
    Prepare,
    /// A zoomed-in board moves within its frame.
    Zoom,
    /// The cells and the grid are spawned and fitted.
    Board,
    /// The list of games gets its rows.
    List,
    /// Marks and winning lines are updated to match the game.
    Marks,
    /// Highlights, labels, the status and the note are updated to match the game.
    Show,
    /// Each button's conditions are run.
    Buttons,
    /// Buttons and cards get their captions and colours.
    Arrange,
    /// UI nodes, including those of new captions, get their places and sizes from the layout.
    Restyle,
    /// Each `Phrase` gets its text, and new fonts become fallbacks.
    Write,
    /// Everything gets its base colour. Animations apply their poses after this.
    Paint,
    /// Bevy has laid out the UI, and the screen is described for those who cannot see it.
    Describe,
}

pub(super) fn plugin(app: &mut App) {
    use ViewStep::*;

    let steps = (
        Prepare, Zoom, Board, List, Marks, Show, Buttons, Arrange, Restyle,
    )
        .chain();
    let paint = Paint.before(CameraUpdateSystems);
    let write = Write
        .before(Paint)
        .before(UiSystems::Prepare)
        .before(detect_text_needs_rerender);
    app.configure_sets(Update, steps.in_set(ViewSystems))
        .configure_sets(
            PostUpdate,
            (write, paint, Describe.after(UiSystems::PostLayout)),
        );
}
