//! The line on a terminal that shows how a long search is getting on.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::base::report;
use crate::games::connect::engine::Control;

/// A quicker search shows nothing.
const DELAY: Duration = Duration::from_secs(1);
const INTERVAL: Duration = Duration::from_millis(250);

/// Runs a search, which tells its argument what it has proved so far. If stderr is a terminal, that
/// shows there with the time and the nodes, and is wiped when the search ends.
pub fn watch<T>(control: &Control, search: impl FnOnce(&dyn Fn(String)) -> T) -> T {
    if !io::stderr().is_terminal() {
        return search(&|_| ());
    }
    let (sender, news) = mpsc::channel();
    std::thread::scope(|scope| {
        // Where the system refuses a thread, the search goes on unseen.
        let _ = std::thread::Builder::new().spawn_scoped(scope, move || show(control, &news));
        search(&move |proved| drop(sender.send(proved)))
    })
}

fn show(control: &Control, news: &mpsc::Receiver<String>) {
    let (started, mut due) = (Instant::now(), DELAY);
    let (mut proved, mut width) = (String::from("nothing proved yet"), 0);
    loop {
        match news.recv_timeout(due.saturating_sub(started.elapsed())) {
            Ok(text) => proved = text,
            Err(RecvTimeoutError::Timeout) => {
                let (elapsed, nodes) = (started.elapsed(), control.progress().nodes);
                let line = format!(
                    "{} s, {} million nodes, {proved}",
                    elapsed.as_secs(),
                    nodes / 1_000_000
                );
                width = line.len().max(width);
                report::print_to_stderr(&format!("\r{line:width$}"));
                due = elapsed + INTERVAL;
            }
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    if width > 0 {
        report::print_to_stderr(&format!("\r{:width$}\r", ""));
    }
}
