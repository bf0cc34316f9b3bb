//! The Share and Paste buttons. The platform adds this plugin, since it has the clipboard.

use bevy::prelude::*;

use super::options::{BOARD_PAGE, SETTING};
use crate::game::Board;
use crate::rules::Position;
use crate::ui::{AddButton, AddKey, Caption, Panel, Slot, button, icon_width, icons, key};
use crate::view::{Advice, words};

pub(crate) fn plugin(app: &mut App) {
    let share_button = button(Caption::icon(icons::SHARE, words::SHARE), share);
    let paste_key = key("Ctrl+V", paste).help(words::KEYS_PASTE);
    app.add_message::<ClipboardRequest>()
        .init_resource::<ShareOverride>()
        .add_button(share_button.at(Slot::Share, icon_width()))
        .add_key(key("S Ctrl+C", share).help(words::KEYS_OPTIONS))
        .add_key(paste_key.listed_after("O"))
        .add_systems(OnEnter(BOARD_PAGE), spawn_paste_button);
}

#[derive(Message, Clone)]
pub(crate) enum ClipboardRequest {
    /// Copies a position, as a link or a record. `notice` replaces the usual confirmation.
    Copy {
        position: Position,
        notice: Option<&'static str>,
    },
    /// Copies a link, and shows `notice` to say what kind of link it is.
    CopyLink {
        link: String,
        notice: &'static str,
    },
    Paste,
}

/// Lets an extra that controls the board change what Share does.
#[derive(Resource, Default)]
pub(crate) struct ShareOverride {
    /// This is copied in place of the position.
    pub link: Option<ClipboardRequest>,
    /// This replaces the usual confirmation that a position was copied.
    pub notice: Option<&'static str>,
}

fn spawn_paste_button(mut commands: Commands) {
    let paste = button(words::PASTE, paste).flex(SETTING, 1.0);
    commands.spawn((paste, Slot::Setting));
}

/// Copies the position that is on the screen.
fn share(
    mut commands: Commands,
    board: Res<Board>,
    advice: Res<Advice>,
    instead: Res<ShareOverride>,
) {
    let position = || ClipboardRequest::Copy {
        position: advice.shown(&board).clone(),
        notice: instead.notice,
    };
    commands.write_message(instead.link.clone().unwrap_or_else(position));
    commands.set_state_if_neq(Panel::CLOSED);
}

fn paste(mut commands: Commands) {
    commands.write_message(ClipboardRequest::Paste);
    commands.set_state_if_neq(Panel::CLOSED);
}
