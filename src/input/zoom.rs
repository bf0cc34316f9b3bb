//! Zooms the board by the wheel, a trackpad or the keys. `fingers.rs` handles touch screens.

use bevy::input::{gestures::PinchGesture, mouse::MouseScrollUnit};
use bevy::picking::pointer::{PointerAction, PointerId, PointerInput, PointerLocation};
use bevy::{picking::PickingSystems, prelude::*, window::PrimaryWindow};

use crate::language::phrase;
use crate::ui::{AddKey, Panel, key};
use crate::view::{CursorCell, Zoom};

/// How much a key, or a notch of the wheel, enlarges the board.
const STEP: f32 = 1.3;
/// This many logical pixels on a trackpad count as one notch.
const NOTCH: f32 = 100.0;

pub(super) fn plugin(app: &mut App) {
    let follow = (follow_scrolls, follow_pinches).chain();
    let follow = follow.run_if(resource_exists::<Zoom>);
    app.add_systems(PreUpdate, follow.in_set(PickingSystems::Last));
    // The keys zoom about the cursor, if that is shown.
    for (names, factor) in [("+ =", STEP), ("-", 1.0 / STEP), ("0", 0.0)] {
        let step =
            move |mut zoom: ResMut<Zoom>, cursor: CursorCell| zoom.step(factor, cursor.get());
        let step = key(names, step).help(phrase("keys-zoom"));
        app.add_key(step.enabled_if(can_zoom).repeats().keeps_notice());
    }
}

fn can_zoom(zoom: Option<Res<Zoom>>, panel: Res<State<Panel>>) -> bool {
    *panel == Panel::CLOSED && zoom.is_some_and(|zoom| zoom.is_possible())
}

/// A wheel scrolls by lines, and zooms about the mouse. Two fingers on a trackpad scroll by pixels,
/// and move the board. With Ctrl or Cmd they zoom, since only macOS reports a trackpad's pinch.
fn follow_scrolls(
    mut inputs: MessageReader<PointerInput>,
    keys: Res<ButtonInput<KeyCode>>,
    window: Single<&Window, With<PrimaryWindow>>,
    panel: Res<State<Panel>>,
    mut zoom: ResMut<Zoom>,
) {
    use KeyCode::{ControlLeft, ControlRight, SuperLeft, SuperRight};

    let is_command_held = keys.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight]);
    for input in inputs.read() {
        let place = input.location.position;
        if let PointerAction::Scroll { x, y, unit, .. } = input.action
            && is_on_board(place, &zoom, &panel)
        {
            let pixels = Vec2::new(x, y) / window.scale_factor();
            let (shift, notches) = match unit {
                MouseScrollUnit::Line => (Vec2::ZERO, y),
                MouseScrollUnit::Pixel if is_command_held => (Vec2::ZERO, pixels.y / NOTCH),
                MouseScrollUnit::Pixel => (pixels, 0.0),
            };
            zoom.follow(place, place + shift, STEP.powf(notches.clamp(-4.0, 4.0)));
        }
    }
}

/// A pinch on a trackpad has no place of its own, so it zooms about the mouse.
fn follow_pinches(
    mut pinches: MessageReader<PinchGesture>,
    pointers: Query<(&PointerId, &PointerLocation)>,
    panel: Res<State<Panel>>,
    mut zoom: ResMut<Zoom>,
) {
    let mouse = pointers.iter().find(|(id, _)| id.is_mouse());
    let place = mouse.and_then(|(_, mouse)| Some(mouse.location()?.position));
    for PinchGesture(growth) in pinches.read() {
        if let Some(place) = place
            && is_on_board(place, &zoom, &panel)
        {
            zoom.follow(place, place, 1.0 + growth);
        }
    }
}

fn is_on_board(place: Vec2, zoom: &Zoom, panel: &Panel) -> bool {
    *panel == Panel::CLOSED && zoom.visible_grid().contains(place)
}
