//! What the parts around the game say to each other: actions, options, focus and advice.
//!
//! Input, the opponent, the view and the platform meet here, so that any one of them can be left
//! out of the app.

mod action;
mod advice;
mod focus;
mod options;

use bevy::{prelude::*, window::RequestRedraw};

pub(crate) use action::{Action, Dimension, Panel};
pub(crate) use advice::{Advice, Notice, Reviewing};
pub(crate) use focus::{Focus, FocusedBy, Hover, Seat};
pub use options::ReducedMotion;
pub(crate) use options::{Device, MotionChoice, Options, ThemeChoice};

use crate::game::GameSystems;

/// The steps within [`GameSystems::Input`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum InputSystems {
    /// The platform hands over what came from outside.
    Gather,
    /// Keys and presses become moves and actions.
    Interpret,
    /// Actions are carried out.
    Act,
}

struct InterfacePlugin;

/// Every plugin that uses this module calls this; the first call adds it.
pub(crate) fn require(app: &mut App) {
    if !app.is_plugin_added::<InterfacePlugin>() {
        app.add_plugins(InterfacePlugin);
    }
}

impl Plugin for InterfacePlugin {
    fn build(&self, app: &mut App) {
        use InputSystems::{Act, Gather, Interpret};

        app.add_message::<Action>()
            .add_message::<RequestRedraw>()
            .init_resource::<Panel>()
            .init_resource::<Advice>()
            .init_resource::<Notice>()
            .init_resource::<Reviewing>()
            .init_resource::<Focus>()
            .init_resource::<Hover>()
            .init_resource::<Options>()
            .init_resource::<Device>()
            .insert_resource(ReducedMotion(false))
            .configure_sets(
                Update,
                (Gather, Interpret, Act).chain().in_set(GameSystems::Input),
            )
            .add_systems(
                Update,
                (
                    advice::clear_notice,
                    action::command_game,
                    action::switch_panel,
                    options::change_options,
                    options::derive_reduced_motion,
                )
                    .chain()
                    .in_set(Act),
            );
    }
}
