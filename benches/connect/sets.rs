//! Pascal Pons's six sets of 7 x 6 positions, or sets generated to the same description.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use xarcade::internals::Rng;
use xarcade::internals::connect::{Control, Engine, Geometry, Level, Options, Position, Verdict};

pub struct Case {
    pub position: Position,
    pub score: i32,
}

pub struct Set {
    pub name: &'static str,
    /// How many positions the comparison takes.
    pub compared: usize,
    /// The speed that we aim at, as a multiple of the crate's.
    pub target: f64,
    /// For generated positions, which leave out the earliest as too slow to sift.
    stones: RangeInclusive<usize>,
    /// With best play.
    moves_left: RangeInclusive<usize>,
}

pub const SETS: [Set; 6] = [
    Set::new("L3_R1", 1000, 1.2, 29..=41, 2..=13),
    Set::new("L2_R1", 1000, 1.2, 15..=28, 2..=13),
    Set::new("L1_R1", 1000, 1.2, 8..=14, 2..=13),
    Set::new("L2_R2", 1000, 3.5, 15..=28, 14..=27),
    Set::WARM_UP,
    Set::HARDEST,
];

fn folder() -> Option<PathBuf> {
    let stock = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/samples/connect4");
    let folder = std::env::var_os("CONNECT4_SETS").map_or_else(stock, PathBuf::from);
    folder.is_dir().then_some(folder)
}

pub fn origin() -> &'static str {
    match folder() {
        Some(_) => "Pascal Pons's positions.",
        None => {
            "Generated positions, scored by our solver. CONNECT4_SETS names the folder of Pons's."
        }
    }
}

impl Set {
    pub const SIZE: usize = 1000;
    pub const WARM_UP: Self = Self::new("L1_R2", 200, 2.5, 11..=14, 14..=27);
    pub const HARDEST: Self = Self::new("L1_R3", 20, 4.0, 6..=14, 28..=42);

    const fn new(
        name: &'static str,
        compared: usize,
        target: f64,
        stones: RangeInclusive<usize>,
        moves_left: RangeInclusive<usize>,
    ) -> Self {
        Self {
            name,
            compared,
            target,
            stones,
            moves_left,
        }
    }

    pub fn cases(&self, count: usize) -> Vec<Case> {
        let Some(folder) = folder() else {
            return self.generate(count);
        };
        let text = std::fs::read_to_string(folder.join(format!("Test_{}", self.name))).unwrap();
        let case = |line: &str| {
            let (moves, score) = line.split_once(' ').unwrap();
            Case {
                position: Position::parse(Geometry::STANDARD, moves).unwrap(),
                score: score.parse().unwrap(),
            }
        };
        text.lines().take(count).map(case).collect()
    }

    fn generate(&self, count: usize) -> Vec<Case> {
        let (mut rng, mut engine) = (Rng::new(1), Engine::new(Options::default()));
        let attempt = || {
            let stones = self.stones.start() + rng.below(self.stones.clone().count());
            let position = random_position(stones, &mut engine, &mut rng)?;
            if *self.moves_left.end() <= 13 {
                // A cheap look spares solving the many positions that last too long.
                let verdict = engine
                    .advise(&position, Level::Depth(6), 0, &Control::new(None))
                    .verdict;
                if verdict == Verdict::Unknown && stones <= 14 {
                    return None;
                }
            }
            let score = engine.score(&position, &Control::new(None))?;
            self.moves_left
                .contains(&moves_left(stones, score))
                .then_some(Case { position, score })
        };
        std::iter::repeat_with(attempt)
            .flatten()
            .take(count)
            .collect()
    }
}

/// Random moves that neither win nor let the opponent win at once.
pub fn random_position(stones: usize, engine: &mut Engine, rng: &mut Rng) -> Option<Position> {
    (0..stones).try_fold(
        Position::new(Geometry::STANDARD, []).ok()?,
        |position, _| {
            let quiet: Vec<_> = position
                .successors()
                .filter(|next| {
                    let reply = engine.advise(next, Level::Depth(1), 0, &Control::new(None));
                    reply.verdict == Verdict::Unknown
                })
                .collect();
            rng.pick(&quiet).cloned()
        },
    )
}

fn moves_left(stones: usize, score: i32) -> usize {
    let (empty, spare) = (
        Geometry::STANDARD.cells() - stones,
        score.unsigned_abs() as usize,
    );
    match score {
        0 => empty,
        1.. => 2 * (empty.div_ceil(2) - spare) + 1,
        _ => 2 * (empty / 2 - spare) + 2,
    }
}
