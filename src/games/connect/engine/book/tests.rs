use std::collections::HashSet;

use super::super::{Control, Engine, Level, Options, Verdict};
use super::*;
use crate::base::Rng;
use crate::base::testing::sample;

/// The nodes within which Perfect must find the result of a position that is not listed: about a
/// tenth of a move's time.
const LIVE_NODES: u64 = 2_000_000;

fn standard(moves: &str) -> Position {
    Position::parse(Geometry::STANDARD, moves).unwrap()
}

/// Every listed position that Perfect meets from `position`, where it is to move.
fn walk(position: Position, seen: &mut HashSet<u64>, enter: &mut impl FnMut(&Position, &Opening)) {
    let Some(opening) = MOVES.look_up(&position) else {
        return;
    };
    if !seen.insert(Keys::of(&position).listed()) {
        return;
    }
    enter(&position, &opening);
    for reply in replies(&position.then(opening.columns[0]).unwrap()) {
        if let Some(next) = MOVES.look_up(&reply) {
            assert!(
                Outcome::of(next.bounds.lower) >= Outcome::of(opening.bounds.lower),
                "{reply}"
            );
        }
        walk(reply, seen, enter);
    }
}

fn replies(position: &Position) -> Vec<Position> {
    position.successors().collect()
}

fn starts() -> Vec<Position> {
    [vec![standard("")], replies(&standard(""))].concat()
}

#[test]
fn version_one_is_read() {
    // After a move to column 1: a win by column 3.
    let book = MoveBook(b"xwins book 1 4x3 4\n\0\0\0\0\0\0\x01\x42");
    let position = |moves| Position::parse(Geometry::new(4, 3, 4).unwrap(), moves).unwrap();
    let answer = |moves| {
        book.look_up(&position(moves))
            .map(|opening| (opening.columns, Outcome::of(opening.bounds.lower)))
    };
    assert_eq!(answer("1"), Some(([2, 2], Outcome::Win)));
    assert_eq!(answer("4"), Some(([1, 1], Outcome::Win)));
    assert_eq!(answer("2"), None);
    assert!(book.look_up(&standard("1")).is_none());
    assert_eq!(
        encode(
            MoveBook::KIND,
            position("").geometry(),
            vec![Keys::of(&position("4")).entry(1, Outcome::Win)]
        ),
        book.0
    );
}

#[test]
fn the_first_moves_have_their_published_results_without_a_table() {
    let mut engine = Engine::new(Options::default());
    let advice = engine.advise(&standard(""), Level::Perfect, 0, &Control::new(None));
    assert_eq!((advice.column, advice.verdict), (3, Verdict::Win(None)));
    let columns = engine.score_columns(&standard(""), &Control::new(None), |_| ());
    let scores: Vec<_> = columns.iter().map(|it| it.bounds.exact()).collect();
    assert_eq!(scores, [-2, -1, 0, 1, 0, -1, -2].map(Some));
    assert!(engine.table.is_none());
}

#[test]
fn the_book_is_small_whole_and_agrees_with_itself_and_the_solver() {
    assert!(MOVES.0.len() < 300_000);
    let (mut seen, mut late) = (HashSet::new(), Vec::new());
    let mut engine = Engine::new(Options {
        book: false,
        ..Options::default()
    });
    for start in starts() {
        walk(start, &mut seen, &mut |position, opening| {
            if position.moves().len() >= 13 {
                late.push((
                    position.then(opening.columns[0]).unwrap(),
                    Outcome::of(opening.bounds.lower),
                ));
            }
        });
    }
    for (after, outcome) in late.iter().step_by(late.len() / 12) {
        let score = -engine.score(after, &Control::new(None)).unwrap();
        assert_eq!(Outcome::of(score), *outcome, "{after}");
    }
    assert_eq!(
        MOVES.0.len(),
        header(MoveBook::KIND, Geometry::STANDARD).len() + 8 * seen.len()
    );
}

/// The opponent looks ahead too, so that it soon leaves the book and seldom loses at once.
#[test]
fn perfect_keeps_what_it_has_and_proves_it_within_its_nodes() {
    let (mut rng, mut engine) = (
        Rng::new(2),
        Engine::new(Options {
            threads: 1,
            ..Options::default()
        }),
    );
    for start in starts() {
        let (mut next, mut had) = (Some(start), Outcome::Loss);
        while let Some(position) = next {
            let control = Control::with_node_limit(LIVE_NODES);
            let advice = engine.advise(&position, Level::Perfect, rng.next_u64(), &control);
            let has = match advice.verdict {
                Verdict::Loss(_) => Outcome::Loss,
                Verdict::Draw => Outcome::Draw,
                Verdict::Win(_) => Outcome::Win,
                Verdict::Unknown => panic!("{position} was not solved"),
            };
            assert!(has >= had, "{position}");
            had = has;
            next = position.then(advice.column).ok().and_then(|after| {
                let level = Level::Depth(2 + rng.below(4) as u32);
                let reply = engine.advise(&after, level, rng.next_u64(), &Control::new(None));
                assert!(
                    had == Outcome::Loss || !matches!(reply.verdict, Verdict::Win(_)),
                    "{after}"
                );
                after.then(reply.column).ok()
            });
        }
    }
}

