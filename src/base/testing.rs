//! What unit tests in any layer share.

use std::path::{Path, PathBuf};

/// A file or folder of the reference samples, which are not part of the project. Says so if it is
/// absent.
pub fn sample(name: &str) -> Option<PathBuf> {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/samples");
    let found = Some(samples.join(name)).filter(|path| path.exists());
    if found.is_none() {
        super::report::warn(format!("skipped: there is no sample {name}"));
    }
    found
}
