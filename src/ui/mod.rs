//! Widgets: buttons, panels, notices, keys, and the rows that hold them. Nothing here knows what a
//! button does or what a panel is about. `view/` and the extras build their screens from these.

mod button;
mod callback;
mod caption;
mod conditions;
mod fonts;
pub(crate) mod icons;
mod key_press;
mod keys;
mod layout;
mod nodes;
mod notice;
mod paint;
mod panel;
mod rows;
mod scroll;
mod steps;
mod text;
mod theme;
mod tile;

use bevy::{prelude::*, state::state::FreelyMutableState};

pub(crate) use crate::language::{Phrase, Words, phrase};
pub use {button::*, panel::*, steps::*, theme::*, tile::*};
pub(crate) use {callback::*, caption::*, conditions::*, icons::icon, key_press::*, keys::*};
pub(crate) use {layout::*, nodes::*, notice::*, paint::*, rows::*, scroll::*, text::*};

/// Adds the state that input and the extras write. Even an app that draws nothing needs it.
pub(crate) fn state_plugin(app: &mut App) {
    app.init_state::<Panel>()
        .init_resource::<KeyTable>()
        .init_resource::<Touched>()
        .add_plugins(notice::plugin);
}

/// Adds the systems that lay the widgets out and draw them. The buttons depend on the state `S`.
pub(crate) fn drawing_plugin<S: FreelyMutableState>(app: &mut App) {
    app.init_resource::<Layout>()
        .add_plugins((steps::plugin, fonts::plugin, text::plugin, paint::plugin))
        .add_plugins((rows::plugin, tile::plugin, caption::plugin, scroll::plugin))
        .add_plugins((button::plugin, panel::plugin, conditions::plugin::<S>));
}
