//! What the targets share. Their checks are in the main crate, where the parsers are in reach.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs, process};

/// A folder of this process's own under `$TMPDIR`, which is also made the current one.
pub fn scratch() -> &'static Path {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let folder = env::temp_dir().join(format!("xarcade-fuzz-{}", process::id()));
        fs::create_dir(&folder).expect("a new scratch folder");
        env::set_current_dir(&folder).expect("a usable scratch folder");
        folder
    });
    &FOLDER
}
