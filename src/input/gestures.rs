//! Filters out presses that should do nothing: right clicks, stray double clicks and first taps.

use std::{fmt::Debug, time::Duration};

use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::{ecs::system::SystemParam, picking::pointer::PointerId, prelude::*};

use super::taps::{Tap, Taps};
use crate::game::{Board, GameSystems};
use crate::rules::Cell;
use crate::view::{BoardCell, FirstTap, HumanTurn, OpenToTries, Zoom};
use crate::{options::UsesTouch, ui::OnPress};

/// A cell of fewer logical pixels than this needs a second tap, since a thumb easily misses it.
const MIN_TAP_SIZE: f32 = 32.0;
/// The two presses of a double click come within this time, and within this many logical pixels.
const DOUBLE_CLICK: (Duration, f32) = (Duration::from_millis(300), 4.0);
/// The same limits for a finger, which is slower than the mouse and less exact.
const DOUBLE_TAP: (Duration, f32) = (Duration::from_millis(400), 20.0);

pub(super) fn plugin(app: &mut App) {
    // A first tap that is waiting to be confirmed is forgotten when the board changes.
    let has_changed = resource_changed::<Board>.or_eager(resource_changed::<OpenToTries>);
    let forget = (|mut tap: ResMut<FirstTap>| tap.0 = None).run_if(has_changed);
    app.init_resource::<RecentPresses>()
        .add_systems(Update, forget.in_set(GameSystems::Outcome));
}

/// A pointer's event that may press a cell or a button.
pub(super) trait Gesture: Debug + Clone + Reflect {
    fn acts_now(event: &Pointer<Self>, taps: &Taps) -> bool;
}

impl Gesture for Press {
    /// A press that may yet become a drag does nothing now. It acts later, as a `Tap`.
    fn acts_now(press: &Pointer<Self>, taps: &Taps) -> bool {
        let may_drag = press.pointer_id.is_touch() || taps.is_down(press.pointer_id);
        press.button == PointerButton::Primary && !may_drag
    }
}

impl Gesture for Tap {
    fn acts_now(_: &Pointer<Self>, _: &Taps) -> bool {
        true
    }
}

#[derive(Resource, Default)]
struct RecentPresses {
    /// The last accepted press, if it was on a cell or a button.
    last: Option<AcceptedPress>,
    /// The cell that was waiting for a second tap when the `last` press came.
    tap: Option<Cell>,
}

struct AcceptedPress {
    time: Duration,
    place: Vec2,
    target: Target,
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Button(Entity),
    /// The cell that the mark would go to. In gravity that is a higher one after each move.
    Cell(Cell),
}

#[derive(SystemParam)]
pub(super) struct PressFilter<'w, 's> {
    time: Res<'w, Time<Real>>,
    human: HumanTurn<'w>,
    zoom: Option<Res<'w, Zoom>>,
    taps: Res<'w, Taps>,
    cells: Query<'w, 's, &'static BoardCell>,
    buttons: Query<'w, 's, (), With<OnPress>>,
    recent: ResMut<'w, RecentPresses>,
    first_tap: ResMut<'w, FirstTap>,
    focus: ResMut<'w, InputFocus>,
    is_focus_visible: ResMut<'w, InputFocusVisible>,
    uses_touch: ResMut<'w, UsesTouch>,
}

impl PressFilter<'_, '_> {
    /// Call this once for each press. An accepted press takes the focus, and hides the focus ring.
    pub(super) fn accepts<G: Gesture>(&mut self, press: &On<Pointer<G>>) -> bool {
        let has_bubbled = press.entity != press.original_event_target();
        if has_bubbled || !G::acts_now(press, &self.taps) || self.is_stray_second_press(press) {
            return false;
        }
        self.focus.set(press.entity, FocusCause::Pressed);
        self.is_focus_visible.0 = false;
        self.uses_touch.0 = press.pointer_id.is_touch();
        self.recent.last = self.target(press.entity).map(|target| AcceptedPress {
            time: self.time.elapsed(),
            place: press.pointer_location.position,
            target,
        });
        self.recent.tap = self.first_tap.0.take();
        true
    }

    /// Returns false for the first tap on a cell that is hard to hit. A second tap confirms it.
    pub(super) fn confirms<G: Gesture>(&mut self, press: &Pointer<G>, cell: Cell) -> bool {
        let is_unsure = press.pointer_id.is_touch() && self.is_hard_to_hit(press.entity);
        let waits =
            is_unsure && self.recent.tap != Some(cell) && self.human.legal_aim(cell).is_some();
        self.first_tap.0 = waits.then_some(cell);
        !waits
    }

    /// A cell is hard to hit if it is small, or if an enlarged board shows only a sliver of it.
    fn is_hard_to_hit(&self, entity: Entity) -> bool {
        let (Some(zoom), Ok(pressed)) = (&self.zoom, self.cells.get(entity)) else {
            return false;
        };
        zoom.cell() < MIN_TAP_SIZE || !zoom.shows(pressed.cell)
    }

    /// The second half of a double click or tap may repeat the first half, as on Undo. It must not
    /// hit anything else, such as the next cell, or the cell under a panel that has just closed.
    fn is_stray_second_press<G: Gesture>(&self, press: &Pointer<G>) -> bool {
        let Some(last) = &self.recent.last else {
            return false;
        };
        let (time, distance) = match press.pointer_id {
            PointerId::Touch(_) => DOUBLE_TAP,
            _ => DOUBLE_CLICK,
        };
        let is_soon = self.time.elapsed() - last.time < time;
        let is_near = press.pointer_location.position.distance(last.place) < distance;
        is_soon && is_near && self.target(press.entity) != Some(last.target)
    }

    fn target(&self, entity: Entity) -> Option<Target> {
        if let Ok(pressed) = self.cells.get(entity) {
            return Some(Target::Cell(self.human.position().aim(pressed.cell)));
        }
        let is_button = self.buttons.contains(entity);
        is_button.then_some(Target::Button(entity))
    }
}
