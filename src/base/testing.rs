//! Reference samples and skipped tests. The end-to-end harness includes this file too.

use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};

fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/samples")
}

/// A file or folder of the reference samples, which are not part of the project. If it is absent,
/// the test counts as skipped.
pub fn sample(name: &str) -> Option<PathBuf> {
    let found = Some(samples().join(name)).filter(|path| path.exists());
    if found.is_none() {
        skip(format_args!("there is no sample {name}"));
    }
    found
}

/// Reports that the current test leaves something out. Under `CI=true`, as root and with the
/// samples present, every test can run, so there it fails the test.
#[track_caller]
pub fn skip(reason: impl Display) {
    let is_ci = std::env::var_os("CI").is_some_and(|value| value == "true");
    let must_run = is_ci && samples().is_dir() && nix::unistd::geteuid().is_root();
    assert!(!must_run, "no test may be skipped in CI: {reason}");
    let thread = std::thread::current();
    let line = format!("skipped {}: {reason}\n", thread.name().unwrap_or("a test"));
    // The test runner captures `eprintln!` and hides it for a test that passes.
    std::io::stderr().write_all(line.as_bytes()).unwrap();
}
