//! What fingers mean: a tap, a drag, a pinch, or nothing.
//!
//! Every touch is followed in order, so a slow frame cannot turn a flick into a tap.

use std::time::Duration;

use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};
use bevy::{prelude::*, window::PrimaryWindow};

use super::taps::{AimTaps, Taps};
use crate::view::{Panel, Zoom};

/// A finger that goes further than this, in logical pixels, has slid.
const SLOP: f32 = 16.0;
/// The hand that holds a phone touches this much of the screen's edge.
const EDGE: f32 = 24.0;
/// The fingers of one pinch land within this time. A finger that came sooner is resting.
const TOGETHER: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_fingers.before(AimTaps));
}

struct Finger {
    id: PointerId,
    landed: Duration,
    is_at_edge: bool,
    is_on_board: bool,
    /// Where it landed or, once the board follows it, where the board has followed it to.
    from: Vec2,
    to: Vec2,
    has_slid: bool,
}

impl Finger {
    fn is_part_of_gesture(&self) -> bool {
        self.has_slid || !self.is_at_edge
    }
}

fn follow_fingers(
    mut inputs: MessageReader<PointerInput>,
    time: Res<Time<Real>>,
    window: Single<&Window, With<PrimaryWindow>>,
    panel: Res<State<Panel>>,
    mut zoom: Option<ResMut<Zoom>>,
    mut taps: ResMut<Taps>,
    mut fingers: Local<Vec<Finger>>,
) {
    let inside = Rect::from_corners(Vec2::ZERO, window.size()).inflate(-EDGE);
    for input in inputs.read().filter(|it| it.pointer_id.is_touch()) {
        let (id, place) = (input.pointer_id, input.location.position);
        match input.action {
            PointerAction::Press(_) => {
                let finger = Finger {
                    id,
                    landed: time.elapsed(),
                    is_at_edge: !inside.contains(place),
                    is_on_board: zoom.as_ref().is_some_and(|it| it.seen().contains(place)),
                    from: place,
                    to: place,
                    has_slid: false,
                };
                fingers.retain(|it| it.id != id);
                if land(&finger, &mut fingers, &mut taps) {
                    taps.begin(id, input.location.clone());
                }
                fingers.push(finger);
            }
            PointerAction::Move { .. } | PointerAction::Release(_) => {
                if let Some((from, to, spread)) = slide(id, place, &mut fingers) {
                    taps.abandon(|_| true);
                    let has_grip = fingers.len() > 1 || fingers[0].is_on_board;
                    if let Some(zoom) = &mut zoom
                        && has_grip
                        && *panel == Panel::Closed
                    {
                        zoom.follow(from, to, spread);
                    }
                }
            }
            PointerAction::Cancel => taps.abandon(|it| it == id),
            PointerAction::Scroll { .. } => {}
        }
        if let PointerAction::Release(_) | PointerAction::Cancel = input.action {
            fingers.retain(|it| it.id != id);
            taps.finish(id);
        }
    }
}

/// Whether a new finger may tap. Of those that are down, one at most can, and none in a pinch.
fn land(new: &Finger, others: &mut [Finger], taps: &mut Taps) -> bool {
    let is_resting = |it: &Finger| it.is_at_edge || new.landed - it.landed > TOGETHER;
    let is_alone = others.iter().all(is_resting);
    if is_alone || !new.is_at_edge {
        taps.abandon(|_| true);
    }
    // A thumb that has shifted its grip is at rest again.
    for other in others {
        (other.from, other.has_slid) = (other.to, false);
    }
    is_alone
}

/// Once a finger has slid, gives how the gesture's middle moved, and how its fingers spread.
fn slide(id: PointerId, place: Vec2, fingers: &mut [Finger]) -> Option<(Vec2, Vec2, f32)> {
    let finger = fingers.iter_mut().find(|it| it.id == id)?;
    finger.to = place;
    finger.has_slid |= finger.from.distance(place) > SLOP;
    if !finger.is_part_of_gesture() || !fingers.iter().any(|it| it.has_slid) {
        return None;
    }
    let moving = fingers.iter_mut().filter(|it| it.is_part_of_gesture());
    let mut steps = moving.map(|it| (std::mem::replace(&mut it.from, it.to), it.to));
    let first = steps.next()?;
    let second = steps.next().unwrap_or(first);
    steps.for_each(drop);
    let apart = |a: Vec2, b| a.distance(b).max(SLOP);
    let spread = apart(first.1, second.1) / apart(first.0, second.0);
    Some((
        first.0.midpoint(second.0),
        first.1.midpoint(second.1),
        spread,
    ))
}
