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

/// Prints a row for `work`, timed once for each seed. It tells whether it gave up.
fn measure(
    what: &str,
    setup: Setup,
    seeds: u64,
    preparation: &[Action],
    work: impl Fn(&mut Minefield) -> bool,
) {
    let (mut times, mut given_up): (Vec<Duration>, _) = (Vec::new(), 0);
    for seed in 0..seeds {
        let mut game = Minefield::new(&setup, seed);
        for action in preparation {
            game.apply(action);
        }
        let start = Instant::now();
        given_up += usize::from(work(&mut game));
        times.push(start.elapsed());
    }
    let field = setup.field;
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
        let setup = Setup {
            field,
            variant: Variant::Modern,
        };
        measure("Generate", setup, seeds, &[], |game| {
            game.apply(&Action::Expose(field.centre()))
                .contains(&Event::MayNeedGuess)
        });
    }
    let original = |field| Setup {
        field,
        variant: Variant::Original,
    };
    // The cheat finds a blank cell to start from, whatever the seed.
    measure("Flood", original(field(200, 200, 1)), 100, &[], |game| {
        game.apply(&Action::Cheat);
        false
    });
    for (field, seeds) in [(Field::EXPERT, 1000), (field(200, 200, 4000), 20)] {
        measure("Hint", original(field), seeds, &[Action::Cheat], |game| {
            game.hint().is_none()
        });
    }
}
