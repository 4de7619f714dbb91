//! The solver and Perfect.

use super::minimax::Grid;
use super::*;
use crate::base::testing::sample;

/// Width, height and run: every word size, odd and even sides, and runs longer than a side.
const SHAPES: [(usize, usize, usize); 22] = [
    (3, 3, 3),
    (4, 3, 3),
    (3, 4, 3),
    (4, 4, 3),
    (5, 5, 3),
    (4, 4, 4),
    (5, 4, 4),
    (4, 5, 4),
    (5, 5, 4),
    (6, 5, 4),
    (7, 6, 4),
    (8, 7, 4),
    (16, 3, 4),
    (3, 20, 4),
    (6, 3, 5),
    (6, 6, 5),
    (9, 7, 5),
    (8, 8, 4),
    (12, 10, 5),
    (11, 11, 6),
    (20, 19, 8),
    (20, 20, 10),
];

#[test]
fn scores_advice_and_analysis_agree_with_minimax() {
    let mut rng = Rng::new(1);
    let mut engine = engine(2);
    for (width, height, run) in SHAPES {
        let geometry = geometry(width, height, run);
        for round in 0..if geometry.cells() < 64 { 16 } else { 4 } {
            let grid = Grid::random(geometry, 11 - round % 4, &mut rng);
            if grid.empty() > 11 {
                continue;
            }
            let (position, scores) = (grid.position(), grid.scores(grid.empty()));
            let best = scores.iter().map(|&(_, score)| score).max().unwrap();
            assert_eq!(
                engine.score(&position, &unlimited()),
                Some(best),
                "{geometry:?} {position}"
            );

            let advice = engine.advise(&position, Level::Perfect, rng.next_u64(), &unlimited());
            assert!(
                scores.contains(&(advice.column, best)),
                "{geometry:?} {position}"
            );
            assert_eq!(
                advice.verdict,
                grid.verdict(best),
                "{geometry:?} {position}"
            );

            let mut reported = vec![None; width];
            let columns = engine.score_columns(&position, &unlimited(), |candidate| {
                reported[candidate.column] = Some(candidate);
            });
            assert!(reported.iter().flatten().eq(&columns));
            let exact = |it: &Candidate| (it.column, it.bounds.exact().unwrap());
            assert!(
                columns.iter().map(exact).eq(scores.iter().copied()),
                "{geometry:?} {position}"
            );

            let mut verdicts = vec![None; width];
            for (column, score) in scores {
                verdicts[column] = Some(grid.verdict(score));
            }
            assert_eq!(
                engine.analyse(&position, Level::Perfect, &unlimited()),
                verdicts,
                "{geometry:?} {position}"
            );
        }
    }
}

/// The look-ahead knows nothing of following up, and reaches positions too long for the minimax.
#[test]
fn scores_agree_with_a_look_ahead_to_the_end() {
    let (mut rng, mut engine) = (Rng::new(3), engine(1));
    for (width, height, run) in SHAPES
        .into_iter()
        .filter(|&(width, height, _)| width * height <= 64)
    {
        let geometry = geometry(width, height, run);
        for round in 0..20 {
            let grid = Grid::random(geometry, 16 - round % 4, &mut rng);
            let (position, to_the_end) = (grid.position(), Level::Depth(grid.empty() as u32));
            let verdict = engine
                .advise(&position, to_the_end, 0, &unlimited())
                .verdict;
            let score = engine.score(&position, &unlimited()).unwrap();
            assert_eq!(grid.verdict(score), verdict, "{geometry:?} {position}");
        }
    }
}

/// These positions are too early for the minimax, and late enough to be quick.
#[test]
fn column_scores_agree_with_solving_each_child() {
    let (mut rng, mut whole, mut child) = (Rng::new(5), engine(2), engine(1));
    for (geometry, empty) in [
        (Geometry::STANDARD, 26),
        (geometry(8, 5, 4), 24),
        (geometry(9, 7, 4), 22),
    ] {
        for round in 0..8 {
            let grid = Grid::random(geometry, empty - round % 2, &mut rng);
            let position = grid.position();
            let solve = |column| match position.then(column) {
                Ok(next) => (column, child.score(&next, &unlimited()).map(|score| -score)),
                Err(_) => (column, Some((position.empty() + 1) / 2)),
            };
            let expected: Vec<_> = grid.legal().into_iter().map(solve).collect();
            let columns = whole.score_columns(&position, &unlimited(), |_| ());
            let scores: Vec<_> = columns
                .iter()
                .map(|it| (it.column, it.bounds.exact()))
                .collect();
            assert_eq!(scores, expected, "{geometry:?} {position}");
        }
    }
}

#[test]
fn empty_boards_have_their_known_values() {
    let mut engine = engine(2);
    let mut score = |width, height| {
        engine
            .score(
                &Position::new(geometry(width, height, 4), []).unwrap(),
                &unlimited(),
            )
            .unwrap()
    };
    for (width, height) in [
        (4, 4),
        (4, 5),
        (4, 6),
        (4, 7),
        (5, 4),
        (4, 8),
        (5, 5),
        (5, 6),
        (6, 5),
        (7, 4),
    ] {
        assert_eq!(score(width, height), 0, "{width} x {height}");
    }
    // The second player wins with the last stone.
    assert_eq!(score(6, 4), -1);
}

#[test]
fn sample_positions_have_their_published_scores() {
    for (set, count) in [
        ("L3_R1", 1000),
        ("L2_R1", 1000),
        ("L1_R1", 200),
        ("L2_R2", 100),
        ("L1_R2", 5),
    ] {
        let Some(file) = sample(&format!("connect4/Test_{set}")) else {
            return;
        };
        let text = std::fs::read_to_string(file).unwrap();
        let mut engine = engine(1 + count % 3);
        for line in text.lines().take(count) {
            let (moves, score) = line.split_once(' ').unwrap();
            assert_eq!(
                engine.score(&standard(moves), &unlimited()),
                score.parse().ok(),
                "{set} {moves}"
            );
        }
    }
}

#[test]
fn a_quick_win_on_the_largest_board_is_found_quickly() {
    let (mut rng, mut engine, mut wins) = (Rng::new(4), engine(1), 0);
    while wins < 3 {
        let grid = Grid::random(geometry(20, 20, 4), 384, &mut rng);
        let verdict = engine
            .advise(&grid.position(), Level::Depth(5), 0, &unlimited())
            .verdict;
        if verdict == Verdict::Win(Some(3)) {
            let score = engine.score(&grid.position(), &Control::with_node_limit(10_000));
            assert_eq!(score.map(|score| grid.verdict(score)), Some(verdict));
            wins += 1;
        }
    }
}

#[test]
fn the_table_is_made_when_the_solver_first_needs_it() {
    let mut engine = engine(2);
    engine.advise(&standard("44"), Level::Depth(4), 0, &unlimited());
    assert!(engine.table.is_none());
    engine.score(&standard("4455"), &unlimited());
    assert!(engine.table.is_some());
}
