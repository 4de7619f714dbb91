//! What every end-to-end test is built from.

mod app;
mod desktop;
mod home;
mod image;
#[path = "../../../src/base/testing.rs"]
mod testing;

use std::time::{Duration, Instant};

pub use app::{App, Window};
pub use desktop::{Daemon, Desktop};
pub use home::{BINARY, DATA, Home, Output, private_sound};
pub use image::Image;
pub use testing::{sample, skip};

/// Each game's command and resource class.
pub const GAMES: [(&str, &str); 5] = [
    ("xmris", "Xmris"),
    ("xminesweep", "XMinesweep"),
    ("wbtris", "WBTris"),
    ("gnobots2", "Gnobots2"),
    ("xwins", "XWins"),
];

/// The score directory that is built into the binary.
pub const SCORE_DIRECTORY: &str = match option_env!("XARCADE_SCORE_DIR") {
    Some(directory) => directory,
    None => "/var/games/xarcade",
};

/// Long enough for a heavily loaded machine. A test that passes never waits it out.
const WAIT_TIMEOUT: Duration = Duration::from_secs(60);

/// Polls until `found` gives something.
#[track_caller]
pub fn wait_for<T>(what: &str, found: impl FnMut() -> Option<T>) -> T {
    poll(Duration::from_millis(15), what, found)
}

/// For a cheap condition that is waited for very often.
#[track_caller]
fn wait_briskly<T>(what: &str, found: impl FnMut() -> Option<T>) -> T {
    poll(Duration::from_millis(1), what, found)
}

#[track_caller]
fn poll<T>(period: Duration, what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = found() {
            return value;
        }
        assert!(start.elapsed() < WAIT_TIMEOUT, "gave up waiting for {what}");
        std::thread::sleep(period);
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}

/// A file of the project, by its path from the top.
pub fn project_file(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// If not, the test counts as skipped.
pub fn is_root(what_for: &str) -> bool {
    let is_root = nix::unistd::geteuid().is_root();
    if !is_root {
        skip(format_args!("{what_for} needs root"));
    }
    is_root
}
