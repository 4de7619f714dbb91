//! Times minesweeper's no-guess generator, its flood and its hint.
//!
//! `cargo bench --features internals --bench minesweep`

use std::time::{Duration, Instant};

use xarcade::internals::Rules;
use xarcade::internals::minesweep::{Action, Event, Field, Minefield, Setup, Variant};

fn field(columns: usize, rows: usize, mines: usize) -> Field {
    Field::sized(columns, rows)
        .and_then(|field| field.with_mines(mines))
        .expect("a valid field")
}

/// Prints a row for the last of `actions`, timed once for each seed.
fn measure(what: &str, field: Field, variant: Variant, seeds: u64, actions: &[Action]) {
    let (timed, preparation) = actions.split_last().expect("an action to time");
    let mut given_up = 0;
    let mut times: Vec<Duration> = (0..seeds)
        .map(|seed| {
            let mut game = Minefield::new(&Setup { field, variant }, seed);
            preparation
                .iter()
                .for_each(|action| drop(game.apply(action)));
            let start = Instant::now();
            let events = game.apply(timed);
            let time = start.elapsed();
            given_up += usize::from(events.contains(&Event::MayNeedGuess));
            time
        })
        .collect();
    times.sort();
    let [median, worst] =
        [times.len() / 2, times.len() - 1].map(|at| times[at].as_secs_f64() * 1e3);
    println!("| {what} | {field} | {seeds} | {median:.2} | {worst:.2} | {given_up} |");
}

fn main() {
    println!("| Work | Field | Seeds | Median, ms | Worst, ms | Given up |");
    println!("|---|---|---|---|---|---|");
    for (field, seeds) in [
        (Field::EXPERT, 1000),
        (field(30, 16, 160), 50),
        (field(200, 200, 8000), 10),
        (field(200, 200, 13_333), 3),
        (field(500, 500, 83_333), 3),
    ] {
        measure(
            "Generate",
            field,
            Variant::Modern,
            seeds,
            &[Action::Expose(field.centre())],
        );
    }
    // The cheat finds a blank cell to start from, whatever the seed.
    measure(
        "Flood",
        field(200, 200, 1),
        Variant::Original,
        100,
        &[Action::Cheat],
    );
    for (field, seeds) in [(Field::EXPERT, 1000), (field(200, 200, 4000), 20)] {
        measure(
            "Hint",
            field,
            Variant::Original,
            seeds,
            &[Action::Cheat, Action::Hint],
        );
    }
}
