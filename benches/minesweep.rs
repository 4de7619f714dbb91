//! Times minesweeper's no-guess generator, its flood and its hint, and plays by the hint.
//!
//! `cargo bench --features internals --bench minesweep`

use std::time::Duration;

use nix::time::{ClockId, clock_gettime};
use xarcade::internals::Rules;
use xarcade::internals::minesweep::{
    Action, Ending, Event, Field, Minefield, Setup, Stage, Variant, Verdict, guess,
};

const GAMES_BY_HINT: u64 = 2000;

/// Unlike the time of day, this hardly depends on what else the machine is doing.
fn cpu_time() -> Duration {
    let time = clock_gettime(ClockId::CLOCK_THREAD_CPUTIME_ID);
    time.expect("this thread's clock").into()
}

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
        let start = cpu_time();
        given_up += usize::from(work(&mut game));
        times.push(cpu_time() - start);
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
        let setup = Setup::new(field, Variant::Modern);
        measure("Generate", setup, seeds, &[], |game| {
            game.apply(&Action::Expose(field.centre()))
                .contains(&Event::MayNeedGuess)
        });
    }
    let original = |field| Setup::new(field, Variant::Original);
    // The cheat finds a blank cell to start from, whatever the seed.
    measure("Flood", original(field(200, 200, 1)), 100, &[], |game| {
        game.apply(&Action::Cheat);
        false
    });
    let large = original(field(200, 200, 4000));
    measure("Hint", large, 20, &[Action::Cheat], |game| {
        game.hint().is_none() && guess::find(game).is_none()
    });
    follow_the_hint();
}

/// Plays standard expert games, always as the hint says, and times it in every position.
fn follow_the_hint() {
    let (mut proofs, mut guesses, mut wins, mut given_up) = (Vec::new(), Vec::new(), 0, 0);
    for seed in 0..GAMES_BY_HINT {
        let mut game = Minefield::new(&Setup::new(Field::EXPERT, Variant::Standard), seed);
        while !game.is_over() {
            let start = cpu_time();
            let (action, times) = match game.hint() {
                Some(hint) if hint.verdict == Verdict::Mine => {
                    (Action::Mark(hint.cell), &mut proofs)
                }
                Some(hint) => (Action::Expose(hint.cell), &mut proofs),
                None if let Some(guess) = guess::find(&game) => {
                    (Action::Expose(guess.cell), &mut guesses)
                }
                None => {
                    given_up += 1;
                    break;
                }
            };
            times.push(cpu_time() - start);
            game.apply(&action);
        }
        wins += u32::from(game.stage() == Stage::Over(Ending::Won));
    }
    println!("\n| The hint gives | Positions | Median, ms | 99th percentile, ms | Worst, ms |");
    println!("|---|---|---|---|---|");
    for (what, mut times) in [("A proof", proofs), ("Chances", guesses)] {
        times.sort();
        let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3;
        let (count, [median, high, worst]) = (times.len(), [50, 99, 100].map(at));
        println!("| {what} | {count} | {median:.2} | {high:.2} | {worst:.2} |");
    }
    let share = f64::from(wins) / GAMES_BY_HINT as f64 * 100.0;
    println!(
        "\nFollowing it won {wins} of {GAMES_BY_HINT} games, {share:.1}%. It gave up in {given_up}."
    );
}