#[test]
fn version_one_of_the_scores_is_read() {
    // After a move to column 1: a score of -2.
    let book = ScoreBook(b"xwins scores 1 4x3 4\n\0\0\0\0\0\0\x01\xfe");
    let geometry = Geometry::new(4, 3, 4).unwrap();
    let position = |moves| Position::parse(geometry, moves).unwrap();
    let scores = ["1", "4", "2"].map(|moves| book.look_up(&position(moves)));
    assert_eq!(scores, [Some(-2), Some(-2), None]);
    assert_eq!(book.look_up(&standard("1")), None);
    let entry = ScoreBook::entry(Keys::of(&position("4")).listed(), -2);
    assert_eq!(encode(ScoreBook::KIND, geometry, vec![entry]), book.0);
}

/// On these boards, games are won and columns fill up within the book.
#[test]
fn a_new_book_of_scores_agrees_with_the_solver() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::new(5));
    let options = Options {
        threads: 1,
        ..Options::default()
    };
    for (width, height) in [(3, 3), (4, 4)] {
        let geometry = Geometry::new(width, height, 3).unwrap();
        let path = folder.path().join(width.to_string());
        make_score_book(geometry, options, &path, drop).unwrap();
        let (bytes, mut engine) = (std::fs::read(path).unwrap(), Engine::new(options));
        for _ in 0..50 {
            let mut next = Position::new(geometry, []).ok();
            while let Some(position) = next {
                let is_listed = position.moves().len() <= score_maker::MAX_STONES;
                let score = engine.score(&position, &Control::new(None));
                let listed = ScoreBook(&bytes).look_up(&position);
                assert_eq!(listed, score.filter(|_| is_listed), "{position}");
                next = rng.pick(&replies(&position)).cloned();
            }
        }
    }
}

#[test]
fn the_scores_are_small_whole_and_agree_with_the_book_of_moves() {
    assert!(SCORES.0.len() < 400_000);
    let (mut level, mut seen) = (vec![standard("")], HashSet::new());
    for _ in 0..=score_maker::MAX_STONES {
        level.retain(|position| seen.insert(Keys::of(position).listed()));
        for position in &level {
            let score = Bounds::exactly(SCORES.look_up(position).unwrap());
            if let Some(opening) = MOVES.look_up(position) {
                assert_eq!(
                    Outcome::of(opening.bounds.lower),
                    Outcome::of(score.lower),
                    "{position}"
                );
            }
        }
        level = level.iter().flat_map(replies).collect();
    }
    let header = header(ScoreBook::KIND, Geometry::STANDARD);
    assert_eq!(SCORES.0.len(), header.len() + 8 * seen.len());
}

/// The solver gets only so many nodes here. `benches/connect` solves a larger sample to the end.
#[test]
fn a_random_sample_of_the_scores_agrees_with_the_solver() {
    let (mut rng, mut solved) = (Rng::new(6), 0);
    let mut engine = Engine::new(Options {
        threads: 1,
        book: false,
        ..Options::default()
    });
    for stones in [5, 6, 7, 7].repeat(10) {
        let position = (0..stones).fold(standard(""), |position, _| {
            rng.pick(&replies(&position)).unwrap().clone()
        });
        let proved = engine.bounds(&position, &Control::with_node_limit(20_000), |_| ());
        let listed = SCORES.look_up(&position).unwrap();
        assert!(
            (proved.lower..=proved.upper).contains(&listed),
            "{position}"
        );
        solved += usize::from(proved.exact().is_some());
    }
    assert!(solved >= 4, "{solved}");
}

#[test]
fn the_scores_agree_with_the_published_ones() {
    let Some(file) = sample("connect4/Test_L1_R3") else {
        return;
    };
    let text = std::fs::read_to_string(file).unwrap();
    let early: Vec<_> = (text.lines().filter_map(|line| line.split_once(' ')))
        .filter(|(moves, _)| moves.len() <= score_maker::MAX_STONES)
        .collect();
    assert!(early.len() > 100);
    for (moves, score) in early {
        assert_eq!(
            SCORES.look_up(&standard(moves)),
            score.parse().ok(),
            "{moves}"
        );
    }
}
