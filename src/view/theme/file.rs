//! Themes from files: Bevy's asset server loads them, and the screen says what is wrong with one.

use bevy::asset::io::{AssetReaderError, Reader};
use bevy::asset::{AssetLoadError, AssetLoadFailedEvent, AssetLoader, AsyncReadExt, LoadContext};
use bevy::prelude::*;

use super::Theme;
use crate::view::{Notice, ViewStep, words};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, report_faults.in_set(ViewStep::Prepare));
}

const MAX_BYTES: usize = 64 * 1024;

#[derive(TypePath)]
pub(super) struct ThemeLoader;

impl AssetLoader for ThemeLoader {
    type Asset = Theme;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, file: &mut dyn Reader, (): &(), _: &mut LoadContext<'_>) -> Result<Theme> {
        let mut bytes = Vec::new();
        file.take(MAX_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .await?;
        if bytes.len() > MAX_BYTES {
            return Err("it is larger than 64 KiB".into());
        }
        Ok(Theme::from_json(&encoding_rs::UTF_8.decode(&bytes).0)?)
    }
}

/// Bevy logs the fault too, and keeps what it last loaded. The notice goes when the file is mended.
fn report_faults(
    mut failures: MessageReader<AssetLoadFailedEvent<Theme>>,
    mut events: MessageReader<AssetEvent<Theme>>,
    mut notice: ResMut<Notice>,
    mut reported: Local<Option<(AssetId<Theme>, String)>>,
) {
    for event in events.read() {
        if let Some((_, sentence)) = reported.take_if(|it| event.is_loaded_with_dependencies(it.0))
            && notice.text == Some(sentence)
        {
            *notice = default();
        }
    }
    for AssetLoadFailedEvent { id, path, error } in failures.read() {
        let fault = match error {
            AssetLoadError::AssetLoaderError(it) => it.error().to_string(),
            AssetLoadError::AssetReaderError(AssetReaderError::NotFound(_)) => {
                words::NO_SUCH_FILE.into()
            }
            other => other.to_string(),
        };
        // A backtrace may follow the first line.
        let sentence = words::bad_theme(path, fault.lines().next().unwrap_or_default());
        notice.show(&sentence);
        *reported = Some((*id, sentence));
    }
}
