//! Matches between each depth and the one below.

use xarcade::internals::Rng;
use xarcade::internals::connect::{Control, Engine, Geometry, Level, Options, Position, Verdict};

/// Width, height and run.
const BOARDS: [(usize, usize, usize); 3] = [(7, 6, 4), (12, 10, 4), (12, 10, 5)];
const MAX_DEPTH: u32 = 7;
/// Each is two random moves, and is played from both sides.
const OPENINGS: usize = 100;

pub fn matches() {
    let depths = || 2..=MAX_DEPTH;
    let titles: Vec<_> = depths().map(|it| format!("{it} v {}", it - 1)).collect();
    println!("| Board | {} |", titles.join(" | "));
    println!("|---|{}", "--:|".repeat(titles.len()));
    for (width, height, run) in BOARDS {
        let geometry = Geometry::new(width, height, run).unwrap();
        let cell = |depth| format!("{:.0}%", 100.0 * share(geometry, depth));
        let cells: Vec<_> = depths().map(cell).collect();
        println!(
            "| {width} x {height}, {run} in a row | {} |",
            cells.join(" | ")
        );
    }
}

/// The part of the points that `depth` takes from the one below.
fn share(geometry: Geometry, depth: u32) -> f64 {
    let (mut rng, mut points) = (Rng::new(depth.into()), 0.0);
    for _ in 0..OPENINGS {
        let moves = [(); 2].map(|()| rng.below(geometry.width()));
        let opening = Position::new(geometry, moves).unwrap();
        points += play(&opening, [depth, depth - 1], &mut rng);
        points += 1.0 - play(&opening, [depth - 1, depth], &mut rng);
    }
    points / (2 * OPENINGS) as f64
}

/// The points of the side to move, which has the first depth: 1 for a win, and a half for a draw.
fn play(position: &Position, [own, other]: [u32; 2], rng: &mut Rng) -> f64 {
    let mut engine = Engine::new(Options::default());
    let advice = engine.advise(
        position,
        Level::Depth(own),
        rng.next_u64(),
        &Control::new(None),
    );
    match (advice.verdict, position.then(advice.column)) {
        (Verdict::Win(_), _) => 1.0,
        (_, Ok(next)) => 1.0 - play(&next, [other, own], rng),
        (_, Err(_)) => 0.5,
    }
}
