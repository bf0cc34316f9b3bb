//! Tells the presses that a player means from right clicks, double clicks and first taps.

use std::{fmt::Debug, time::Duration};

use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::{ecs::system::SystemParam, prelude::*};

use super::taps::Tap;
use crate::game::{Board, GameSystems};
use crate::rules::Cell;
use crate::view::ui::OnPress;
use crate::view::{BoardView, FirstTap};

/// A smaller cell takes a second tap to confirm, so that a thumb cannot misplay.
const THUMB: f32 = 32.0;
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(300);
const DOUBLE_CLICK_DISTANCE: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    // A tap that waits for its second is about one position only.
    let forget = (|mut tap: ResMut<FirstTap>| tap.0 = None).run_if(resource_changed::<Board>);
    app.init_resource::<RecentPresses>()
        .add_systems(Update, forget.in_set(GameSystems::Outcome));
}

/// A pointer's event that may press a cell or a button.
pub(super) trait Gesture: Debug + Clone + Reflect {
    fn acts(event: &Pointer<Self>) -> bool;
}

impl Gesture for Press {
    fn acts(press: &Pointer<Self>) -> bool {
        press.button == PointerButton::Primary && !press.pointer_id.is_touch()
    }
}

impl Gesture for Tap {
    fn acts(_: &Pointer<Self>) -> bool {
        true
    }
}

#[derive(Resource, Default)]
struct RecentPresses {
    /// The last press, if it was on a button: when, where and on which.
    button: Option<(Duration, Vec2, Entity)>,
    /// The tap that was waiting when the last press came.
    tap: Option<Cell>,
}

#[derive(SystemParam)]
pub(super) struct Gestures<'w, 's> {
    time: Res<'w, Time<Real>>,
    board: Res<'w, Board>,
    view: BoardView<'w, 's>,
    buttons: Query<'w, 's, (), With<OnPress>>,
    recent: ResMut<'w, RecentPresses>,
    first_tap: ResMut<'w, FirstTap>,
    focus: ResMut<'w, InputFocus>,
    is_focus_visible: ResMut<'w, InputFocusVisible>,
}

impl Gestures<'_, '_> {
    /// Ask once for each press. One that is meant takes the focus, and hides its ring.
    pub(super) fn is_meant<G: Gesture>(&mut self, press: &On<Pointer<G>>) -> bool {
        let has_bubbled = press.entity != press.original_event_target();
        let is_meant = !has_bubbled && G::acts(press) && !self.strays(press);
        if is_meant {
            self.focus.set(press.entity, FocusCause::Pressed);
            self.is_focus_visible.0 = false;
            self.recent.tap = self.first_tap.0.take();
        }
        is_meant
    }

    /// False for the first tap on a small cell, which then waits for its second.
    pub(super) fn confirms<G: Gesture>(&mut self, press: &Pointer<G>, cell: Cell) -> bool {
        let is_fiddly = press.pointer_id.is_touch() && self.view.cell_size() < Some(THUMB);
        let waits = is_fiddly && self.recent.tap != Some(cell) && self.board.allows(cell);
        self.first_tap.0 = waits.then_some(cell);
        !waits
    }

    /// The second half of a double click must not hit what the first half uncovered, such as the
    /// cell under a panel's button.
    fn strays<G: Gesture>(&mut self, press: &Pointer<G>) -> bool {
        let (now, here) = (self.time.elapsed(), press.pointer_location.position);
        let strays = self.recent.button.is_some_and(|(then, there, button)| {
            let is_near = here.distance(there) < DOUBLE_CLICK_DISTANCE;
            is_near && now - then < DOUBLE_CLICK_TIME && button != press.entity
        });
        let is_button = !strays && self.buttons.contains(press.entity);
        self.recent.button = is_button.then_some((now, here, press.entity));
        strays
    }
}
