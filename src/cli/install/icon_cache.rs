//! A desktop that finds an icon cache looks no further, so the cache must follow the icons.

use std::fs::File;
use std::process::{Command, Stdio};
use std::time::SystemTime;

use super::desktop::ICON_THEME;
use super::destination::Destination;

/// Does nothing where there is no cache, or for a package, whose manager sees to it.
pub fn refresh(destination: &Destination) {
    let theme = destination.on_disk(ICON_THEME);
    if destination.is_staged() || !theme.join("icon-theme.cache").exists() {
        return;
    }
    // A cache that is older than its folder is ignored, which is enough if the tool is missing.
    let _ = File::open(&theme).and_then(|folder| folder.set_modified(SystemTime::now()));
    let mut tool = Command::new("gtk-update-icon-cache");
    tool.args(["--quiet", "--force", "--ignore-theme-index"]);
    let _ = tool.arg(theme).stdin(Stdio::null()).status();
}
