//! The positions to solve, from the arguments or the standard input.

use std::fmt::Display;
use std::io::{self, BufRead};
use std::path::Path;

use crate::base::{Failure, Result, files};
use crate::games::connect::engine::{Geometry, Position};

/// More than the moves of any game. The rest of a line is not kept.
const MAX_LINE_BYTES: usize = 1024;
const BLANKS: [char; 2] = [' ', '\t'];
const STDIN: &str = "stdin";

/// Counted from 1.
#[derive(Clone, Copy)]
enum Origin {
    Argument(usize),
    Line(usize),
}

/// Some moves, and after a blank anything at all.
pub struct Request {
    origin: Origin,
    text: String,
}

/// The arguments, or if there are none the lines of the standard input.
pub fn requests(arguments: &[String]) -> Box<dyn Iterator<Item = Result<Request>> + '_> {
    if arguments.is_empty() {
        return Box::new((1..).zip(lines(io::stdin().lock())).map(|(number, line)| {
            let text = line.map_err(|error| Failure::in_file(Path::new(STDIN), error))?;
            Ok(Request {
                origin: Origin::Line(number),
                text,
            })
        }));
    }
    Box::new((1..).zip(arguments).map(|(number, text)| {
        Ok(Request {
            origin: Origin::Argument(number),
            text: text.clone(),
        })
    }))
}

impl Request {
    pub fn position(&self, geometry: Geometry) -> Result<Position> {
        Position::parse(geometry, self.parts().0).map_err(|fault| self.failure(fault))
    }

    /// Whether what follows the first blank looks like more moves. The position's own score does
    /// not, since test sets and our output have it there.
    pub fn is_cut_short(&self, geometry: Geometry, score: i32) -> bool {
        let remark = self.parts().1.trim_matches(BLANKS);
        let is_column = |name: char| Position::parse(geometry, &name.to_string()).is_ok();
        !remark.is_empty()
            && remark != score.to_string()
            && remark
                .chars()
                .all(|name| BLANKS.contains(&name) || is_column(name))
    }

    /// A message that says where the request came from.
    pub fn failure(&self, cause: impl Display) -> Failure {
        match self.origin {
            Origin::Argument(number) => Failure::new(format!("position {number}: {cause}")),
            Origin::Line(number) => Failure::at_line(Path::new(STDIN), number, cause),
        }
    }

    fn parts(&self) -> (&str, &str) {
        self.text.split_once(BLANKS).unwrap_or((&self.text, ""))
    }
}

/// Lines that end in LF, CRLF or CR, each given as soon as it has arrived.
fn lines(input: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    let (mut bytes, mut previous) = (input.bytes(), 0);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        for byte in &mut bytes {
            let byte = match byte {
                Ok(byte) => byte,
                Err(error) => return Some(Err(error)),
            };
            match (std::mem::replace(&mut previous, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => return Some(Ok(files::decode(&line))),
                _ if line.len() < MAX_LINE_BYTES => line.push(byte),
                _ => {}
            }
        }
        (!line.is_empty()).then(|| Ok(files::decode(&line)))
    })
}
