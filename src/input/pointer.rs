//! The mouse and fingers, through Bevy's picking. A move starts here.

use std::{collections::VecDeque, time::Duration};

use bevy::{
    ecs::{message::MessageCursor, system::SystemParam},
    picking::{
        hover::HoverMap,
        pointer::{PointerAction, PointerId, PointerInput, PointerPress},
    },
    prelude::*,
    window::RequestRedraw,
};

use crate::{
    game::{Board, MoveEvent},
    interface::{Action, Focus, FocusedBy, Hover, Seat},
    view::{BoardCell, BoardView, Control},
};

/// A smaller cell takes a second tap to confirm, so that a thumb cannot misplay.
const THUMB: f32 = 32.0;
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(300);
const DOUBLE_CLICK_DISTANCE: f32 = 4.0;

/// It acts on the press: Bevy's `Click` is lost when the pointer moves and clicks in one frame.
pub(super) fn press(
    press: On<Pointer<Press>>,
    mut filter: PressFilter,
    targets: Query<AnyOf<(&BoardCell, &Control)>>,
    (seat, board, view): (Seat, Res<Board>, BoardView),
    mut focus: ResMut<Focus>,
    mut moves: MessageWriter<MoveEvent>,
    mut actions: MessageWriter<Action>,
) {
    if !filter.is_meant(&press) {
        return;
    }
    let entity = Some(press.entity);
    let tapped = Focus {
        entity,
        by: FocusedBy::Tap,
    };
    let confirms = *focus == tapped;
    *focus = Focus {
        entity,
        by: FocusedBy::Pointer,
    };

    match (targets.get(press.entity), seat.mark()) {
        (Ok((Some(&BoardCell { cell }), _)), Some(mark)) => {
            let is_fiddly = press.pointer_id.is_touch() && view.cell_size() < Some(THUMB);
            if is_fiddly && !confirms && board.get(cell).is_none() {
                *focus = tapped;
            } else {
                moves.write(MoveEvent { cell, mark });
            }
        }
        (Ok((_, Some(control))), _) if control.is_enabled => _ = actions.write(control.action),
        _ => {}
    }
}

/// Tells the presses that a player means from the rest.
#[derive(SystemParam)]
pub(super) struct PressFilter<'w, 's> {
    time: Res<'w, Time<Real>>,
    pointers: Query<'w, 's, (&'static PointerId, &'static PointerPress)>,
    controls: Query<'w, 's, &'static Control>,
    first_finger: Local<'s, Option<PointerId>>,
    /// The last press, if it was on a button: when, where and for what.
    last_button: Local<'s, Option<(Duration, Vec2, Action)>>,
}

impl PressFilter<'_, '_> {
    fn is_meant(&mut self, press: &On<Pointer<Press>>) -> bool {
        let has_bubbled = press.entity != press.original_event_target();
        let is_primary = press.button == PointerButton::Primary;
        !has_bubbled
            && is_primary
            && !self.is_second_finger(press.pointer_id)
            && !self.strays(press)
    }

    fn is_second_finger(&mut self, pointer: PointerId) -> bool {
        if !pointer.is_touch() {
            return false;
        }
        let first = self.first_finger.filter(|&first| first != pointer);
        let is_second = self
            .pointers
            .iter()
            .any(|(&id, state)| Some(id) == first && state.is_primary_pressed());
        if !is_second {
            *self.first_finger = Some(pointer);
        }
        is_second
    }

    /// The second half of a double click must not hit what the first half uncovered, such as the
    /// cell under a panel's button.
    fn strays(&mut self, press: &Pointer<Press>) -> bool {
        let (now, here) = (self.time.elapsed(), press.pointer_location.position);
        let action = self
            .controls
            .get(press.entity)
            .ok()
            .map(|control| control.action);
        let strays = self.last_button.is_some_and(|(then, there, pressed)| {
            let is_double =
                now - then < DOUBLE_CLICK_TIME && here.distance(there) < DOUBLE_CLICK_DISTANCE;
            is_double && action != Some(pressed)
        });
        *self.last_button = action.filter(|_| !strays).map(|action| (now, here, action));
        strays
    }
}

/// Picking looks only at where the mouse is at the end of a frame. So whatever the mouse does after
/// a press waits for the next frame, or a slow frame would put the mark in the wrong cell.
pub(super) fn pace_clicks(
    mut inputs: ResMut<Messages<PointerInput>>,
    mut unread: Local<MessageCursor<PointerInput>>,
    mut waiting: Local<VecDeque<PointerInput>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let is_press = |input: &PointerInput| matches!(input.action, PointerAction::Press(_));
    let (mouse, others): (Vec<_>, Vec<_>) = unread
        .read(&inputs)
        .cloned()
        .partition(|input| input.pointer_id.is_mouse());
    if waiting.is_empty() && !mouse.iter().rev().skip(1).any(is_press) {
        return;
    }
    waiting.extend(mouse);
    let due = waiting
        .iter()
        .position(is_press)
        .map_or(waiting.len(), |press| press + 1);
    inputs.clear();
    inputs.write_batch(waiting.drain(..due).chain(others));
    unread.clear(&inputs);
    redraw.write(RequestRedraw);
}

pub(super) fn track_hover(
    mut inputs: MessageReader<PointerInput>,
    mut departures: MessageReader<CursorLeft>,
    mut mouse_is_here: Local<bool>,
    hits: Res<HoverMap>,
    mut hover: ResMut<Hover>,
) {
    if let Some(input) = inputs.read().last() {
        *mouse_is_here = input.pointer_id.is_mouse();
    }
    if departures.read().count() > 0 {
        *mouse_is_here = false;
    }
    let under_mouse = hits
        .get(&PointerId::Mouse)
        .and_then(|hits| hits.keys().next().copied());
    hover.set_if_neq(Hover(under_mouse.filter(|_| *mouse_is_here)));
}
