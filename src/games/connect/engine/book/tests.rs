use std::collections::HashSet;
use std::time::Duration;

use super::super::{Control, Engine, Level, Options, Verdict};
use super::*;
use crate::base::Rng;

/// The nodes within which Perfect must find the result of a position that is not listed: about a
/// tenth of a move's time.
const LIVE_NODES: u64 = 2_000_000;

fn standard(moves: &str) -> Position {
    Position::parse(Geometry::STANDARD, moves).unwrap()
}

/// Every listed position that Perfect meets from `position`, where it is to move.
fn walk(position: Position, seen: &mut HashSet<u64>, enter: &mut impl FnMut(&Position, &Opening)) {
    let Some(opening) = STANDARD.look_up(&position) else {
        return;
    };
    if !seen.insert(Keys::of(&position).listed()) {
        return;
    }
    enter(&position, &opening);
    for reply in replies(&position.then(opening.columns[0]).unwrap()) {
        if let Some(next) = STANDARD.look_up(&reply) {
            assert!(
                Outcome::of(next.bounds) >= Outcome::of(opening.bounds),
                "{reply}"
            );
        }
        walk(reply, seen, enter);
    }
}

fn replies(position: &Position) -> Vec<Position> {
    (0..position.geometry().width())
        .filter_map(|column| position.then(column).ok())
        .collect()
}

fn starts() -> Vec<Position> {
    [vec![standard("")], replies(&standard(""))].concat()
}

#[test]
fn version_one_is_read() {
    // After a move to column 1: a win by column 3.
    let book = Book(b"xwins book 1 4x3 4\n\0\0\0\0\0\0\x01\x42");
    let position = |moves| Position::parse(Geometry::new(4, 3, 4).unwrap(), moves).unwrap();
    let answer = |moves| {
        book.look_up(&position(moves))
            .map(|opening| (opening.columns, Outcome::of(opening.bounds)))
    };
    assert_eq!(answer("1"), Some(([2, 2], Outcome::Win)));
    assert_eq!(answer("4"), Some(([1, 1], Outcome::Win)));
    assert_eq!(answer("2"), None);
    assert!(book.look_up(&standard("1")).is_none());
    assert_eq!(
        encode(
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
    assert!(engine.table.is_none());
    let (loss, draw, win) = (Verdict::Loss(None), Verdict::Draw, Verdict::Win(None));
    let verdicts = engine.analyse(
        &standard(""),
        Level::Perfect,
        &Control::new(Some(Duration::ZERO)),
    );
    assert_eq!(
        verdicts,
        [loss, loss, draw, win, draw, loss, loss].map(Some)
    );
}

#[test]
fn the_book_is_small_whole_and_agrees_with_itself_and_the_solver() {
    assert!(STANDARD.0.len() < 300_000);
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
                    Outcome::of(opening.bounds),
                ));
            }
        });
    }
    for (after, outcome) in late.iter().step_by(late.len() / 12) {
        let score = -engine.score(after, &Control::new(None)).unwrap();
        assert_eq!(Outcome::of(Bounds::exactly(score)), *outcome, "{after}");
    }
    assert_eq!(
        STANDARD.0.len(),
        header("book", Geometry::STANDARD).len() + 8 * seen.len()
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
