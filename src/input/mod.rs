//! Pointers and keys become `MoveEvent`s and actions. Nothing else knows about either.

mod focus;
mod keyboard;
mod pointer;

use std::collections::VecDeque;

use bevy::{picking::PickingSystems, prelude::*};

pub(crate) use keyboard::KeyPress;

use crate::{
    interface::{self, InputSystems},
    view::{Outline, ViewSystems},
};

/// Lets people play by mouse, touch, keyboard and screen reader.
pub struct PlayerInputPlugin;

/// What comes from the keyboard or a screen reader.
#[derive(Clone, Debug)]
pub(crate) enum Stroke {
    Key(KeyPress),
    /// Press this cell or button.
    Press(Entity),
    /// Move the focus here.
    Focus(Option<Entity>),
}

/// One is taken in each frame, so that fast typing loses no move to a slow frame.
#[derive(Resource, Default)]
pub(crate) struct Strokes(pub VecDeque<Stroke>);

#[derive(Clone, Copy, Default)]
pub(crate) struct Modifiers {
    pub command: bool,
    pub shift: bool,
    pub alt: bool,
}

/// The system's own word on the modifiers, for each key that went down in this frame. Where the
/// platform gives none, the keys that are held decide.
#[derive(Resource, Default)]
pub(crate) struct SystemModifiers(pub VecDeque<Modifiers>);

impl Plugin for PlayerInputPlugin {
    fn build(&self, app: &mut App) {
        interface::require(app);
        app.init_resource::<Strokes>()
            .init_resource::<SystemModifiers>()
            .init_resource::<Outline>()
            .add_observer(pointer::press)
            .add_systems(
                First,
                pointer::pace_clicks.in_set(PickingSystems::PostInput),
            )
            .add_systems(
                Update,
                (
                    keyboard::gather_keys.in_set(InputSystems::Gather),
                    (pointer::track_hover, keyboard::take_stroke).in_set(InputSystems::Interpret),
                    focus::drop_stale_tap
                        .after(crate::game::GameSystems::Outcome)
                        .before(ViewSystems),
                ),
            )
            .add_systems(
                Last,
                focus::keep_focus_on_screen.run_if(resource_changed::<Outline>),
            );
    }
}
