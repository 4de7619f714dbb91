//! An X resource database, with Xlib's syntax and precedence, that remembers each entry's place.

mod cpp;
mod pattern;
mod syntax;

use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub(super) use pattern::Level;
use pattern::Pattern;
pub(super) use syntax::escape;
use syntax::{Line, Lines};

use super::setting::Written;
use crate::base::{Failure, Result, files, report};

const XRM_SOURCE: &str = "-xrm";
/// Of all the files in one database together. The largest app-defaults files are some 50 kB.
/// A value that is all escapes takes some twenty times its length to list.
const MAX_BYTES: u64 = 4 << 20;
const MAX_ENTRIES: usize = 100_000;
const MAX_INCLUDES: usize = 1000;
/// Xlib's own limit.
const MAX_INCLUDE_DEPTH: usize = 100;

/// Where resources come from, weakest first. This only decides between equally specific entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layer {
    AppDefaults,
    UserAppDefaults,
    Display,
    Screen,
    Host,
    CommandLine,
}

/// A line of a file, of a server property, or of the `-xrm` options.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    source: Arc<Path>,
    line: usize,
}

impl Place {
    pub fn is_on_command_line(&self) -> bool {
        *self.source == *Path::new(XRM_SOURCE)
    }
}

impl Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}", self.source.display(), self.line)
    }
}

pub(super) struct Entry {
    pub pattern: Pattern,
    /// As Xlib keeps it: trailing blanks and all.
    pub value: Vec<u8>,
    pub place: Place,
    pub layer: Layer,
    /// Only the C preprocessor could tell what it means, so it is never applied.
    pub needs_cpp: bool,
}

impl Entry {
    /// The value, trimmed for conversion. Pasted text may start with a byte-order mark, which
    /// counts as a blank.
    pub fn written(&self) -> Written {
        let mut value = self.value.trim_ascii();
        while let Some(rest) = value.strip_prefix(files::UTF_8_MARK) {
            value = rest.trim_ascii_start();
        }
        Written::stored(OsStr::from_bytes(value))
    }
}

#[derive(Default)]
pub(super) struct Database {
    entries: Vec<Entry>,
    /// Indexes into `entries`, so that a look-up tries only those that end in the right word.
    by_last_word: FxHashMap<Box<[u8]>, Vec<usize>>,
    bytes_read: u64,
    includes: usize,
    /// The files being read, outermost first.
    open_files: Vec<PathBuf>,
    /// Present while a file that is meant for `xrdb` is being read.
    directives: Option<cpp::Directives>,
    without_colon: Vec<(Pattern, Place)>,
    has_hit_limit: bool,
    warnings: Vec<String>,
}

impl Database {
    /// Adds a server property, or other text whose `source` is a label and not a file.
    pub fn add_text(&mut self, text: &[u8], source: &str, layer: Layer) {
        self.add_lines(Lines::new(text), Path::new(source), layer);
    }

    /// Adds the value of the `number`th `-xrm`. Like Xlib, reads only its first line.
    pub fn add_option(&mut self, text: &[u8], number: usize) {
        let line = Lines::new(text).next().map(|(_, line)| (number, line));
        if !matches!(line, Some((_, Line::Entry(..) | Line::Include(_)))) {
            let text = files::decode(text);
            (self.warnings).push(format!("-xrm: expected \"name: value\", not \"{text}\""));
        }
        self.add_lines(line.into_iter(), Path::new(XRM_SOURCE), Layer::CommandLine);
    }

    /// Says whether the file was there. Any other fault is a warning.
    pub fn add_file_if_present(&mut self, path: &Path, layer: Layer) -> bool {
        use io::ErrorKind::{NotADirectory, NotFound};
        match self.add_file(path, layer) {
            Ok(()) => true,
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => false,
            // The usual way to say "no file" in XENVIRONMENT.
            Err(_) if path == "/dev/null" => true,
            Err(error) => {
                self.warnings.push(format!("{}: {error}", path.display()));
                false
            }
        }
    }

    /// Leaves out what is in `/* */`, what is in `#if`, and values that use a macro.
    pub fn add_file_meant_for_xrdb(&mut self, path: &Path, layer: Layer) {
        self.directives = Some(cpp::Directives::default());
        self.add_file_if_present(path, layer);
        self.directives = None;
    }

