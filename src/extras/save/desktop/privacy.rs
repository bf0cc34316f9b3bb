//! The save may hold secret keys, so only its owner may read it. On Windows the user's own
//! folders already ensure that.

use std::fs::{self, OpenOptions};
use std::path::Path;

/// Returns options that open a file for writing. A new file is accessible only to its owner.
pub(super) fn file_options() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true).create(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Restricts the save, the game's other files in `folder`, and the folder itself to their owner.
/// A folder that also holds unrelated files may be shared on purpose, so it keeps its permissions.
pub(super) fn restrict_folder(folder: &Path, save: &Path) {
    restrict_to_owner(save);
    let mut has_other_files = false;
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        match is_ours(&entry.file_name().to_string_lossy()) {
            true => restrict_to_owner(&entry.path()),
            false => has_other_files = true,
        }
    }
    if !has_other_files {
        restrict_to_owner(folder);
    }
}

fn is_ours(name: &str) -> bool {
    ["save.json", "save.json.new", "save.lock"].contains(&name) || name.starts_with("save.damaged-")
}

/// Ignores errors, since some file systems have no permissions and the game must still save there.
pub(super) fn restrict_to_owner(path: &Path) {
    #[cfg(unix)]
    if let Ok(metadata) = fs::metadata(path) {
        use std::os::unix::fs::PermissionsExt;

        let mode = metadata.permissions().mode();
        if mode & 0o077 != 0 {
            _ = fs::set_permissions(path, PermissionsExt::from_mode(mode & !0o077));
        }
    }
    #[cfg(not(unix))]
    let _ = path;
}
