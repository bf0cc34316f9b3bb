//! The wheel, a finger and the bar scroll a panel's list. A flick goes on by itself for a while.

use bevy::input::mouse::MouseScrollUnit;
use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};
use bevy::{prelude::*, window::RequestRedraw};

use super::taps::{TapStep, Taps};
use crate::ui::Scroller;

/// How far a notch of the wheel scrolls, in the UI's pixels.
const NOTCH: f32 = 74.0;
/// The scroll bar can be grabbed from this far inside the list's edge, and twice as far outside.
const BAR_REACH: f32 = 5.0;
/// A flick loses two thirds of its speed in this many seconds.
const GLIDE_SECONDS: f32 = 0.35;
/// Below this speed, in pixels a second, a flick has stopped.
const SLOWEST: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, scroll.in_set(TapStep::Scroll));
}

/// A pointer that holds the list or its bar.
struct Grip {
    pointer: PointerId,
    is_on_bar: bool,
    last_y: f32,
}

/// A `Local` keeps its value from one frame to the next. `speed` is in pixels a second.
fn scroll(
    mut inputs: MessageReader<PointerInput>,
    time: Res<Time<Real>>,
    scroller: Option<Scroller>,
    ui_scale: If<Res<UiScale>>,
    mut taps: ResMut<Taps>,
    mut grip: Local<Option<Grip>>,
    mut speed: Local<f32>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(mut scroller) = scroller else {
        inputs.clear();
        *grip = None;
        *speed = 0.0;
        return;
    };
    let (area, before) = (scroller.rect(), scroller.offset());
    let was_dragging = grip.is_some();
    let mut dragged = 0.0;
    for input in inputs.read() {
        let pointer = input.pointer_id;
        let place = input.location.position / ui_scale.0.0;
        let own_grip = grip.as_mut().filter(|grip| grip.pointer == pointer);
        match (input.action, own_grip) {
            (PointerAction::Scroll { y, unit, .. }, _) => {
                let step = match unit {
                    MouseScrollUnit::Line => NOTCH,
                    MouseScrollUnit::Pixel => 1.0 / scroller.scale_factor(),
                };
                scroller.scroll_by(-y * step);
                *speed = 0.0;
            }
            (PointerAction::Press(PointerButton::Primary), _) => {
                // A finger that stops a flick does not mean to open the game that it lands on.
                if std::mem::take(&mut *speed) != 0.0 {
                    taps.cancel(pointer);
                }
                *grip = grab(pointer, place, area).or(grip.take());
            }
            (PointerAction::Move { .. }, Some(grip)) => {
                let moved = place.y - std::mem::replace(&mut grip.last_y, place.y);
                if grip.is_on_bar {
                    let (thumb, travel) = scroller.thumb();
                    let share = (place.y - area.min.y - thumb / 2.0) / travel.max(1.0);
                    scroller.scroll_to(share * scroller.greatest_offset());
                } else {
                    scroller.scroll_by(-moved);
                    dragged -= moved;
                }
            }
            (PointerAction::Release(_) | PointerAction::Cancel, Some(_)) => *grip = None,
            _ => {}
        }
    }

    let seconds = time.delta_secs().max(0.001);
    if grip.is_some() || was_dragging {
        // The speed is that of the last few frames, so a finger that has paused does not flick.
        let weight = (seconds / 0.05).min(1.0);
        *speed = speed.lerp(dragged / seconds, weight);
    } else if scroller.scroll_by(*speed * seconds.min(0.1)) {
        *speed *= (-seconds / GLIDE_SECONDS).exp();
    } else {
        *speed = 0.0;
    }
    if speed.abs() < SLOWEST {
        *speed = 0.0;
    }
    if scroller.offset() != before || *speed != 0.0 {
        redraw.write(RequestRedraw);
    }
}

/// Any pointer can hold the bar. Only a finger can hold the list, where the mouse presses buttons.
fn grab(pointer: PointerId, place: Vec2, area: Rect) -> Option<Grip> {
    let left = area.max.x - BAR_REACH;
    let right = area.max.x + 2.0 * BAR_REACH;
    let bar = Rect::new(left, area.min.y, right, area.max.y);
    let is_on_bar = bar.contains(place);
    let is_on_list = pointer.is_touch() && area.contains(place);
    (is_on_bar || is_on_list).then_some(Grip {
        pointer,
        is_on_bar,
        last_y: place.y,
    })
}
