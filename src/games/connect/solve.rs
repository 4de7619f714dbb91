//! `xarcade solve`: exact scores for positions on the standard input.

use std::io::{self, BufRead, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::builder::RangedU64ValueParser;

use super::engine::{Control, Engine, Geometry, Options, Position, make_book};
use crate::base::{Failure, Result, files, report};

/// More than the moves of any game. The rest of a line is not kept.
const MAX_LINE_BYTES: usize = 1024;

#[derive(clap::Args)]
#[command(after_help = "\
Each line of input is the columns played from the empty board: 1 to 9 from the left, then letters
from a. Anything after the first blank is ignored. Each line of output is the moves and the score
for the side to move: 0 is a draw, and a win is the number of stones that the winner has left
before the winning move. A loss is negative.")]
pub struct Arguments {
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
    /// Do not use the opening book
    #[arg(long)]
    no_book: bool,
    /// Empty the table before each position
    #[arg(long)]
    fresh: bool,
    /// Print the nodes and the search time on stderr at the end
    #[arg(long)]
    stats: bool,
    /// Read nothing, and write the opening book instead; resumes from FILE.journal
    #[arg(long, value_name = "FILE", conflicts_with_all = ["no_book", "fresh", "stats"])]
    make_book: Option<PathBuf>,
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
    let totals = solve_input(geometry, Engine::new(options), arguments.fresh)?;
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

fn solve_input(geometry: Geometry, mut engine: Engine, fresh: bool) -> Result<Totals> {
    let (input, mut totals) = (Path::new("stdin"), Totals::default());
    for (number, line) in (1..).zip(lines(io::stdin().lock())) {
        let line = line.map_err(|error| Failure::in_file(input, error))?;
        let moves = line.split([' ', '\t']).next().unwrap_or_default();
        let position = match Position::parse(geometry, moves) {
            Ok(position) => position,
            Err(fault) => {
                report::warn(Failure::at_line(input, number, fault));
                totals.refused += 1;
                continue;
            }
        };
        if fresh {
            engine.clear_table();
        }
        let (started, control) = (Instant::now(), Control::new(None));
        let score = engine.score(&position, &control);
        let score =
            score.ok_or_else(|| Failure::at_line(input, number, "the search was cut short"))?;
        totals.time += started.elapsed();
        totals.nodes += control.progress().nodes;
        totals.solved += 1;
        match writeln!(io::stdout(), "{position} {score}") {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
            written => written
                .map_err(|error| Failure::new(format!("cannot write the output: {error}")))?,
        }
    }
    Ok(totals)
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
