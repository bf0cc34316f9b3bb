//! Keys and a screen reader's requests wait here. One is answered in each frame, so that fast
//! typing loses no move to a slow frame.

use std::collections::VecDeque;

use bevy::input_focus::InputFocusSystems;
use bevy::picking::PickingSystems;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::{KeyPress, binding, cursor};

pub(super) fn plugin(app: &mut App) {
    let gather = (GatherInput::Platform, GatherInput::Keys).chain();
    let gather = gather.after(PickingSystems::Last);
    app.init_resource::<InputQueue>()
        .configure_sets(PreUpdate, gather.after(InputFocusSystems::Dispatch))
        .add_systems(PreUpdate, answer_input.after(GatherInput::Keys));
}

/// In `PreUpdate`, where the queue is filled: by the platform, and then from Bevy's keyboard.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GatherInput {
    Platform,
    Keys,
}

pub(crate) enum QueuedInput {
    Key(KeyPress),
    /// Press this cell or button.
    Press(Entity),
    /// Move the focus here.
    Focus(Option<Entity>),
}

#[derive(Resource, Default)]
pub(crate) struct InputQueue(pub VecDeque<QueuedInput>);

impl InputQueue {
    /// A held key must not run on after it is let go, so a repeat waits `behind` so many at most.
    pub(crate) fn push_key(&mut self, press: KeyPress, behind: usize) {
        if !press.repeat || self.0.len() <= behind {
            self.0.push_back(QueuedInput::Key(press));
        }
    }
}

fn answer_input(mut commands: Commands, mut queue: ResMut<InputQueue>) {
    match queue.0.pop_front() {
        Some(QueuedInput::Key(key)) => commands.run_system_cached_with(binding::answer, key),
        Some(QueuedInput::Press(it)) => commands.run_system_cached_with(cursor::press, it),
        Some(QueuedInput::Focus(it)) => commands.run_system_cached_with(cursor::focus_on, it),
        None => return,
    }
    commands.write_message(RequestRedraw);
}
