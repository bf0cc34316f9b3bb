//! The mouse can drag an enlarged board, so a click there plays only when the button is released.

use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};
use bevy::prelude::*;

use super::taps::{TapStep, Taps};
use crate::{ui::Panel, view::Zoom};

/// A click may move this far, in logical pixels, before it becomes a drag.
const DEAD_ZONE: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    let drag = drag_board.run_if(resource_exists::<Zoom>);
    app.add_systems(PreUpdate, drag.in_set(TapStep::Mouse));
}

/// `held_at` is where a button went down or, during a drag, where the mouse last moved the board.
fn drag_board(
    mut inputs: MessageReader<PointerInput>,
    panel: Res<State<Panel>>,
    mut zoom: ResMut<Zoom>,
    mut taps: ResMut<Taps>,
    mut held_at: Local<Option<Vec2>>,
) {
    let is_uncovered = *panel == Panel::CLOSED;
    for input in inputs.read().filter(|input| input.pointer_id.is_mouse()) {
        let place = input.location.position;
        match (input.action, *held_at) {
            (PointerAction::Press(button), _) => {
                taps.abandon(|pointer| pointer.is_mouse());
                let is_on_board =
                    is_uncovered && zoom.is_zoomed_in() && zoom.visible_grid().contains(place);
                *held_at = is_on_board.then_some(place);
                if is_on_board && button == PointerButton::Primary {
                    taps.begin(PointerId::Mouse, input.location.clone());
                }
            }
            (PointerAction::Move { .. }, Some(from)) if is_uncovered => {
                let is_click = taps.is_down(PointerId::Mouse) && from.distance(place) <= DEAD_ZONE;
                if !is_click {
                    taps.abandon(|pointer| pointer.is_mouse());
                    zoom.follow(from, place, 1.0);
                    *held_at = Some(place);
                }
            }
            (PointerAction::Release(_), _) => {
                taps.finish(PointerId::Mouse);
                *held_at = None;
            }
            _ => {}
        }
    }
}
