//! Input from pointers, keys and screen readers. A move starts in `press.rs`.
//!
//! All of it runs in `PreUpdate`, as Bevy's picking does. That is before states change, so a panel
//! opens in the same frame as the press on its button.

mod buttons;
mod cursor;
mod digits;
mod drag;
mod fingers;
mod games;
mod gestures;
pub(crate) mod keyboard;
mod mouse;
mod press;
pub(crate) mod queue;
mod scroll;
mod taps;
mod zoom;

use bevy::prelude::*;

use crate::view::ScreenDescription;

/// Lets people play by mouse, touch, keyboard and screen reader.
pub struct PlayerInputPlugin;

impl Plugin for PlayerInputPlugin {
    fn build(&self, app: &mut App) {
        // The help lists the keys in the order in which they are added.
        app.init_resource::<ScreenDescription>()
            .add_plugins((digits::plugin, games::plugin, cursor::plugin, zoom::plugin))
            .add_plugins((press::plugin, buttons::plugin, gestures::plugin))
            .add_plugins((mouse::plugin, fingers::plugin, drag::plugin, taps::plugin))
            .add_plugins((scroll::plugin, keyboard::plugin, queue::plugin));
        crate::view::require(app);
    }
}
