//! Games as files: one that is dropped on the game is opened, and the Sharing page saves one.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod host;

use std::path::PathBuf;

use bevy::prelude::*;
use chrono::{Datelike, Local};

use crate::view::{options::SHARING_PAGE, share::spawn_sharing_page};
use crate::{game::Board, platform::Opened, ui::*};

/// The folder into which a desktop saves a game as a file. Without this resource, that is the
/// player's folder for downloads. A browser chooses for itself.
#[derive(Resource, Clone, Debug)]
pub struct DownloadFolder(pub PathBuf);

/// A file has at most this many bytes read. Even as UTF-16, that is more than any record may have.
const MOST_BYTES: u32 = 2 * crate::rules::Position::MAX_RECORD_BYTES as u32 + 4;

struct GameFile {
    /// The name without its extension.
    stem: String,
    extension: &'static str,
    text: String,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Opened>()
        .add_plugins(host::plugin)
        .add_systems(
            OnEnter(SHARING_PAGE),
            spawn_buttons.after(spawn_sharing_page),
        );
}

fn spawn_buttons(mut commands: Commands, board: Res<Board>) {
    let game = board.as_position();
    let formats = [
        (phrase("save-as-file"), "txt", Some(format!("{game}\n"))),
        (phrase("save-as-sgf"), "sgf", game.to_sgf()),
    ];
    for (label, extension, text) in formats {
        let Some(text) = text.filter(|_| !game.moves().is_empty()) else {
            continue;
        };
        let save = move |mut commands: Commands| {
            let now = Local::now();
            let stem = format!(
                "tictactoe-{}-{:02}-{:02}",
                now.year(),
                now.month(),
                now.day()
            );
            let text = text.clone();
            commands.run_system_cached_with(
                host::save,
                GameFile {
                    stem,
                    extension,
                    text,
                },
            );
            commands.set_state(Panel::CLOSED);
        };
        commands.spawn((button(label, save).fitted(), Slot::SharingPage));
    }
    let open = host::open_button();
    commands.spawn_batch(open.map(|button| (button.fitted(), Slot::SharingPage)));
}
