//! Ctrl, Shift and Alt as the system has them. Sticky Keys latches one while no key is held, and
//! Bevy passes on only the keys.

use bevy::{prelude::*, winit::RawWinitWindowEvent};
use winit::event::WindowEvent;

use crate::input::keyboard::{Modifiers, SystemModifiers};
use crate::input::queue::GatherInput;

pub(super) fn plugin(app: &mut App) {
    let has_winit = resource_exists::<Messages<RawWinitWindowEvent>>;
    let report = report_modifiers.run_if(has_winit);
    app.init_resource::<SystemModifiers>()
        .add_systems(PreUpdate, report.in_set(GatherInput::Platform));
}

fn report_modifiers(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut now: Local<Modifiers>,
    mut reported: ResMut<SystemModifiers>,
) {
    reported.0.clear();
    for raw in events.read() {
        match &raw.event {
            WindowEvent::ModifiersChanged(modifiers) => {
                let state = modifiers.state();
                *now = Modifiers {
                    command: state.control_key() || state.super_key(),
                    shift: state.shift_key(),
                    alt: state.alt_key(),
                };
            }
            // These are the events of which Bevy makes a `KeyboardInput`.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } if event.state.is_pressed() => reported.0.push_back(*now),
            _ => {}
        }
    }
}
