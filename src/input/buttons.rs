//! A press on anything but a cell. On a button, it runs the button's action.

use bevy::{prelude::*, ui::InteractionDisabled};

use super::gestures::{Gesture, Gestures};
use super::taps::Tap;
use crate::{view::BoardCell, view::ui::OnPress};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(press_button::<Press>)
        .add_observer(press_button::<Tap>);
}

fn press_button<G: Gesture>(
    press: On<Pointer<G>>,
    mut commands: Commands,
    mut gestures: Gestures,
    cells: Query<(), With<BoardCell>>,
    buttons: Query<&OnPress, Without<InteractionDisabled>>,
) {
    if !cells.contains(press.entity)
        && gestures.is_meant(&press)
        && let Ok(action) = buttons.get(press.entity)
    {
        commands.queue(action.clone());
    }
}
