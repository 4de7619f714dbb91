//! What a player waits for on 7 x 6: the scores of all columns, and the review of a game.

use std::iter::{repeat_with, successors};
use std::time::{Duration, Instant};

use xarcade::internals::Rng;
use xarcade::internals::connect::{Control, Engine, Level, Options, Position};

use crate::cpu_time;
use crate::sets::random_position;

const OPENINGS: usize = 1000;
const MAX_OPENING_STONES: usize = 12;
const GAMES: usize = 50;
const BOOK_SAMPLE: usize = 100;

pub fn columns() {
    let (mut rng, mut engine) = (Rng::new(1), Engine::new(Options::default()));
    let opening = |number| {
        let stones = number % (MAX_OPENING_STONES + 1);
        let mut attempts = repeat_with(|| random_position(stones, &mut engine, &mut rng));
        Vec::from_iter(attempts.find_map(|position| position))
    };
    print_times(
        "All columns of an opening",
        (0..OPENINGS).map(opening).collect(),
    );
}

/// The games are between depths 2 to 8, after two random moves.
pub fn review() {
    let (mut rng, mut engine) = (Rng::new(1), Engine::new(Options::default()));
    let game = || {
        let levels = [(); 2].map(|()| Level::Depth(2 + rng.below(7) as u32));
        let opening = random_position(2, &mut engine, &mut rng);
        let play = |position: &Position| {
            let level = levels[position.empty() as usize % 2];
            let advice = engine.advise(position, level, rng.next_u64(), &Control::new(None));
            position.then(advice.column).ok()
        };
        successors(opening, play).collect()
    };
    print_times(
        "All columns of a whole game",
        repeat_with(game).take(GAMES).collect(),
    );
}

/// Solves random positions of five to seven stones with the book and without it.
pub fn check_book() {
    let (mut rng, mut with_book) = (Rng::new(2), Engine::new(Options::default()));
    let mut without = Engine::new(Options {
        book: false,
        ..Options::default()
    });
    let mut checked = 0;
    while checked < BOOK_SAMPLE {
        if let Some(position) = random_position(7 - checked % 3, &mut without, &mut rng) {
            let control = Control::new(None);
            let listed = with_book.score(&position, &control);
            assert_eq!(control.progress().nodes, 0, "{position} is not listed");
            assert_eq!(listed, without.score(&position, &control), "{position}");
            checked += 1;
        }
    }
    println!("{checked} random positions of the book agree with the solver.");
}

/// The time by the clock and of the processors, with a new engine as the window has it.
fn time(positions: &[Position]) -> [Duration; 2] {
    let (wall, cpu) = (Instant::now(), cpu_time());
    let mut engine = Engine::new(Options::default());
    for position in positions.iter().rev() {
        let columns = engine.score_columns(position, &Control::new(None), |_| ());
        assert!(columns.iter().all(|it| it.bounds.exact().is_some()));
    }
    [wall.elapsed(), cpu_time() - cpu]
}

fn print_times(title: &str, cases: Vec<Vec<Position>>) {
    let times: Vec<_> = cases.iter().map(|case| time(case)).collect();
    println!("| {title} ({}) | Median | 90% | 99% | Worst |", cases.len());
    println!("|---|--:|--:|--:|--:|");
    for (index, name) in ["Clock", "CPU time"].into_iter().enumerate() {
        let mut sorted: Vec<_> = times.iter().map(|time| time[index]).collect();
        sorted.sort();
        let cell = |percent: usize| {
            let time = sorted[(sorted.len() * percent).div_ceil(100) - 1];
            format!("{:.3} s", time.as_secs_f64())
        };
        println!("| {name} | {} |", [50, 90, 99, 100].map(cell).join(" | "));
    }
}
