//! Makes a book of scores. Only the positions with the most stones are solved, all through one
//! large table. The scores of the earlier ones follow from theirs.

use std::collections::{HashMap, HashSet};
use std::fmt::{self, Display};
use std::path::Path;

use super::super::position::Fault;
use super::super::score::{Bounds, win_now};
use super::super::{Control, Engine, Geometry, Options, Position};
use super::journal::{Entry, Journal};
use super::{Keys, ScoreBook, check_size, encode, write};
use crate::base::{Failure, Result};

/// Every position with up to so many stones is listed. From here on the solver needs less than a
/// second for all columns of 7 x 6, and one stone more would treble the book.
pub const MAX_STONES: usize = 7;
const TABLE_BYTES: usize = 1 << 30;
/// In positions.
const PROGRESS_INTERVAL: usize = 1000;

/// In the journal, `score nodes`, such as `-2 31415`.
#[derive(Clone, Copy)]
struct Solved {
    score: i32,
    /// For information only: it depends on what the table held.
    nodes: u64,
}

impl Display for Solved {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.score, self.nodes)
    }
}

impl Entry for Solved {
    const KIND: &str = "score journal";

    fn parse(position: &Position, words: &[&str]) -> Option<Self> {
        let [score, nodes] = *words else {
            return None;
        };
        let Bounds { lower, upper } = Bounds::widest(position.empty());
        Some(Self {
            score: score
                .parse()
                .ok()
                .filter(|score| (lower..=upper).contains(score))?,
            nodes: nodes.parse().ok()?,
        })
    }
}

/// Writes the book of scores to `path`. Keeps a journal beside it, and resumes from one that is
/// there. `progress` gets a line now and then.
pub fn make_score_book(
    geometry: Geometry,
    options: Options,
    path: &Path,
    mut progress: impl FnMut(String),
) -> Result<()> {
    check_size(geometry)?;
    let mut journal = Journal::<Solved>::open(path, geometry)?;
    let mut engine = Engine::new(Options {
        table_bytes: TABLE_BYTES,
        book: false,
        ..options
    });
    let (mut earlier, mut level) = (
        Vec::new(),
        vec![Position::new(geometry, []).map_err(Failure::new)?],
    );
    for _ in 0..MAX_STONES {
        let next = next_level(&level);
        earlier.extend(std::mem::replace(&mut level, next));
    }
    let mut scores = HashMap::new();
    for (number, position) in (1..).zip(&level) {
        let solved = match journal.get(position) {
            Some(solved) => solved,
            None => {
                let solved = solve(&mut engine, position)?;
                journal.add(position, solved)?;
                solved
            }
        };
        scores.insert(Keys::of(position).listed(), solved.score);
        if number % PROGRESS_INTERVAL == 0 || number == level.len() {
            progress(format!("{number} of {} positions solved", level.len()));
        }
    }
    for position in earlier.iter().rev() {
        scores.insert(
            Keys::of(position).listed(),
            best_move_score(position, &scores),
        );
    }
    let entries = scores
        .into_iter()
        .map(|(key, score)| ScoreBook::entry(key, score));
    write(path, &encode(ScoreBook::KIND, geometry, entries.collect()))
}

fn solve(engine: &mut Engine, position: &Position) -> Result<Solved> {
    let control = Control::new(None);
    let score = engine
        .score(position, &control)
        .ok_or_else(|| Failure::new("the search was cut short"))?;
    Ok(Solved {
        score,
        nodes: control.progress().nodes,
    })
}

/// `scores` must have every position one move on.
fn best_move_score(position: &Position, scores: &HashMap<u64, i32>) -> i32 {
    let score = |column| match position.then(column).map_err(|bad| bad.fault) {
        Ok(next) => Some(-scores[&Keys::of(&next).listed()]),
        Err(Fault::Wins) => Some(win_now(position.empty())),
        Err(Fault::FillsBoard) => Some(0),
        Err(Fault::ColumnFull | Fault::NoSuchColumn) => None,
    };
    (0..position.geometry().width())
        .filter_map(score)
        .max()
        .unwrap_or(0)
}

/// The positions one move on, each once, and without mirror images.
fn next_level(level: &[Position]) -> Vec<Position> {
    let mut seen = HashSet::new();
    level
        .iter()
        .flat_map(Position::successors)
        .filter(|next| seen.insert(Keys::of(next).listed()))
        .map(leaning_left)
        .collect()
}

/// The position or its mirror image, whichever has its stones further left. Positions that lean
/// the same way have more of their searches in common.
fn leaning_left(position: Position) -> Position {
    let (geometry, moves) = (position.geometry(), position.moves());
    let mirrored = moves.iter().map(|&column| geometry.mirror(column));
    if mirrored.clone().sum::<usize>() < moves.iter().sum() {
        Position::new(geometry, mirrored).unwrap_or(position)
    } else {
        position
    }
}
