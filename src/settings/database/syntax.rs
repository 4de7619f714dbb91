//! Resource files, read byte for byte as Xlib reads them.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

use super::pattern::{Binding, MAX_LEVELS, Pattern};
use crate::base::report::printable;

pub enum Line {
    Entry(Pattern, Vec<u8>),
    Include(PathBuf),
    /// What follows any other `#`, which Xlib ignores.
    Directive(Vec<u8>),
    /// Xlib ignores such a line silently.
    NoColon(Pattern),
    /// A comment, a blank line, or something that could never match.
    Other,
}

/// Gives each logical line with the number of the line that it starts on.
pub struct Lines<'a> {
    rest: &'a [u8],
    number: usize,
    joins_directives: bool,
}

impl Iterator for Lines<'_> {
    type Item = (usize, Line);

    fn next(&mut self) -> Option<Self::Item> {
        let (start, number) = (self.rest, self.number);
        self.take_run(is_blank);
        let line = match self.rest.first()? {
            b'!' => Line::Other,
            b'#' => self.directive(),
            _ => self.entry(),
        };
        self.take_run(|byte| byte != b'\n');
        self.eat(b"\n");
        let taken = &start[..start.len() - self.rest.len()];
        self.number += taken.iter().filter(|&&byte| byte == b'\n').count();
        Some((number, line))
    }
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        let mut lines = Self {
            rest: text,
            number: 1,
            joins_directives: false,
        };
        // Xlib reads a C string.
        lines.rest = lines.take_run(|byte| byte != 0);
        lines
    }

    /// Whether a backslash continues a directive, as for the C preprocessor and not for Xlib.
    pub fn joining_directives(mut self, joins: bool) -> Self {
        self.joins_directives = joins;
        self
    }

    fn take_run(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        let length = self.rest.iter().take_while(|&&byte| wanted(byte)).count();
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn eat(&mut self, expected: &[u8]) -> bool {
        let rest = self.rest.strip_prefix(expected);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn directive(&mut self) -> Line {
        self.eat(b"#");
        self.take_run(is_blank);
        if !self.eat(b"include") {
            let first = self.take_run(|byte| byte != b'\n');
            let mut line = first;
            while self.joins_directives && line.trim_ascii_end().ends_with(b"\\") && self.eat(b"\n")
            {
                line = self.take_run(|byte| byte != b'\n');
            }
            return Line::Directive(first.to_owned());
        }
        self.take_run(is_blank);
        if self.eat(b"\"") {
            let name = self.take_run(|byte| !matches!(byte, b'"' | b'\n'));
            if self.eat(b"\"") && !name.is_empty() {
                return Line::Include(OsStr::from_bytes(name).into());
            }
        }
        Line::Other
    }

    fn entry(&mut self) -> Line {
        let mut left = self.take_run(|byte| !matches!(byte, b':' | b'\n'));
        if !self.eat(b":") {
            return pattern(left).map_or(Line::Other, Line::NoColon);
        }
        while let [most @ .., b' ' | b'\t'] = left {
            left = most;
        }
        let value = self.value();
        pattern(left).map_or(Line::Other, |pattern| Line::Entry(pattern, value))
    }

    fn value(&mut self) -> Vec<u8> {
        while !self.take_run(is_blank).is_empty() || self.eat(b"\\\n") {}
        let mut value = Vec::new();
        loop {
            value.extend_from_slice(self.take_run(|byte| !matches!(byte, b'\\' | b'\n')));
            if !self.eat(b"\\") {
                return value;
            }
            let (byte, length) = match *self.rest {
                [] => (None, 0),
                [b'\n', ..] => (None, 1),
                [b'n', ..] => (Some(b'\n'), 1),
                [a @ b'0'..=b'7', b @ b'0'..=b'7', c @ b'0'..=b'7', ..] => {
                    (Some((a & 7) << 6 | (b & 7) << 3 | (c & 7)), 3)
                }
                [other, ..] => (Some(other), 1),
            };
            value.extend(byte);
            self.rest = &self.rest[length..];
        }
    }
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

/// A run of bindings is one binding, loose if any of them is. A pattern that ends in a binding, or
/// is longer than any path, matches nothing.
fn pattern(text: &[u8]) -> Option<Pattern> {
    let is_binding = |byte: &u8| matches!(byte, b'.' | b'*');
    let mut pattern = Pattern::default();
    let mut binding = Binding::Tight;
    let mut words = 0;
    for run in text.chunk_by(|one, next| is_binding(one) == is_binding(next)) {
        if !is_binding(&run[0]) {
            pattern.push(binding, run);
            words += 1;
        } else if run.contains(&b'*') {
            binding = Binding::Loose;
        } else {
            binding = Binding::Tight;
        }
    }
    (words <= MAX_LEVELS && !is_binding(text.last()?)).then_some(pattern)
}

/// A value as a resource file must write it, with control characters escaped.
pub fn escape(value: impl AsRef<[u8]>) -> String {
    let octal = |byte: &u8| format!("\\{byte:03o}");
    let mut text = String::new();
    for chunk in value.as_ref().utf8_chunks() {
        for character in chunk.valid().chars() {
            let literal = character.to_string();
            match character {
                '\\' => text.push_str("\\\\"),
                '\n' => text.push_str("\\n"),
                ' ' if text.is_empty() => text.push_str("\\ "),
                _ if printable(&literal) != literal => {
                    text.extend(literal.as_bytes().iter().map(octal));
                }
                _ => text.push(character),
            }
        }
        text.extend(chunk.invalid().iter().map(octal));
    }
    text
}
