//! Bevy's keyboard messages become key presses in the queue.

use std::collections::VecDeque;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::queue::{GatherInput, InputQueue};
use crate::{options::Device, ui::KeyPress};

pub(super) fn plugin(app: &mut App) {
    // A page hands over the keys itself, since they do not all reach the canvas.
    let gather = gather_keys.run_if(|device: Res<Device>| !device.is_browser);
    app.init_resource::<SystemModifiers>()
        .add_systems(PreUpdate, gather.in_set(GatherInput::Keys));
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Modifiers {
    pub command: bool,
    pub shift: bool,
    pub alt: bool,
}

/// The modifiers that the operating system reported for each key that went down in this frame.
/// Where it reports none, they are worked out from the keys that are held.
#[derive(Resource, Default)]
pub(crate) struct SystemModifiers(pub VecDeque<Modifiers>);

fn gather_keys(
    mut inputs: MessageReader<KeyboardInput>,
    mut reported: ResMut<SystemModifiers>,
    mut held: Local<Vec<(KeyCode, Key)>>,
    mut queue: ResMut<InputQueue>,
) {
    // Modifiers are followed in order: one may go down and up again within a frame.
    for input in inputs.read() {
        held.retain(|(code, _)| *code != input.key_code);
        if !input.state.is_pressed() {
            continue;
        }
        let key = &input.logical_key;
        let reported = reported.0.pop_front();
        if matches!(key, Key::Control | Key::Super | Key::Shift | Key::Alt) {
            held.push((input.key_code, key.clone()));
            continue;
        }
        let is_held = |modifier| held.iter().any(|(_, key)| *key == modifier);
        let modifiers = reported.unwrap_or(Modifiers {
            command: is_held(Key::Control) || is_held(Key::Super),
            shift: is_held(Key::Shift),
            alt: is_held(Key::Alt),
        });
        if !modifiers.alt {
            let press = KeyPress {
                key: match key {
                    Key::Character(text) => text.to_string(),
                    named => format!("{named:?}"),
                },
                code: format!("{:?}", input.key_code),
                command: modifiers.command,
                shift: modifiers.shift,
                repeat: input.repeat,
            };
            queue.push_key(press, 0);
        }
    }
}
