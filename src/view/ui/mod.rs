//! Bevy UI: the status, the score, the buttons and the panels.
//!
//! To add a button, start at `controls.rs`.

mod areas;
mod button;
mod caption;
pub(crate) mod controls;
mod games;
pub(crate) mod help;
pub(crate) mod icons;
mod note;
mod options;
mod panel;
mod picture;
mod players;
pub(crate) mod result;
mod scroll;
pub(crate) mod share;
pub(super) mod status;
mod theme_buttons;
mod tile;
mod title;
pub(crate) mod your_games;

use bevy::prelude::*;

pub(crate) use areas::{Area, Slot, icon_width, offer_width, put, responsive, set_shown, width};
use button::readout;
pub(crate) use button::{ButtonBundle, OnPress, button, pressable};
pub(crate) use caption::Caption;
use caption::Card;
pub(crate) use icons::icon;
pub use note::NoteText;
pub(crate) use panel::{PanelTitle, choices, heading, open, paragraph, spawn_panel};
pub use players::ScoreCard;
pub(crate) use players::levels;
pub(crate) use scroll::Scroller;
pub(super) use scroll::{ScrollArea, rect_of};
pub use status::StatusText;
pub use tile::Fill;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((areas::plugin, tile::plugin, caption::plugin, button::plugin))
        .add_plugins((status::plugin, title::plugin, note::plugin, result::plugin))
        .add_plugins((controls::plugin, players::plugin, games::plugin))
        .add_plugins((options::plugin, theme_buttons::plugin, help::plugin))
        .add_plugins((scroll::plugin, your_games::plugin));
}
