//! What the book's maker has solved so far, in a text file from which it resumes.
//!
//! After the header, each line is `moves column outcome nodes`, such as `44 4 Win 31415`.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::PathBuf;

use super::super::geometry::Geometry;
use super::super::position::Position;
use super::{Outcome, header};
use crate::base::{Failure, Result, files};

/// Some forty times that of 7 x 6.
const MAX_BYTES: u64 = 16 << 20;

#[derive(Clone, Copy)]
pub struct Solved {
    pub column: usize,
    pub outcome: Outcome,
    /// What it took the solver, from an empty table.
    pub nodes: u64,
}

pub struct Journal {
    path: PathBuf,
    text: String,
    /// By moves.
    solved: HashMap<String, Solved>,
}

impl Journal {
    /// Reads the file, if there is one.
    pub fn open(path: PathBuf, geometry: Geometry) -> Result<Self> {
        let header = header("journal", geometry);
        let text = match files::read_text(&path, MAX_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => header.clone(),
            read => read.map_err(|error| Failure::in_file(&path, error))?,
        };
        let refuse = |line, cause| {
            Failure::at_line(
                &path,
                line,
                format!("{cause}; remove the file to start again"),
            )
        };
        let lines = text
            .strip_prefix(&header)
            .ok_or_else(|| refuse(1, "not a journal for this board"))?;
        let parsed = (2..).zip(lines.lines()).map(|(number, line)| {
            parse(geometry, line).ok_or_else(|| refuse(number, "not a solved position"))
        });
        let solved = parsed.collect::<Result<_>>()?;
        let text = text.trim_end().to_owned() + "\n";
        Ok(Self { path, text, solved })
    }

    pub fn get(&self, position: &Position) -> Option<Solved> {
        self.solved.get(&position.to_string()).copied()
    }

    pub fn add(&mut self, position: &Position, solved: Solved) {
        let Solved {
            column,
            outcome,
            nodes,
        } = solved;
        self.text += &format!("{position} {} {outcome:?} {nodes}\n", column + 1);
        self.solved.insert(position.to_string(), solved);
    }

    pub fn save(&self) -> Result<()> {
        files::replace(&self.path, self.text.as_bytes())
            .map_err(|error| Failure::in_file(&self.path, error))
    }
}

fn parse(geometry: Geometry, line: &str) -> Option<(String, Solved)> {
    let [moves, column, outcome, nodes] = line.split(' ').collect::<Vec<_>>().try_into().ok()?;
    let solved = Solved {
        column: column
            .parse::<usize>()
            .ok()?
            .checked_sub(1)
            .filter(|&column| column < geometry.width())?,
        outcome: Outcome::ALL
            .into_iter()
            .find(|known| format!("{known:?}") == outcome)?,
        nodes: nodes.parse().ok()?,
    };
    Some((moves.to_owned(), solved))
}