    fn add_file(&mut self, path: &Path, layer: Layer) -> io::Result<()> {
        let mut bytes = files::read_bytes(path, MAX_BYTES)?;
        self.bytes_read += bytes.len() as u64;
        if self.bytes_read > MAX_BYTES {
            self.stop_at(path.display(), MAX_BYTES, "bytes");
            return Ok(());
        }
        if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] = bytes[..] {
            bytes = files::decode(&bytes).into_bytes();
        }
        // Lines that end in CR alone would all be one line. A single CR stays in its value.
        if !bytes.contains(&b'\n') && bytes.iter().filter(|&&byte| byte == b'\r').count() > 1 {
            (bytes.iter_mut().filter(|byte| **byte == b'\r')).for_each(|byte| *byte = b'\n');
        }
        if self.directives.is_some() {
            cpp::blank_comments(&mut bytes);
        }
        let text = bytes.strip_prefix(files::UTF_8_MARK).unwrap_or(&bytes);
        self.open_files.push(path.canonicalize()?);
        let lines = Lines::new(text).joining_directives(self.directives.is_some());
        self.add_lines(lines, path, layer);
        self.open_files.pop();
        Ok(())
    }

    fn add_lines(&mut self, lines: impl Iterator<Item = (usize, Line)>, path: &Path, layer: Layer) {
        let source: Arc<Path> = path.into();
        for (line, content) in lines {
            let source = source.clone();
            let place = Place { source, line };
            if self.entries.len() + self.without_colon.len() >= MAX_ENTRIES {
                self.stop_at(&place, MAX_ENTRIES, "entries");
            }
            if self.has_hit_limit {
                return;
            }
            match content {
                Line::Entry(pattern, value) => self.insert(Entry {
                    needs_cpp: self.directives.as_ref().is_some_and(|it| it.affect(&value)),
                    pattern,
                    value,
                    place,
                    layer,
                }),
                Line::Include(name) => self.include(&name, &place, layer),
                Line::NoColon(pattern) => self.without_colon.push((pattern, place)),
                Line::Directive(text) => self.directives.iter_mut().for_each(|it| it.note(&text)),
                Line::Other => {}
            }
        }
    }

    fn insert(&mut self, entry: Entry) {
        let same_ending = self.by_last_word.entry(entry.pattern.last_word().into());
        same_ending.or_default().push(self.entries.len());
        self.entries.push(entry);
    }

    fn include(&mut self, name: &Path, place: &Place, layer: Layer) {
        let path = place.source.parent().unwrap_or(Path::new("")).join(name);
        self.includes += 1;
        let refusal = if self.includes > MAX_INCLUDES {
            return self.stop_at(place, MAX_INCLUDES, "includes");
        } else if (path.canonicalize()).is_ok_and(|it| self.open_files.contains(&it)) {
            "it includes itself".to_owned()
        } else if self.open_files.len() >= MAX_INCLUDE_DEPTH {
            format!("includes are nested more than {MAX_INCLUDE_DEPTH} deep")
        } else {
            self.add_file_if_present(&path, layer);
            return;
        };
        (self.warnings).push(format!(
            "{place}: not including {}: {refusal}",
            name.display()
        ));
    }

    fn stop_at(&mut self, place: impl Display, limit: impl Display, unit: &str) {
        if !std::mem::replace(&mut self.has_hit_limit, true) {
            self.warnings.push(format!(
                "{place}: the resources exceed the limit of {limit} {unit}; reading no more of them"
            ));
        }
    }

    /// The lines that start with this level's name or class but have no colon.
    pub fn lines_without_colon(&self, owner: &Level) -> impl Iterator<Item = &Place> {
        let lines = self.without_colon.iter();
        lines
            .filter(move |(pattern, _)| pattern.is_under(owner))
            .map(|(_, place)| place)
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The entry that best matches a full path.
    pub fn get(&self, path: &[Level]) -> Option<&Entry> {
        self.get_among(path, |_| true)
    }

    pub fn get_among(&self, path: &[Level], admits: impl Fn(&Entry) -> bool) -> Option<&Entry> {
        self.best(path, |entry| !entry.needs_cpp && admits(entry))
    }

    /// Unlike [`get_among`](Self::get_among), may give an entry that cannot be applied.
    pub fn best(&self, path: &[Level], admits: impl Fn(&Entry) -> bool) -> Option<&Entry> {
        let ranked = self.candidates(path).filter_map(|index| {
            let entry = Some(&self.entries[index]).filter(|entry| admits(entry))?;
            Some((entry.pattern.rank(path)?, entry.layer, index))
        });
        ranked.max().map(|(.., index)| &self.entries[index])
    }

    /// The indexes of the entries that end in the same word as the path.
    pub fn candidates(&self, path: &[Level]) -> impl Iterator<Item = usize> {
        let words = path.last().into_iter().flat_map(Level::words);
        words
            .filter_map(|word| self.by_last_word.get(word))
            .flatten()
            .copied()
    }
}

/// The value that a resource file gives a full name and class, as Xlib would return it.
pub fn look_up_in_file(file: &Path, name: &str, class: &str) -> Result<Option<Vec<u8>>> {
    let path = pattern::full_path(name, class).map_err(Failure::Usage)?;
    let mut database = Database::default();
    (database.add_file(file, Layer::Host)).map_err(|error| Failure::in_file(file, error))?;
    database.warnings.iter().for_each(report::warn);
    if database.has_hit_limit {
        return Err(Failure::Reported);
    }
    Ok(database.get(&path).map(|entry| entry.value.clone()))
}

#[cfg(test)]
mod tests;
