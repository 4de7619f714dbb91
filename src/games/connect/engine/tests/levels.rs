//! The look-ahead, and searches that are cut short.

use std::time::Duration;

use super::minimax::Grid;
use super::*;

#[test]
fn a_depth_proves_what_lies_within_it_and_no_more() {
    let mut rng = Rng::new(2);
    let mut engine = engine(2);
    for (width, height, run, deepest) in [
        (4, 4, 3, 7),
        (5, 4, 4, 7),
        (7, 6, 4, 5),
        (9, 8, 4, 4),
        (13, 12, 4, 3),
        (20, 20, 3, 2),
    ] {
        let geometry = geometry(width, height, run);
        for _ in 0..40 {
            let empty = geometry.cells() - rng.below(geometry.cells().min(60));
            let (grid, depth) = (
                Grid::random(geometry, empty, &mut rng),
                1 + rng.below(deepest),
            );
            let (position, level, scores) = (
                grid.position(),
                Level::Depth(depth as u32),
                grid.scores(depth),
            );
            let proved = |score| {
                if score == 0 && depth < grid.empty() {
                    Verdict::Unknown
                } else {
                    grid.verdict(score)
                }
            };
            let best = scores.iter().map(|&(_, score)| score).max().unwrap();
            let advice = engine.advise(&position, level, rng.next_u64(), &unlimited());
            assert!(
                scores.contains(&(advice.column, best)),
                "{geometry:?} {position} {depth}"
            );
            assert_eq!(
                advice.verdict,
                proved(best),
                "{geometry:?} {position} {depth}"
            );
            let verdicts = engine.analyse(&position, level, &unlimited());
            for (column, score) in scores {
                assert_eq!(
                    verdicts[column],
                    Some(proved(score)),
                    "{geometry:?} {position} {depth}"
                );
            }
        }
    }
}

#[test]
fn equal_moves_vary_by_seed_and_not_by_threads() {
    let position = Position::new(geometry(12, 6, 4), []).unwrap();
    let column = |threads, seed| {
        engine(threads)
            .advise(&position, Level::Depth(6), seed, &unlimited())
            .column
    };
    let columns: Vec<_> = (0..16).map(|seed| column(1, seed)).collect();
    assert!(
        columns
            .iter()
            .all(|column| columns.contains(&(11 - column))),
        "{columns:?}"
    );
    assert_eq!(
        columns,
        (0..16).map(|seed| column(3, seed)).collect::<Vec<_>>()
    );
}

#[test]
fn depth_one_takes_a_win_and_falls_to_a_tower() {
    let advise =
        |position: &Position, seed| engine(1).advise(position, Level::Depth(1), seed, &unlimited());
    assert_eq!(
        advise(&standard("141414"), 0),
        Advice {
            column: 0,
            verdict: Verdict::Win(Some(1))
        }
    );
    assert_ne!(advise(&standard("14141"), 0).column, 0);
}

/// The wins of `depth` less those of the depth below. Each opening is played from both sides.
/// `benches/connect` has longer matches, and deeper ones.
fn lead_in_match(geometry: Geometry, depth: u32, openings: usize) -> i32 {
    let mut rng = Rng::new(depth.into());
    let mut engine = engine(1);
    let mut lead = 0;
    for _ in 0..openings {
        let opening = Grid::random(geometry, geometry.cells() - 2, &mut rng);
        for deeper_begins in [true, false] {
            let mut grid = opening.clone();
            while grid.empty() > 0 {
                let deeper = grid.first_to_move() == deeper_begins;
                let level = Level::Depth(if deeper { depth } else { depth - 1 });
                let column = engine
                    .advise(&grid.position(), level, rng.next_u64(), &unlimited())
                    .column;
                if grid.wins(column) {
                    lead += if deeper { 1 } else { -1 };
                    break;
                }
                grid.play(column);
            }
        }
    }
    lead
}

#[test]
fn each_depth_beats_the_one_below_on_the_standard_board() {
    let leads = [2, 3, 4, 5].map(|depth| lead_in_match(Geometry::STANDARD, depth, 100));
    assert!(leads.iter().all(|&lead| lead > 0), "{leads:?}");
}

#[test]
fn each_depth_beats_the_one_below_on_a_large_board() {
    for run in [4, 5] {
        let leads = [2, 3, 4, 5].map(|depth| lead_in_match(geometry(12, 10, run), depth, 40));
        assert!(
            leads.iter().all(|&lead| lead > 0),
            "{run} in a row: {leads:?}"
        );
    }
}

#[test]
fn a_search_with_no_time_still_gives_a_legal_move_and_claims_nothing() {
    for geometry in [geometry(8, 8, 4), geometry(20, 20, 10)] {
        let position = Position::new(geometry, vec![3; geometry.height()]).unwrap();
        for level in [Level::Depth(Level::MAX_DEPTH), Level::Perfect] {
            let control = Control::new(Some(Duration::ZERO));
            let advice = engine(2).advise(&position, level, 0, &control);
            assert!(position.then(advice.column).is_ok());
            assert_eq!(
                (advice.verdict, control.progress().percent),
                (Verdict::Unknown, 100)
            );
            let verdicts = engine(2).analyse(&position, level, &control);
            assert_eq!((verdicts[3], verdicts[4]), (None, Some(Verdict::Unknown)));
        }
    }
}

#[test]
fn another_thread_sees_progress_and_cancels() {
    for geometry in [geometry(8, 8, 4), geometry(20, 20, 5)] {
        let (position, control) = (Position::new(geometry, []).unwrap(), unlimited());
        std::thread::scope(|scope| {
            let search = scope.spawn(|| engine(2).advise(&position, Level::Perfect, 0, &control));
            while control.progress().nodes < 200_000 {
                std::thread::sleep(Duration::from_millis(1));
            }
            control.cancel();
            assert_eq!(search.join().unwrap().verdict, Verdict::Unknown);
        });
        assert!(control.progress().depth >= 2);
    }
}
