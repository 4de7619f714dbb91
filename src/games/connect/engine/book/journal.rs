//! What a book's maker has solved so far, in a text file from which it resumes.
//!
//! After the header, each line is the moves of a position, a space, and an [`Entry`].

use std::collections::HashMap;
use std::fmt::Display;
use std::fs::{File, OpenOptions};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::super::geometry::Geometry;
use super::super::position::Position;
use super::header;
use crate::base::{Failure, Result, files};

/// Over ten times that of either book of 7 x 6.
const MAX_BYTES: u64 = 16 << 20;

/// What was found of one position.
pub trait Entry: Copy + Display {
    /// Names the journal in its header.
    const KIND: &str;

    /// Reads what [`Display`] writes.
    fn parse(position: &Position, words: &[&str]) -> Option<Self>;
}

pub struct Journal<E> {
    path: PathBuf,
    file: File,
    /// By moves.
    entries: HashMap<String, E>,
}

impl<E: Entry> Journal<E> {
    /// Reads the journal beside a book, or begins one.
    pub fn open(book: &Path, geometry: Geometry) -> Result<Self> {
        let (path, header) = (
            book.with_added_extension("journal"),
            header(E::KIND, geometry),
        );
        let text = match files::read_text(&path, MAX_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => header.clone(),
            read => read.map_err(|error| Failure::in_file(&path, error))?,
        };
        let text = text.trim_end().to_owned() + "\n";
        let refuse = |line, cause| {
            Failure::at_line(
                &path,
                line,
                format!("{cause}; remove the file to start again"),
            )
        };
        let lines = text
            .strip_prefix(&header)
            .ok_or_else(|| refuse(1, "not a journal for this book and board"))?;
        let parsed = (2..).zip(lines.lines()).map(|(number, line)| {
            parse(geometry, line).ok_or_else(|| refuse(number, "not a solved position"))
        });
        let entries = parsed.collect::<Result<_>>()?;
        // Written back first, so that new lines match the old in encoding and line ends.
        let file = files::replace(&path, text.as_bytes())
            .and_then(|()| OpenOptions::new().append(true).open(&path))
            .map_err(|error| Failure::in_file(&path, error))?;
        Ok(Self {
            path,
            file,
            entries,
        })
    }

    pub fn get(&self, position: &Position) -> Option<E> {
        self.entries.get(&position.to_string()).copied()
    }

    /// Writes the line at once and in one piece, so that an interruption loses nothing.
    pub fn add(&mut self, position: &Position, entry: E) -> Result<()> {
        self.entries.insert(position.to_string(), entry);
        self.file
            .write_all(format!("{position} {entry}\n").as_bytes())
            .map_err(|error| Failure::in_file(&self.path, error))
    }
}

fn parse<E: Entry>(geometry: Geometry, line: &str) -> Option<(String, E)> {
    let words: Vec<_> = line.split(' ').collect();
    let (moves, words) = words.split_first()?;
    let position = Position::parse(geometry, moves).ok()?;
    Some((position.to_string(), E::parse(&position, words)?))
}
