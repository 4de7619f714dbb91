//! The generator and the hint, each held against reasoning that shares no code with theirs.

use super::tests::{at, drawn, play};
use super::*;
use std::collections::BTreeSet;

pub fn cells(field: Field) -> impl Iterator<Item = Cell> {
    (0..field.rows()).flat_map(move |row| (0..field.columns()).map(move |column| at(column, row)))
}

pub fn beside(cell: Cell) -> impl Iterator<Item = Cell> {
    let span = |middle: usize| middle.saturating_sub(1)..=middle + 1;
    span(cell.row).flat_map(move |row| span(cell.column).map(move |column| at(column, row)))
}

/// A set of covered cells, and how many mines are among them.
type Claim = (BTreeSet<(usize, usize)>, usize);

fn claims(game: &Minefield) -> Vec<Claim> {
    let field = game.setup().field;
    let claim = |among: Vec<Cell>, mines: usize| {
        let with = |face| among.iter().filter(move |&&cell| game.face(cell) == face);
        let covered = with(Face::Covered).map(|&cell| cell.into()).collect();
        (covered, mines - with(Face::Marked).count())
    };
    let by_number = cells(field).filter_map(|cell| match game.face(cell) {
        Face::Number(number) if number > 0 => {
            let among = beside(cell)
                .filter(|&other| field.index(other).is_some())
                .collect();
            Some(claim(among, number.into()))
        }
        _ => None,
    });
    let by_count = claim(cells(field).collect(), field.mines());
    by_number
        .chain([by_count])
        .filter(|claim: &Claim| !claim.0.is_empty())
        .collect()
}

/// The moves that follow from one claim, or failing that from two.
fn certain_moves(claims: &[Claim]) -> Vec<Action> {
    let nothing = Claim::default();
    let compare = |(these, these_mines): &Claim, (those, those_mines): &Claim| {
        let mut moves = Vec::new();
        if *these_mines == those_mines + these.difference(those).count() {
            moves.extend(
                these
                    .difference(those)
                    .map(|&cell| Action::Mark(cell.into())),
            );
            moves.extend(
                those
                    .difference(these)
                    .map(|&cell| Action::Expose(cell.into())),
            );
        }
        moves
    };
    let alone = claims
        .iter()
        .flat_map(|claim| [compare(claim, &nothing), compare(&nothing, claim)]);
    let moves: Vec<Action> = alone.flatten().collect();
    if !moves.is_empty() {
        return moves;
    }
    claims
        .iter()
        .flat_map(|these| claims.iter().flat_map(|those| compare(these, those)))
        .collect()
}

/// Plays by what is on show, and stops rather than guess.
fn play_without_guessing(game: &mut Minefield) {
    while game.stage() == Stage::Playing {
        let moves = certain_moves(&claims(game));
        if moves.is_empty() {
            return;
        }
        for action in moves {
            if matches!(action, Action::Mark(cell) | Action::Expose(cell) if game.face(cell) == Face::Covered)
            {
                game.apply(&action);
            }
        }
    }
}

fn check_modern_field(field: Field, seed: u64) {
    let mut game = Minefield::new(&Setup::new(field, Variant::Modern), seed);
    let start = field.cell(Rng::new(!seed).below(field.area()));
    let events = game.apply(&Action::Expose(start));
    assert!(
        !events.contains(&Event::MayNeedGuess),
        "{field}, seed {seed}"
    );
    assert_eq!(game.face(start), Face::Number(0));
    assert_eq!(
        (0..field.area())
            .filter(|&index| game.layout.is_mine(index))
            .count(),
        field.mines()
    );
    play_without_guessing(&mut game);
    assert_eq!(
        game.stage(),
        Stage::Over(Ending::Won),
        "{field}, seed {seed}"
    );
}

#[test]
fn a_thousand_modern_fields_need_no_guess() {
    let fields = [
        Field::BEGINNER,
        Field::INTERMEDIATE,
        Field::ORIGINAL,
        Field::EXPERT,
    ];
    for (seed, field) in (0..1000).zip(fields.into_iter().cycle()) {
        check_modern_field(field, seed);
    }
}

#[test]
fn large_and_dense_fields_are_repaired_until_they_need_no_guess() {
    check_modern_field(Field::sized(60, 60).unwrap().with_mines(800).unwrap(), 1);
    check_modern_field(Field::ORIGINAL.with_mines(133).unwrap(), 2);
    check_modern_field(Field::BEGINNER.with_mines(27).unwrap(), 3);
}

