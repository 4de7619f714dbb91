//! The connect-N engine's figures, as Markdown tables.
//!
//! `cargo bench --features bench-connect --bench connect -- [MODE...]`. The modes are in [`MODES`],
//! and all but the last run by default.

mod analysis;
mod depths;
mod empty_boards;
mod sets;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use nix::time::{ClockId, clock_gettime};
use sets::{Case, SETS, Set};
use xarcade::internals::connect::{Control, Engine, Options};

type Mode = (&'static str, fn());

const MODES: [Mode; 8] = [
    ("compare", compare),
    ("threads", compare_threads),
    ("columns", analysis::columns),
    ("review", analysis::review),
    ("empty", empty_boards::compare),
    ("depths", depths::matches),
    ("book", analysis::check_book),
    ("all", check_all),
];

/// The size of the crate's table.
const TABLE_BYTES: usize = 64 << 20;

/// Of all threads together.
fn cpu_time() -> Duration {
    clock_gettime(ClockId::CLOCK_PROCESS_CPUTIME_ID)
        .unwrap()
        .into()
}

/// Totals over a set. Emptying the table is not timed.
#[derive(Default)]
struct Cost {
    cases: u32,
    nodes: u64,
    cpu: Duration,
    wall: Duration,
}

impl Cost {
    /// Times `solve`, which returns a score and its nodes, and checks the score.
    fn add(&mut self, case: &Case, solve: impl FnOnce() -> (Option<i32>, u64)) {
        let (wall, cpu) = (Instant::now(), cpu_time());
        let (score, nodes) = solve();
        self.cpu += cpu_time() - cpu;
        self.wall += wall.elapsed();
        self.nodes += nodes;
        self.cases += 1;
        assert_eq!(score, Some(case.score), "the score of {}", case.position);
    }

    /// The means, as two cells.
    fn cells(&self) -> String {
        format!(
            "{} | {:.1?}",
            self.nodes / u64::from(self.cases),
            self.cpu / self.cases
        )
    }
}

fn engine(threads: usize) -> Engine {
    Engine::new(Options {
        threads,
        table_bytes: TABLE_BYTES,
        book: false,
    })
}

fn ours(engine: &mut Engine, cases: &[Case]) -> Cost {
    let mut cost = Cost::default();
    for case in cases {
        engine.clear_table();
        let control = Control::new(None);
        cost.add(case, || {
            (
                engine.score(&case.position, &control),
                control.progress().nodes,
            )
        });
    }
    cost
}

fn theirs(solver: &mut connect_four_ai::Solver, cases: &[Case]) -> Cost {
    let mut cost = Cost::default();
    for case in cases {
        solver.reset();
        let position = connect_four_ai::Position::from_moves(&case.position.to_string()).unwrap();
        cost.add(case, || {
            (
                Some(solver.solve(&position).into()),
                solver.explored_positions as u64,
            )
        });
    }
    cost
}

/// Our solver beside the crate `connect-four-ai`.
fn compare() {
    println!("{}\n", sets::origin());
    let (mut engine, mut solver) = (engine(1), connect_four_ai::Solver::empty());
    // Neither should be timed while the kernel hands it its pages.
    let warm_up = Set::WARM_UP.cases(Set::WARM_UP.compared / 10);
    ours(&mut engine, &warm_up);
    theirs(&mut solver, &warm_up);

    println!(
        "| Set | Our nodes | Our CPU time | Crate's nodes | Crate's CPU time | Our speed | Target |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for set in SETS {
        let cases = set.cases(set.compared);
        let (ours, theirs) = (ours(&mut engine, &cases), theirs(&mut solver, &cases));
        let speed = theirs.cpu.div_duration_f64(ours.cpu);
        println!(
            "| {} ({}) | {} | {} | {speed:.1} | {} |",
            set.name,
            cases.len(),
            ours.cells(),
            theirs.cells(),
            set.target
        );
    }
}

fn compare_threads() {
    let cases = Set::HARDEST.cases(Set::HARDEST.compared);
    let [one, two] = [1, 2].map(|threads| ours(&mut engine(threads), &cases).wall);
    let (name, speed) = (Set::HARDEST.name, one.div_duration_f64(two));
    println!(
        "On {name}, two threads are {speed:.2} times as fast as one by the clock (target 1.4)."
    );
}

/// Checks the score of every position, with our solver alone.
fn check_all() {
    println!("{}\n", sets::origin());
    println!("| Set | Right | Nodes | CPU time |\n|---|--:|--:|--:|");
    for set in SETS {
        let cost = ours(&mut engine(1), &set.cases(Set::SIZE));
        println!("| {} | {} | {} |", set.name, cost.cases, cost.cells());
    }
}

fn main() -> ExitCode {
    let names = MODES.map(|(name, _)| name);
    // Cargo adds `--bench`.
    let mut wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    if let Some(unknown) = wanted.iter().find(|word| !names.contains(&word.as_str())) {
        eprintln!("unknown mode {unknown}: use {}", names.join(", "));
        return ExitCode::from(2);
    }
    if wanted.is_empty() {
        wanted.extend(names[..names.len() - 1].iter().map(|&name| name.to_owned()));
    }
    for (name, run) in MODES {
        if wanted.iter().any(|word| word == name) {
            run();
            println!();
        }
    }
    ExitCode::SUCCESS
}
