//! `xarcade solve` on empty boards, beside the other build that `XARCADE_BASELINE` may name.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::Command;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

const BOARDS: [(usize, usize); 2] = [(7, 6), (8, 5)];

struct Run {
    answer: Vec<u8>,
    million_nodes: f64,
    cpu_seconds: f64,
}

impl Run {
    fn of(binary: &OsString, (width, height): (usize, usize)) -> Self {
        let before = children_cpu_seconds();
        // Older builds take the position only from their input.
        let (input, mut line) = io::pipe().unwrap();
        line.write_all(b"\n").unwrap();
        drop(line);
        let output = Command::new(binary)
            .args(["solve", "--threads=1", "--no-book", "--stats"])
            .args([format!("--width={width}"), format!("--height={height}")])
            .stdin(input)
            .output()
            .unwrap_or_else(|error| panic!("{}: {error}", binary.display()));
        let stats = String::from_utf8_lossy(&output.stderr);
        let nodes = stats.split(", ").find_map(|it| it.strip_prefix("nodes "));
        Self {
            answer: output.stdout,
            million_nodes: nodes.expect(&stats).parse::<f64>().unwrap() / 1e6,
            cpu_seconds: children_cpu_seconds() - before,
        }
    }

    fn cells(&self) -> String {
        format!("{:.1} M | {:.1} s", self.million_nodes, self.cpu_seconds)
    }
}

fn children_cpu_seconds() -> f64 {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
    (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6
}

pub fn compare() {
    println!(
        "| Empty board | Our nodes | Our CPU time | Baseline's nodes | Baseline's CPU time | Our speed |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    for board @ (width, height) in BOARDS {
        let ours = Run::of(&env!("CARGO_BIN_EXE_xarcade").into(), board);
        let baseline = std::env::var_os("XARCADE_BASELINE").map_or("- | - | -".into(), |binary| {
            let theirs = Run::of(&binary, board);
            assert_eq!(ours.answer, theirs.answer);
            format!(
                "{} | {:.2}",
                theirs.cells(),
                theirs.cpu_seconds / ours.cpu_seconds
            )
        });
        println!("| {width} x {height} | {} | {baseline} |", ours.cells());
    }
}
