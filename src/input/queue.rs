//! Keys and a screen reader's requests wait here. One is answered in each frame, so that fast
//! typing loses no move to a slow frame.

use std::collections::VecDeque;

use bevy::{input_focus::InputFocusSystems, picking::PickingSystems};
use bevy::{prelude::*, window::RequestRedraw};

use super::cursor;
use crate::options::UsesTouch;
use crate::ui::{KeyPress, answer_key};

pub(super) fn plugin(app: &mut App) {
    let gather = (GatherInput::Platform, GatherInput::Keys).chain();
    let gather = gather.after(PickingSystems::Last);
    app.init_resource::<InputQueue>()
        .configure_sets(PreUpdate, gather.after(InputFocusSystems::Dispatch))
        .add_systems(PreUpdate, answer_input.after(GatherInput::Keys));
}

/// The system sets that fill the queue: first from the platform, then from Bevy's keyboard.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GatherInput {
    Platform,
    Keys,
}

pub(crate) enum QueuedInput {
    Key(KeyPress),
    /// A press on this cell or button.
    Press(Entity),
    /// A request to move the focus to this entity, or to clear it.
    Focus(Option<Entity>),
}

#[derive(Resource, Default)]
pub(crate) struct InputQueue(pub VecDeque<QueuedInput>);

impl InputQueue {
    /// Drops a held key's repeat if over `max_waiting` inputs wait, so that it stops when released.
    pub(crate) fn push_key(&mut self, press: KeyPress, max_waiting: usize) {
        if !press.repeat || self.0.len() <= max_waiting {
            self.0.push_back(QueuedInput::Key(press));
        }
    }
}

fn answer_input(mut commands: Commands, mut queue: ResMut<InputQueue>) {
    match queue.0.pop_front() {
        Some(QueuedInput::Key(key)) => {
            commands.insert_resource(UsesTouch(false));
            // A state that the last frame has set is entered first, since a key's conditions read it.
            commands.run_schedule(StateTransition);
            commands.run_system_cached_with(answer_key, key);
        }
        Some(QueuedInput::Press(target)) => commands.run_system_cached_with(cursor::press, target),
        Some(QueuedInput::Focus(to)) => commands.run_system_cached_with(cursor::focus_on, to),
        None => return,
    }
    commands.write_message(RequestRedraw);
}
