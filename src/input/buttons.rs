//! A press on anything but a cell. On a button, it runs the button's action.

use bevy::{prelude::*, ui::InteractionDisabled};

use super::gestures::Gestures;
use crate::{view::BoardCell, view::ui::OnPress};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(press_button);
}

fn press_button(
    press: On<Pointer<Press>>,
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
