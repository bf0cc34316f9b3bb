//! Share on a desktop: the game record, through the clipboard.

use bevy::{clipboard::Clipboard, prelude::*};

use crate::game::GameSystems;
use crate::platform::launch::{Opened, open_text};
use crate::view::ui::share::ClipboardRequest;
use crate::view::{Notice, words};

pub(super) fn plugin(app: &mut App) {
    let share = share.run_if(resource_exists::<Clipboard>);
    app.add_systems(Update, share.in_set(GameSystems::Input).before(open_text));
}

fn share(
    mut requests: MessageReader<ClipboardRequest>,
    mut clipboard: ResMut<Clipboard>,
    mut notice: ResMut<Notice>,
    mut opened: MessageWriter<Opened>,
) {
    for request in requests.read() {
        match request {
            ClipboardRequest::Copy {
                position,
                notice: said,
            } => {
                let said = said.unwrap_or(words::GAME_COPIED);
                let copied = clipboard.set_text(position.to_string());
                notice.show(copied.map_or(words::NO_CLIPBOARD, |()| said));
            }
            ClipboardRequest::CopyLink { link, notice: said } => {
                notice.show(
                    clipboard
                        .set_text(link)
                        .map_or(words::NO_CLIPBOARD, |()| said),
                );
            }
            // On a desktop the clipboard answers at once.
            ClipboardRequest::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => _ = opened.write(Opened(text)),
                _ => notice.show(words::EMPTY_CLIPBOARD),
            },
        }
    }
}
