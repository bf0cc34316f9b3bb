//! Themes from files: Bevy's asset server loads them, and the screen says what is wrong with one.

use bevy::asset::io::{AssetReaderError, Reader};
use bevy::asset::{AssetLoadError, AssetLoadFailedEvent, AssetLoader, AsyncReadExt, LoadContext};
use bevy::prelude::*;

use crate::ui::{Notice, Theme};
use crate::view::words;

const MAX_BYTES: usize = 64 * 1024;

#[derive(TypePath)]
pub(super) struct ThemeLoader;

impl AssetLoader for ThemeLoader {
    type Asset = Theme;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, file: &mut dyn Reader, (): &(), _: &mut LoadContext<'_>) -> Result<Theme> {
        let mut bytes = Vec::new();
        let mut limited = file.take(MAX_BYTES as u64 + 1);
        limited.read_to_end(&mut bytes).await?;
        if bytes.len() > MAX_BYTES {
            return Err("it is larger than 64 KiB".into());
        }
        Ok(Theme::from_json(&encoding_rs::UTF_8.decode(&bytes).0)?)
    }
}

/// Shows a notice until the file loads. Bevy logs the error too, and keeps the last good theme.
pub(super) fn report_errors(
    mut failures: MessageReader<AssetLoadFailedEvent<Theme>>,
    mut events: MessageReader<AssetEvent<Theme>>,
    mut notice: ResMut<Notice>,
    mut reported: Local<Option<(AssetId<Theme>, String)>>,
) {
    for event in events.read() {
        let fixed = reported.take_if(|(id, _)| event.is_loaded_with_dependencies(*id));
        if fixed.is_some_and(|(_, sentence)| notice.text == Some(sentence)) {
            *notice = default();
        }
    }
    for AssetLoadFailedEvent { id, path, error } in failures.read() {
        let message = match error {
            AssetLoadError::AssetLoaderError(failure) => failure.error().to_string(),
            AssetLoadError::AssetReaderError(AssetReaderError::NotFound(_)) => {
                words::NO_SUCH_FILE.into()
            }
            other => other.to_string(),
        };
        // A backtrace may follow the first line.
        let sentence = words::bad_theme(path, message.lines().next().unwrap_or_default());
        notice.show(&sentence);
        *reported = Some((*id, sentence));
    }
}
