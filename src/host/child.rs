//! One of our programs in a process of its own. Only a fresh start of a setgid binary can open
//! the shared tables.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use nix::sys::signal::Signal;

use super::Waker;
use crate::base::{Failure, Result, report};

/// How much of a program's last words is kept, and shown if it fails.
const KEPT_BYTES: usize = 1024;
const SHOWN_LINES: usize = 6;

pub struct Child(Receiver<Result<()>>);

impl Child {
    /// `waker` is used once, when the program has ended or has failed to start.
    pub fn start(binary: &Path, name: &str, options: &[OsString], waker: Waker) -> Result<Self> {
        let mut command = Command::new(binary);
        command.arg0(name).args(options).stderr(Stdio::piped());
        let (sender, receiver) = mpsc::channel();
        let watch = move || {
            // Nobody listens if this process is on its way out.
            let _ = sender.send(run(&mut command));
            waker.wake();
        };
        let spawned = thread::Builder::new().spawn(watch);
        spawned.map_err(|error| Failure::new(format!("cannot start a thread: {error}")))?;
        Ok(Self(receiver))
    }

    /// `None` while the program runs.
    pub fn outcome(&self) -> Option<Result<()>> {
        self.0.try_recv().ok()
    }
}

fn run(command: &mut Command) -> Result<()> {
    let (status, last_words) = wait_for(command).map_err(|error| {
        let failure = Failure::in_file(command.get_program().as_ref(), error);
        report::warn(&failure);
        failure
    })?;
    match status.success() {
        true => Ok(()),
        false => Err(Failure::new(explanation(status, &last_words))),
    }
}

/// Passes the program's messages on as they come.
fn wait_for(command: &mut Command) -> io::Result<(ExitStatus, Vec<u8>)> {
    let (mut child, mut last_words) = (command.spawn()?, Vec::new());
    if let Some(mut messages) = child.stderr.take() {
        let mut block = [0; KEPT_BYTES];
        loop {
            let said = match messages.read(&mut block) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok(0) | Err(_) => break,
                Ok(count) => &block[..count],
            };
            // Our own stderr may be closed.
            let _ = io::stderr().write_all(said);
            last_words.extend(said);
            last_words.drain(..last_words.len().saturating_sub(KEPT_BYTES));
        }
    }
    Ok((child.wait()?, last_words))
}

fn explanation(status: ExitStatus, last_words: &[u8]) -> String {
    let signal = status.signal().and_then(|it| Signal::try_from(it).ok());
    let mut lines = vec![match (signal, status.code()) {
        (Some(signal), _) => format!("The program was ended by {signal}."),
        (None, Some(code)) => format!("The program ended with status {code}."),
        (None, None) => format!("The program ended with {status}."),
    }];
    let text = String::from_utf8_lossy(last_words);
    let earlier = text.lines().count().saturating_sub(SHOWN_LINES);
    lines.extend(text.lines().skip(earlier).map(report::printable));
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_is_told_with_the_last_lines_that_the_game_wrote() {
        let status = ExitStatus::from_raw(1 << 8);
        assert_eq!(
            explanation(status, b"1\n2\n3\n4\n5\n6\n\x1b7\n"),
            "The program ended with status 1.\n2\n3\n4\n5\n6\n?7"
        );
        let killed = explanation(ExitStatus::from_raw(9), b"");
        assert_eq!(killed, "The program was ended by SIGKILL.");
    }
}
