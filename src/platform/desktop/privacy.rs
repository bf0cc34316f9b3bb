//! The save holds the secret keys of seats, so only its owner may read it. On Windows the user's own
//! folders see to that already.

use std::fs::{self, OpenOptions};
use std::path::Path;

/// Options that open a file for writing, and make it for its owner alone if it is new.
pub(super) fn file_options() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true).create(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Tightens the save, the game's other files in `folder`, and the folder itself. A folder that also
/// holds other files is the player's own, and may be shared on purpose, so it stays as it is.
pub(super) fn tighten(folder: &Path, save: &Path) {
    keep_to_owner(save);
    let mut has_other_files = false;
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        match is_ours(&entry.file_name().to_string_lossy()) {
            true => keep_to_owner(&entry.path()),
            false => has_other_files = true,
        }
    }
    if !has_other_files {
        keep_to_owner(folder);
    }
}

fn is_ours(name: &str) -> bool {
    ["save.json", "save.json.new", "save.lock"].contains(&name) || name.starts_with("save.damaged-")
}

/// Some file systems have no permissions, and the game must still save there.
pub(super) fn keep_to_owner(path: &Path) {
    #[cfg(unix)]
    if let Ok(about) = fs::metadata(path) {
        use std::os::unix::fs::PermissionsExt;

        let mode = about.permissions().mode();
        if mode & 0o077 != 0 {
            _ = fs::set_permissions(path, PermissionsExt::from_mode(mode & !0o077));
        }
    }
    #[cfg(not(unix))]
    let _ = path;
}
