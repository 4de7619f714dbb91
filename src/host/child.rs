//! One of our programs in a process of its own. Only a fresh start of a setgid binary can open
//! the shared tables.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::Receiver;

use nix::sys::signal::Signal;

use super::{Waker, words};
use crate::base::{Failure, Phrase, Result, report};

/// How much of the end of a program's stderr is kept, and shown if it fails.
const KEPT_BYTES: usize = 1024;
const SHOWN_LINES: usize = 6;

/// How a program has ended.
pub type Exit = std::result::Result<(), Phrase>;

/// Runs one program at a time.
pub struct Child {
    /// Looked up at the start, since after an upgrade the system would name the deleted file.
    binary: io::Result<PathBuf>,
    waker: Waker,
    running: Option<Receiver<Exit>>,
}

impl Child {
    /// `waker` is used whenever a program has ended or has failed to start.
    pub fn new(waker: Waker) -> Self {
        Self {
            binary: std::env::current_exe(),
            waker,
            running: None,
        }
    }

    pub fn start(&mut self, name: &str, options: &[OsString]) -> Result<()> {
        let binary = (self.binary.as_ref())
            .map_err(|error| Failure::new(format!("cannot find our own binary: {error}")))?;
        let mut command = Command::new(binary);
        command.arg0(name).args(options).stderr(Stdio::piped());
        let started = self.waker.spawn("child", move || run(&mut command));
        let exit = started.map_err(|it| Failure::new(format!("cannot start a thread: {it}")))?;
        self.running = Some(exit);
        Ok(())
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Given once, when the program has ended.
    pub fn take_exit(&mut self) -> Option<Exit> {
        let exit = self.running.as_ref()?.try_recv().ok()?;
        self.running = None;
        Some(exit)
    }
}

fn run(command: &mut Command) -> Exit {
    let (status, tail) = wait_for(command).map_err(|error| {
        let failure = Failure::in_file(command.get_program().as_ref(), error);
        report::warn(&failure);
        failure
    })?;
    match status.success() {
        true => Ok(()),
        false => Err(explanation(status, &tail)),
    }
}

/// Passes the program's stderr on as it comes, and gives the end of it.
fn wait_for(command: &mut Command) -> io::Result<(ExitStatus, Vec<u8>)> {
    let (mut child, mut tail) = (command.spawn()?, Vec::new());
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
            tail.extend(said);
            tail.drain(..tail.len().saturating_sub(KEPT_BYTES));
        }
    }
    Ok((child.wait()?, tail))
}

fn explanation(status: ExitStatus, tail: &[u8]) -> Phrase {
    let ending = match status.signal() {
        Some(number) => {
            let name = Signal::try_from(number).map(|it| it.to_string());
            let name = name.unwrap_or_else(|_| format!("signal {number}"));
            words::ENDED_BY_SIGNAL.with("signal", name)
        }
        None => words::ENDED_WITH_STATUS.with("status", status.code().unwrap_or_default()),
    };
    let text = String::from_utf8_lossy(tail);
    let earlier = text.lines().count().saturating_sub(SHOWN_LINES);
    let lines: Vec<_> = text.lines().skip(earlier).map(report::printable).collect();
    ending.with("messages", lines.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::language_tests::Language;
    use crate::settings::{TOOLKIT, Table};

    #[test]
    fn a_failure_is_told_with_the_last_lines_that_the_game_wrote() {
        let status = ExitStatus::from_raw(1 << 8);
        assert_eq!(
            explanation(status, b"1\n2\n3\n4\n5\n6\n\x1b7\n").english(),
            "The program ended with status 1.\n2\n3\n4\n5\n6\n?7"
        );
    }

    #[test]
    fn a_failure_is_worded_by_the_thread_that_shows_it() {
        static TABLE: Table = Table::new("none", "None", &[&TOOLKIT]);
        Language::Shipped("de").put_in_force(&TABLE);
        let explain = || explanation(ExitStatus::from_raw(9), b"");
        let killed = std::thread::spawn(explain).join().unwrap();
        assert_eq!(killed.text(), "Das Programm wurde durch SIGKILL beendet.\n");
        assert_eq!(killed.english(), "The program was ended by SIGKILL.\n");
    }
}
