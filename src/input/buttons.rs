//! Handles a press on anything but a cell. A press on a button runs the button's action.

use bevy::{prelude::*, ui::InteractionDisabled};

use super::gestures::{Gesture, PressFilter};
use super::taps::Tap;
use crate::{ui::OnPress, view::BoardCell};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(press_button::<Press>)
        .add_observer(press_button::<Tap>);
}

fn press_button<G: Gesture>(
    press: On<Pointer<G>>,
    mut commands: Commands,
    mut filter: PressFilter,
    cells: Query<(), With<BoardCell>>,
    buttons: Query<&OnPress, Without<InteractionDisabled>>,
) {
    if !cells.contains(press.entity)
        && filter.accepts(&press)
        && let Ok(action) = buttons.get(press.entity)
    {
        commands.queue(action.clone());
    }
}
