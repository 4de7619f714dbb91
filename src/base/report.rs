//! Errors, warnings and listings, in the one form that every program uses.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::Path;
use std::sync::OnceLock;

pub type Result<T> = std::result::Result<T, Failure>;

/// Why the program stops. The message names the cause, without the program's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// Status 1.
    Error(String),
    /// Status 1, where the causes have been printed already.
    Reported,
    /// Status 2: the command line is wrong.
    Usage(String),
}

impl Failure {
    pub fn new(cause: impl Display) -> Self {
        Self::Error(cause.to_string())
    }

    pub fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }

    pub fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::Error(format!("{}: {cause}", path.display()))
    }

    pub fn at_line(path: &Path, line: usize, cause: impl Display) -> Self {
        Self::Error(format!("{}:{line}: {cause}", path.display()))
    }

    pub fn status(&self) -> u8 {
        match self {
            Self::Error(_) | Self::Reported => 1,
            Self::Usage(_) => 2,
        }
    }
}

impl Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Error(cause) | Self::Usage(cause) => out.write_str(cause),
            Self::Reported => Ok(()),
        }
    }
}

static PROGRAM: OnceLock<String> = OnceLock::new();

/// Sets the name that starts every message. The first call wins.
pub fn set_program_name(name: &str) {
    PROGRAM.get_or_init(|| printable(name));
}

/// Prints `program: message` on stderr, with control characters made harmless.
pub fn warn(message: impl Display) {
    let program = PROGRAM.get().map_or("xarcade", String::as_str);
    let lines: Vec<_> = message.to_string().split('\n').map(printable).collect();
    print_to_stderr(&format!("{program}: {}\n", lines.join("\n")));
}

/// Unlike `eprint!`, survives a terminal that has gone away.
pub fn print_to_stderr(text: &str) {
    // There is nowhere left to report a failure to.
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Writes a listing to stdout. A closed pipe ends it quietly.
pub fn print(text: impl AsRef<[u8]>) -> Result<()> {
    write_out(|out| out.write_all(text.as_ref()))
}

/// The same for a listing that may be too long to hold, with control characters made harmless.
pub fn print_lines(mut lines: impl Iterator<Item = String>) -> Result<()> {
    write_out(|out| lines.try_for_each(|line| writeln!(out, "{}", printable(&line))))
}

fn write_out(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::new(format!("cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Replaces control characters and bidirectional overrides with `?`.
pub fn printable(text: &str) -> String {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(is_unsafe, "?")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_made_harmless() {
        assert_eq!(printable("a\x1b[2J\u{9b}é\u{202e}"), "a?[2J?é?");
    }
}
