//! `xarcade solve`: exact scores of positions, or of each of their columns.

mod input;
mod progress;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::builder::RangedU64ValueParser;

use super::engine::{
    Bounds, Control, Engine, Geometry, Options, Position, make_book, make_score_book,
};
use crate::base::{Failure, Result, report};

/// The arguments that have no meaning while a book is made.
const SOLVING: [&str; 5] = ["positions", "analyse", "no_book", "fresh", "stats"];

#[derive(clap::Args)]
#[command(after_help = "\
A position is the columns played from the empty board: 1 to 9 from the left, then letters from a.
Anything after the first blank is ignored. Each line of output is the moves and the score for the
side to move: 0 is a draw, and a win is the number of stones that the winner has left before the
winning move. A loss is negative.")]
pub struct Arguments {
    /// Positions to solve; without any, each line of the standard input is one
    #[arg(value_name = "POSITION")]
    positions: Vec<String>,
    /// Print the score of playing each column, and - for a full one
    #[arg(long)]
    analyse: bool,
    /// Columns, from 3 to 20
    #[arg(long, value_name = "W", default_value_t = Geometry::STANDARD.width())]
    width: usize,
    /// Rows, from 3 to 20
    #[arg(long, value_name = "H", default_value_t = Geometry::STANDARD.height())]
    height: usize,
    /// Stones in a row that win, from 3 to 10
    #[arg(long, value_name = "N", default_value_t = Geometry::STANDARD.run())]
    run: usize,
    /// Threads that search
    #[arg(long, value_name = "T", default_value_t = Options::default().threads)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=Options::MAX_THREADS as u64))]
    threads: usize,
    /// Do not use the opening books
    #[arg(long)]
    no_book: bool,
    /// Empty the table before each position
    #[arg(long)]
    fresh: bool,
    /// Print the nodes and the search time on stderr at the end
    #[arg(long)]
    stats: bool,
    /// Read nothing, and write the opening book of moves instead; resumes from FILE.journal
    #[arg(long, value_name = "FILE", conflicts_with_all = SOLVING)]
    make_book: Option<PathBuf>,
    /// The same for the opening book of scores
    #[arg(long, value_name = "FILE", conflicts_with_all = SOLVING, conflicts_with = "make_book")]
    make_scores: Option<PathBuf>,
}

#[derive(Default)]
struct Totals {
    solved: u64,
    refused: u64,
    nodes: u64,
    time: Duration,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let geometry =
        Geometry::new(arguments.width, arguments.height, arguments.run).map_err(Failure::usage)?;
    let options = Options {
        threads: arguments.threads,
        book: !arguments.no_book,
        ..Options::default()
    };
    if let Some(file) = &arguments.make_book {
        return make_book(geometry, options, file, report::warn);
    }
    if let Some(file) = &arguments.make_scores {
        return make_score_book(geometry, options, file, report::warn);
    }
    let totals = solve_all(arguments, geometry, Engine::new(options))?;
    if arguments.stats {
        let (Totals { solved, nodes, .. }, seconds) = (&totals, totals.time.as_secs_f64());
        report::print_to_stderr(&format!(
            "positions {solved}, nodes {nodes}, search time {seconds:.6} s\n"
        ));
    }
    if totals.refused > 0 {
        Err(Failure::Reported)
    } else {
        Ok(())
    }
}

fn solve_all(arguments: &Arguments, geometry: Geometry, mut engine: Engine) -> Result<Totals> {
    let solve = if arguments.analyse { analyse } else { score };
    let mut totals = Totals::default();
    for request in input::requests(&arguments.positions) {
        let request = request?;
        let position = match request.position(geometry) {
            Ok(position) => position,
            Err(failure) => {
                report::warn(failure);
                totals.refused += 1;
                continue;
            }
        };
        if arguments.fresh {
            engine.clear_table();
        }
        let (started, control) = (Instant::now(), Control::new(None));
        let answer = progress::watch(&control, |show| {
            solve(&mut engine, &position, &control, show)
        })
        .ok_or_else(|| request.failure("the search was cut short"))?;
        totals.time += started.elapsed();
        totals.nodes += control.progress().nodes;
        totals.solved += 1;
        if request.is_cut_short(geometry, answer.score) {
            report::warn(request.failure(format!(
                "a space cut the position short at \"{position}\"; write the moves without spaces"
            )));
        }
        match writeln!(io::stdout(), "{position} {}", answer.text) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
            written => written
                .map_err(|error| Failure::new(format!("cannot write the output: {error}")))?,
        }
    }
    Ok(totals)
}

struct Answer {
    /// Of the position.
    score: i32,
    /// What is printed after the moves.
    text: String,
}

fn score(
    engine: &mut Engine,
    position: &Position,
    control: &Control,
    show: &dyn Fn(String),
) -> Option<Answer> {
    let report = |Bounds { lower, upper }| show(format!("score from {lower} to {upper}"));
    let score = engine.bounds(position, control, report).exact()?;
    Some(Answer {
        score,
        text: score.to_string(),
    })
}

fn analyse(
    engine: &mut Engine,
    position: &Position,
    control: &Control,
    show: &dyn Fn(String),
) -> Option<Answer> {
    let width = position.geometry().width();
    let mut is_exact = vec![None; width];
    let candidates = engine.score_columns(position, control, |candidate| {
        is_exact[candidate.column] = Some(candidate.bounds.exact().is_some());
        let (open, done) = (is_exact.iter().flatten(), |exact: &&bool| **exact);
        show(format!(
            "{} of {} columns solved",
            open.clone().filter(done).count(),
            open.count()
        ));
    });
    let mut scores = vec![None; width];
    for candidate in candidates {
        scores[candidate.column] = Some(candidate.bounds.exact()?);
    }
    let word = |score: &Option<i32>| score.map_or("-".into(), |score| score.to_string());
    Some(Answer {
        score: *scores.iter().flatten().max()?,
        text: scores.iter().map(word).collect::<Vec<_>>().join(" "),
    })
}
