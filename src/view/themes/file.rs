//! Themes from files: Bevy's asset server loads them, and the screen says what is wrong with one.

use bevy::asset::io::{AssetReaderError, Reader};
use bevy::asset::{AssetLoadError, AssetLoadFailedEvent, AssetLoader, AsyncReadExt, LoadContext};
use bevy::prelude::*;

use crate::language::{Phrase, phrase};
use crate::ui::{Notice, Theme};

const MAX_BYTES: usize = 64 * 1024;

/// What is wrong with a theme's file. It is logged in English, and shown in the player's language.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct ThemeError(Phrase);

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
            return Err(ThemeError(phrase("theme-file-too-large")).into());
        }
        let json = encoding_rs::UTF_8.decode(&bytes).0;
        Ok(Theme::from_json(&json).map_err(ThemeError)?)
    }
}

/// Shows a notice until the file loads. Bevy logs the error too, and keeps the last good theme.
pub(super) fn report_errors(
    mut failures: MessageReader<AssetLoadFailedEvent<Theme>>,
    mut events: MessageReader<AssetEvent<Theme>>,
    mut notice: ResMut<Notice>,
    mut reported: Local<Option<(AssetId<Theme>, Phrase)>>,
) {
    for event in events.read() {
        let fixed = reported.take_if(|(id, _)| event.is_loaded_with_dependencies(*id));
        if fixed.is_some_and(|(_, sentence)| notice.text == Some(sentence)) {
            *notice = default();
        }
    }
    for AssetLoadFailedEvent { id, path, error } in failures.read() {
        let sentence = phrase("theme-file-error")
            .with("file", path.to_string())
            .with("cause", cause(error));
        notice.show(sentence.clone());
        *reported = Some((*id, sentence));
    }
}

fn cause(error: &AssetLoadError) -> Phrase {
    match error {
        AssetLoadError::AssetReaderError(AssetReaderError::NotFound(_)) => {
            phrase("theme-file-missing")
        }
        AssetLoadError::AssetLoaderError(failure)
            if let Some(ThemeError(cause)) = failure.error().downcast_ref() =>
        {
            cause.clone()
        }
        // A backtrace may follow the first line.
        other => other.to_string().lines().next().unwrap_or_default().into(),
    }
}