#[test]
fn a_field_that_defeats_the_generator_says_so_and_still_starts_safely() {
    let field = Field::sized(3, 3).unwrap().with_mines(3).unwrap();
    let mut game = Minefield::new(&Setup::new(field, Variant::Modern), 0);
    assert_eq!(game.apply(&Action::Expose(at(1, 1))), [Event::MayNeedGuess]);
    assert_eq!(game.face(at(1, 1)), Face::Number(3));
}

/// Every way to lay the mines that agrees with these numbers, as bit sets.
pub fn arrangements(game: &Minefield, numbers: &[Cell], with_count: bool) -> Vec<u32> {
    let field = game.setup().field;
    let bits = |among: &mut dyn Iterator<Item = Cell>| {
        among
            .filter_map(|cell| field.index(cell))
            .fold(0_u32, |bits, index| bits | 1 << index)
    };
    let covered =
        bits(&mut cells(field).filter(|&cell| !matches!(game.face(cell), Face::Number(_))));
    let demands: Vec<_> = numbers
        .iter()
        .map(|&cell| (bits(&mut beside(cell)), game.face(cell)))
        .collect();
    let subsets = std::iter::successors(Some(covered), |&set| Some(set.checked_sub(1)? & covered));
    subsets
        .filter(|mines| !with_count || mines.count_ones() as usize == field.mines())
        .filter(|mines| {
            demands
                .iter()
                .all(|&(near, face)| face == Face::Number((mines & near).count_ones() as u8))
        })
        .collect()
}

fn verdict(arrangements: &[u32], index: usize) -> Option<Verdict> {
    match arrangements
        .iter()
        .filter(|&&mines| mines >> index & 1 == 1)
        .count()
    {
        0 => Some(Verdict::Safe),
        count => (count == arrangements.len()).then_some(Verdict::Mine),
    }
}

#[test]
fn a_hint_follows_from_its_numbers_and_is_found_whenever_one_exists() {
    let field = Field::sized(5, 4).unwrap().with_mines(5).unwrap();
    let (mut proofs_by_count, mut dead_ends) = (0, 0);
    for seed in 0..200 {
        let mut game = Minefield::new(&Setup::new(field, Variant::Original), seed);
        let mut rng = Rng::new(!seed);
        while game.exposed < 5 {
            game.apply(&Action::Expose(
                field.cell(game.layout.free_cell(&[], &mut rng)),
            ));
        }
        while game.stage() == Stage::Playing {
            let Some(hint) = game.hint() else {
                let is_number = |&cell: &Cell| matches!(game.face(cell), Face::Number(_));
                let all = arrangements(
                    &game,
                    &cells(field).filter(is_number).collect::<Vec<_>>(),
                    true,
                );
                let mut covered = (0..field.area()).filter(|&at| game.faces[at] == Face::Covered);
                assert!(
                    covered.all(|index| verdict(&all, index).is_none()),
                    "seed {seed}"
                );
                dead_ends += 1;
                break;
            };
            let agreeing = arrangements(&game, &hint.numbers, hint.uses_mine_count);
            let index = field.index(hint.cell).unwrap();
            assert_eq!(verdict(&agreeing, index), Some(hint.verdict), "seed {seed}");
            proofs_by_count += usize::from(hint.uses_mine_count);
            game.apply(&match hint.verdict {
                Verdict::Safe => Action::Expose(hint.cell),
                Verdict::Mine => Action::Mark(hint.cell),
            });
        }
    }
    assert!(proofs_by_count > 10 && dead_ends > 10);
}

#[test]
fn a_hint_does_not_trust_marks() {
    let mut game = drawn(Variant::Original, &["*.*", "...", "..."]);
    play(
        &mut game,
        &[Action::Expose(at(0, 2)), Action::Mark(at(1, 0))],
    );
    assert_eq!(game.apply(&Action::Hint), [Event::Hinted]);
    let hint = game.hint().unwrap();
    assert_eq!((hint.cell, hint.verdict), (at(1, 0), Verdict::Safe));
    assert!(game.is_practice());
}

#[test]
fn hints_alone_win_a_modern_game() {
    let mut game = Minefield::new(&Setup::new(Field::EXPERT, Variant::Modern), 7);
    while !matches!(game.stage(), Stage::Over(_)) {
        let hint = game.hint().unwrap();
        assert_eq!(hint.verdict, Verdict::Safe);
        game.apply(&Action::Expose(hint.cell));
    }
    assert_eq!(game.stage(), Stage::Over(Ending::Won));
}
