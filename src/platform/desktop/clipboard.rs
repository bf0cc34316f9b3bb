//! On a desktop, Share copies the game record to the clipboard, and Paste reads one from it.

use bevy::{clipboard::Clipboard, prelude::*};

use crate::game::GameSystems;
use crate::language::phrase;
use crate::platform::launch::{Opened, open_text};
use crate::ui::Notice;
use crate::view::share::ClipboardRequest;

pub(super) fn plugin(app: &mut App) {
    let share = share.run_if(resource_exists::<Clipboard>);
    app.add_systems(Update, share.in_set(GameSystems::Input).before(open_text));
}

fn share(
    mut requests: MessageReader<ClipboardRequest>,
    mut clipboard: ResMut<Clipboard>,
    mut notices: ResMut<Notice>,
    mut opened: MessageWriter<Opened>,
) {
    for request in requests.read() {
        match request {
            ClipboardRequest::Copy { position, notice } => {
                let copied = clipboard.set_text(position.to_string());
                let notice = notice.clone().unwrap_or(phrase("game-copied"));
                notices.show(copied.map_or(phrase("no-clipboard"), |()| notice));
            }
            ClipboardRequest::CopyLink { link, notice } => {
                let copied = clipboard.set_text(link);
                notices.show(copied.map_or(phrase("no-clipboard"), |()| notice.clone()));
            }
            // On a desktop the clipboard answers at once.
            ClipboardRequest::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => _ = opened.write(Opened(text)),
                _ => notices.show(phrase("empty-clipboard")),
            },
        }
    }
}
