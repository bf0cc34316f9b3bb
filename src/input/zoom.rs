//! The mouse and the keys zoom the board too. Fingers do it in `fingers.rs`.

use bevy::input::mouse::MouseScrollUnit;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::{picking::PickingSystems, prelude::*};

use crate::view::{CursorCell, Panel, Zoom};

/// How much a key, or a notch of the wheel, enlarges the board.
pub(super) const STEP: f32 = 1.3;

pub(super) fn plugin(app: &mut App) {
    let follow = follow_mouse.in_set(PickingSystems::Last);
    app.add_systems(PreUpdate, follow.run_if(resource_exists::<Zoom>));
}

pub(super) fn is_possible(zoom: Option<Res<Zoom>>, panel: Res<State<Panel>>) -> bool {
    *panel == Panel::Closed && zoom.is_some_and(|it| it.is_possible())
}

/// The action of a key, which zooms about the cursor if that is on show.
pub(super) fn by(factor: f32) -> impl Fn(ResMut<Zoom>, CursorCell) {
    move |mut zoom, cursor| zoom.step(factor, cursor.get())
}

/// The wheel zooms about the mouse. The left button plays, so the other two drag.
fn follow_mouse(
    mut inputs: MessageReader<PointerInput>,
    panel: Res<State<Panel>>,
    mut zoom: ResMut<Zoom>,
    mut is_dragging: Local<bool>,
) {
    use PointerButton::{Middle, Secondary};

    for input in inputs.read().filter(|it| it.pointer_id.is_mouse()) {
        let place = input.location.position;
        let is_on_board = *panel == Panel::Closed && zoom.seen().contains(place);
        match input.action {
            PointerAction::Press(Secondary | Middle) => *is_dragging = is_on_board,
            PointerAction::Release(_) => *is_dragging = false,
            PointerAction::Move { delta } if *is_dragging => zoom.follow(place - delta, place, 1.0),
            PointerAction::Scroll { y, unit, .. } if is_on_board => {
                let notches = match unit {
                    MouseScrollUnit::Line => y,
                    MouseScrollUnit::Pixel => y / MouseScrollUnit::SCROLL_UNIT_CONVERSION_FACTOR,
                };
                zoom.follow(place, place, STEP.powf(notches.clamp(-4.0, 4.0)));
            }
            _ => {}
        }
    }
}
