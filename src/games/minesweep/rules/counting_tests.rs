//! 3BV and the hint's chances, each held against brute force.

use super::reasoning_tests::{arrangements, beside, cells};
use super::tests::{at, drawn, play};
use super::*;
use crate::games::minesweep::guess::{self, chances};
use std::collections::BTreeSet;

fn small_game(variant: Variant, most_cells: usize, rng: &mut Rng) -> Minefield {
    let columns = 3 + rng.below(most_cells / 3 - 2);
    let field = Field::sized(columns, 3 + rng.below(most_cells / columns - 2)).unwrap();
    let field = field.with_mines(1 + rng.below(field.area() / 3)).unwrap();
    Minefield::new(&Setup::new(field, variant), rng.next_u64())
}

fn expose_a_safe_cell(game: &mut Minefield, rng: &mut Rng) {
    let cell = game.setup.field.cell(game.layout.free_cell(&[], rng));
    game.apply(&Action::Expose(cell));
}

/// The fewest clicks that clear the field from here: a search over every order of clicks.
fn fewest_clicks(game: &Minefield) -> usize {
    let field = game.setup.field;
    let safe = |game: &Minefield, is_wanted: &dyn Fn(Face) -> bool| {
        let indices = (0..field.area()).filter(|&it| !game.layout.is_mine(it));
        let wanted = indices.filter(|&it| is_wanted(game.faces[it]));
        wanted.fold(0_u32, |bits, index| bits | 1 << index)
    };
    let opened_by = |cell| {
        let mut copy = game.clone();
        copy.apply(&Action::Expose(cell));
        safe(&copy, &|face| face != Face::Covered)
    };
    let is_safe = |&cell: &Cell| !game.layout.is_mine(field.index(cell).unwrap());
    let clicks: BTreeSet<u32> = cells(field).filter(is_safe).map(opened_by).collect();
    // Some click must open the first cell that is left, so only those need be tried next.
    let mut left = BTreeSet::from([safe(game, &|face| face == Face::Covered)]);
    let mut count = 0;
    while !left.contains(&0) {
        let after = |&left: &u32| {
            let useful = clicks
                .iter()
                .filter(move |&it| it >> left.trailing_zeros() & 1 == 1);
            useful.map(move |click| left & !click)
        };
        (left, count) = (left.iter().flat_map(after).collect(), count + 1);
    }
    count
}

#[test]
fn the_3bv_is_the_fewest_clicks_and_the_unsolved_part_the_fewest_that_are_left() {
    let mut rng = Rng::new(3);
    for round in 0..3000 {
        let mut game = small_game(Variant::Original, 24, &mut rng);
        let (field, at_first, clicks) = (game.setup.field, fewest_clicks(&game), rng.below(6));
        (0..clicks).for_each(|_| expose_a_safe_cell(&mut game, &mut rng));
        let left = fewest_clicks(&game);
        let mine = (0..field.area()).find(|&index| game.layout.is_mine(index));
        game.apply(&Action::Expose(field.cell(mine.unwrap())));
        let expected = Tally {
            three_bv: at_first,
            solved: at_first - left,
            clicks: clicks + 1,
        };
        assert_eq!(game.tally(), Some(expected), "round {round}");
    }
}

#[test]
fn the_chances_are_the_shares_of_all_the_layouts_that_agree() {
    let (mut rng, mut positions, mut with_interior) = (Rng::new(4), 0, 0);
    while positions < 3000 {
        let mut game = small_game(Variant::Original, 25, &mut rng);
        let field = game.setup.field;
        while game.exposed + 14 < field.area() || rng.chance(1, 2) {
            expose_a_safe_cell(&mut game, &mut rng);
        }
        let is_number = |&cell: &Cell| matches!(game.face(cell), Face::Number(_));
        let numbers: Vec<Cell> = cells(field).filter(is_number).collect();
        let layouts = arrangements(&game, &numbers, true);
        let share = |cell| {
            let index = field.index(cell).unwrap();
            let mined = layouts.iter().filter(|&it| it >> index & 1 == 1);
            mined.count() as f64 / layouts.len() as f64
        };
        let is_share = |chance: f64, cell| (chance - share(cell)).abs() < 1e-12;

        // With no reasoning first, so that the counting has all of the work.
        let solver = game.solver();
        let all = chances::find(field, solver.known(), field.mines()).unwrap();
        assert!(cells(field).zip(all).all(|(cell, it)| is_share(it, cell)));

        let Some(guess) = guess::find(&game) else {
            assert!(game.is_cleared());
            continue;
        };
        assert!(is_share(guess.chance, guess.cell) && guess.candidate(guess.cell).is_some());
        for cell in cells(field).filter(|cell| !is_number(cell) && share(*cell) < 1.0) {
            assert!(share(cell) >= share(guess.cell));
            match guess.candidate(cell) {
                Some(it) => {
                    assert!(is_share(it.chance, cell));
                    assert_eq!(it.is_safest, share(cell) == share(guess.cell));
                }
                None => {
                    assert!(!beside(cell).any(|other| is_number(&other)));
                    assert!(is_share(guess.elsewhere.unwrap(), cell));
                }
            }
        }
        for cell in
            cells(field).filter(|&it| share(it) == 1.0 && beside(it).any(|it| is_number(&it)))
        {
            assert!(guess.candidate(cell).unwrap().is_certain_mine());
            let mut marked = game.clone();
            marked.faces[field.index(cell).unwrap()] = Face::Marked;
            assert_eq!(guess::find(&marked).unwrap().candidate(cell), None);
        }
        positions += 1;
        with_interior += usize::from(guess.elsewhere.is_some());
    }
    assert!((500..2500).contains(&with_interior), "{with_interior}");
}

#[test]
fn the_chances_on_a_large_field_add_up_to_its_mines() {
    let field = Field::sized(300, 300).unwrap().with_mines(18_000).unwrap();
    let mut game = Minefield::new(&Setup::new(field, Variant::Original), 1);
    let mut rng = Rng::new(2);
    (0..300).for_each(|_| expose_a_safe_cell(&mut game, &mut rng));
    let solver = game.solver();
    let all = chances::find(field, solver.known(), field.mines()).unwrap();
    assert!((all.iter().sum::<f64>() - 18_000.0).abs() < 1e-5);
}

#[test]
fn a_frontier_too_tangled_to_count_gives_no_guess() {
    let field = Field::sized(80, 80).unwrap().with_mines(2000).unwrap();
    let mut game = Minefield::new(&Setup::new(field, Variant::Original), 1);
    for cell in cells(field).filter(|cell| cell.column % 2 + cell.row % 2 == 0) {
        let index = field.index(cell).unwrap();
        if !game.layout.is_mine(index) {
            game.apply(&Action::Expose(cell));
        }
    }
    assert_eq!(guess::find(&game), None);
}

#[test]
fn of_equal_guesses_a_corner_is_chosen() {
    let mut game = drawn(Variant::Standard, &["......", "..*...", "..*.*.", "......"]);
    play(&mut game, &[Action::Expose(at(3, 1))]);
    let guess = guess::find(&game).unwrap();
    assert_eq!((guess.cell, guess.chance), (at(0, 0), 0.0));
}
