//! A notice is a one-sentence message, such as why a link did not open. It is shown under the
//! status until the player next does something.

use bevy::prelude::*;

use super::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>()
        .add_message::<PlayerActed>()
        .add_systems(Update, dismiss_notice.in_set(DismissNotice));
}

#[derive(Resource, Debug, Default, PartialEq)]
pub(crate) struct Notice {
    pub text: Option<Phrase>,
    /// Whether it warns of a lasting problem. The code that showed it clears it once that is over.
    pub is_warning: bool,
}

impl Notice {
    pub(crate) fn show(&mut self, text: Phrase) {
        self.text = Some(text);
        self.is_warning = false;
    }
}

/// The player has made a move, pressed a button or a key, or opened a link.
#[derive(Message)]
pub(crate) struct PlayerActed;

/// The system set in which a `PlayerActed` clears the notice.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DismissNotice;

fn dismiss_notice(mut acted: MessageReader<PlayerActed>, mut notice: ResMut<Notice>) {
    // A notice that is new in this frame stays, since the player has not seen it yet.
    if acted.read().count() > 0 && !notice.is_changed() {
        notice.set_if_neq(Notice::default());
    }
}
