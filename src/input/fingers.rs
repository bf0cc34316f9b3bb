//! Decides whether the fingers on the screen are tapping, dragging, pinching or only resting.
//!
//! Every touch is followed in order, so a slow frame cannot turn a flick into a tap.

use std::time::Duration;

use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};
use bevy::{prelude::*, window::PrimaryWindow, window::RequestRedraw};

use super::taps::{TapStep, Taps};
use crate::{ui::Panel, view::Zoom};

/// A resting finger may move this far, in logical pixels. If it goes further, it has slid.
const SLOP: f32 = 16.0;
/// The hand that holds a phone touches this much of the screen's edge.
const EDGE_WIDTH: f32 = 24.0;
/// A finger that stays at the edge for this long is holding the phone.
const GRIP_TIME: Duration = Duration::from_secs(1);
/// A thumb that holds the phone may move this far, in logical pixels, and still be resting.
const GRIP_SLOP: f32 = 48.0;
/// The fingers of one pinch land within this time. A finger that came sooner is resting.
const PINCH_TIME: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_fingers.in_set(TapStep::Fingers));
}

struct Finger {
    id: PointerId,
    landed_at: Duration,
    /// Whether it landed at the edge of the screen, and has stayed there.
    is_at_edge: bool,
    is_gripping: bool,
    is_on_board: bool,
    /// Where it landed or, during a drag, where it was when it last moved the board.
    from: Vec2,
    to: Vec2,
    has_slid: bool,
}

/// One step of a drag or a pinch. `from` and `to` are the midpoint between its fingers.
struct Slide {
    from: Vec2,
    to: Vec2,
    /// The factor by which the distance between the fingers grew.
    spread: f32,
}

fn follow_fingers(
    mut inputs: MessageReader<PointerInput>,
    time: Res<Time<Real>>,
    window: Single<&Window, With<PrimaryWindow>>,
    panel: Res<State<Panel>>,
    mut zoom: Option<ResMut<Zoom>>,
    mut taps: ResMut<Taps>,
    mut fingers: Local<Vec<Finger>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let inside = Rect::from_corners(Vec2::ZERO, window.size()).inflate(-EDGE_WIDTH);
    for input in inputs.read().filter(|input| input.pointer_id.is_touch()) {
        let (id, place) = (input.pointer_id, input.location.position);
        match input.action {
            PointerAction::Press(_) => {
                let is_on_board = |zoom: &Zoom| zoom.visible_grid().contains(place);
                let finger = Finger {
                    id,
                    landed_at: time.elapsed(),
                    is_at_edge: !inside.contains(place),
                    is_gripping: false,
                    is_on_board: zoom.as_deref().is_some_and(is_on_board),
                    from: place,
                    to: place,
                    has_slid: false,
                };
                fingers.retain(|finger| finger.id != id);
                if land(&finger, &mut fingers, &mut taps) {
                    taps.begin(id, input.location.clone());
                }
                fingers.push(finger);
            }
            PointerAction::Move { .. } | PointerAction::Release(_) => {
                if let Some(Slide { from, to, spread }) = slide(id, place, inside, &mut fingers) {
                    taps.abandon(|_| true);
                    let holds_board = fingers.len() > 1 || fingers[0].is_on_board;
                    if let Some(zoom) = &mut zoom
                        && holds_board
                        && *panel == Panel::CLOSED
                    {
                        zoom.follow(from, to, spread);
                    }
                }
            }
            PointerAction::Cancel => taps.abandon(|pointer| pointer == id),
            PointerAction::Scroll { .. } => {}
        }
        if let PointerAction::Release(_) | PointerAction::Cancel = input.action {
            fingers.retain(|finger| finger.id != id);
            taps.finish(id);
        }
    }

    // Only a finger that is still down can be a grip, since a slow frame makes any tap look long.
    for finger in &mut *fingers {
        if finger.is_at_edge && !finger.is_gripping {
            finger.is_gripping = time.elapsed() - finger.landed_at > GRIP_TIME;
            taps.abandon(|pointer| pointer == finger.id && finger.is_gripping);
            redraw.write(RequestRedraw);
        }
    }
}

/// Returns whether a finger that has just landed may tap. At most one may, and none in a pinch.
fn land(new: &Finger, others: &mut [Finger], taps: &mut Taps) -> bool {
    // A thumb that has shifted its grip is at rest again.
    for other in others.iter_mut() {
        other.from = other.to;
        other.has_slid &= !other.is_at_edge;
    }
    let is_old = |other: &Finger| new.landed_at - other.landed_at > PINCH_TIME;
    let is_resting = |other: &Finger| (other.is_at_edge || is_old(other)) && !other.has_slid;
    let is_alone = others.iter().all(is_resting);
    if is_alone || !new.is_at_edge {
        taps.abandon(|_| true);
    }
    is_alone
}

/// Moves a finger to `place`. Returns `None` until the fingers have begun to drag or pinch.
fn slide(id: PointerId, place: Vec2, inside: Rect, fingers: &mut [Finger]) -> Option<Slide> {
    let finger = fingers.iter_mut().find(|finger| finger.id == id)?;
    finger.to = place;
    let limit = if finger.is_gripping { GRIP_SLOP } else { SLOP };
    finger.has_slid |= finger.from.distance(place) > limit;
    finger.is_at_edge &= !(finger.has_slid && inside.contains(place));

    let is_in_gesture = |finger: &&mut Finger| finger.has_slid || !finger.is_at_edge;
    let gesture = Vec::from_iter(fingers.iter_mut().filter(is_in_gesture));
    let first = gesture.first()?;
    let second = gesture.get(1).unwrap_or(first);
    let from = first.from.midpoint(second.from);
    let to = first.to.midpoint(second.to);
    let old_gap = first.from.distance(second.from).max(SLOP);
    let new_gap = first.to.distance(second.to).max(SLOP);
    if (new_gap - old_gap).abs() <= SLOP && !gesture.iter().any(|finger| finger.has_slid) {
        return None;
    }
    for finger in gesture {
        finger.from = finger.to;
        finger.has_slid = true;
    }
    let spread = new_gap / old_gap;
    Some(Slide { from, to, spread })
}
