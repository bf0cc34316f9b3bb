//! The Share and Paste buttons. The platform adds this plugin, since it has the clipboard.

use bevy::prelude::*;

use super::{Area, Caption, Slot, button, icon_width, icons, options::SETTING};
use crate::game::{Board, History};
use crate::rules::Position;
use crate::view::{Advice, Panel, words};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<ClipboardRequest>()
        .init_resource::<SharedInstead>()
        .add_systems(Startup, spawn_share_button)
        .add_systems(OnEnter(Panel::BoardPage), spawn_paste_button);
}

#[derive(Message, Clone)]
pub(crate) enum ClipboardRequest {
    /// A position, as a link or a record. `notice` replaces the usual sentence about it.
    Copy {
        position: Position,
        notice: Option<&'static str>,
    },
    /// A link, and the sentence that says what kind it is.
    CopyLink {
        link: String,
        notice: &'static str,
    },
    Paste,
}

/// A link that Share copies in place of the position.
#[derive(Resource, Default)]
pub(crate) struct SharedInstead(pub Option<ClipboardRequest>);

fn spawn_share_button(mut commands: Commands) {
    let share = button(Caption::icon(icons::SHARE, words::SHARE), share);
    commands.spawn((share, Slot(Area::TopBar, 70), icon_width()));
}

fn spawn_paste_button(mut commands: Commands) {
    let paste = button(words::PASTE, paste).flex(SETTING, 1.0);
    commands.spawn((paste, Slot(Area::Rules, 0)));
}

/// Copies the position that is on the screen.
pub(crate) fn share(
    mut commands: Commands,
    board: Res<Board>,
    history: Res<History>,
    advice: Res<Advice>,
    instead: Res<SharedInstead>,
) {
    let position = || ClipboardRequest::Copy {
        position: advice.shown(&board).clone(),
        notice: history.control().map(|_| words::POSITION_COPIED),
    };
    commands.write_message(instead.0.clone().unwrap_or_else(position));
    commands.set_state_if_neq(Panel::Closed);
}

pub(crate) fn paste(mut commands: Commands) {
    commands.write_message(ClipboardRequest::Paste);
    commands.set_state_if_neq(Panel::Closed);
}
