//! Reads the state of Ctrl, Shift and Alt from the operating system. Bevy reports only which keys
//! are held, but Sticky Keys keeps a modifier active after its key is released.

use bevy::{prelude::*, winit::RawWinitWindowEvent};
use winit::event::WindowEvent;

use crate::input::{keyboard::Modifiers, keyboard::SystemModifiers, queue::GatherInput};

pub(super) fn plugin(app: &mut App) {
    let has_winit = resource_exists::<Messages<RawWinitWindowEvent>>;
    let report = report_modifiers.run_if(has_winit);
    app.init_resource::<SystemModifiers>()
        .add_systems(PreUpdate, report.in_set(GatherInput::Platform));
}

fn report_modifiers(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut current: Local<Modifiers>,
    mut reported: ResMut<SystemModifiers>,
) {
    reported.0.clear();
    for raw in events.read() {
        match &raw.event {
            WindowEvent::ModifiersChanged(modifiers) => {
                let state = modifiers.state();
                *current = Modifiers {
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
            } if event.state.is_pressed() => reported.0.push_back(*current),
            _ => {}
        }
    }
}
