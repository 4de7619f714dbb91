//! The rules of play, on fields drawn as text.

use super::*;
use Action::{Cheat, Expose, FastExpose, Mark, Question, Tick};

/// `*` is a mine.
pub fn drawn(variant: Variant, rows: &[&str]) -> Minefield {
    let cells = rows.concat();
    let field = Field::sized(rows[0].len(), rows.len()).unwrap();
    let field = field.with_mines(cells.matches('*').count()).unwrap();
    let mut layout = Layout::empty(field);
    cells
        .match_indices('*')
        .for_each(|(index, _)| layout.lay(index));
    Minefield::laid(Setup { field, variant }, layout)
}

pub fn at(column: usize, row: usize) -> Cell {
    Cell { column, row }
}

pub fn play(game: &mut Minefield, actions: &[Action]) -> Vec<Event> {
    actions
        .iter()
        .flat_map(|action| game.apply(action))
        .collect()
}

fn picture(game: &Minefield) -> Vec<String> {
    let letter = |face: &Face| match *face {
        Face::Covered => '#',
        Face::Questioned => '?',
        Face::Marked => 'F',
        Face::Number(number) => char::from(b'0' + number),
        Face::WrongMark => 'X',
        Face::Mine => '*',
        Face::HitMine => '!',
    };
    let rows = game.faces.chunks(game.setup.field.columns());
    rows.map(|row| row.iter().map(letter).collect()).collect()
}

fn corners(variant: Variant) -> Minefield {
    drawn(variant, &["*...", "....", "....", "...*"])
}

#[test]
fn each_button_on_each_kind_of_cell() {
    let cell = at(1, 0);
    let (covered, questioned) = (Some(Face::Covered), Some(Face::Questioned));
    let (marked, one) = (Some(Face::Marked), Some(Face::Number(1)));
    let table = [
        (Expose(cell), [one, one, None, None]),
        (FastExpose(cell), [None, None, None, None]),
        (Question(cell), [questioned, covered, None, None]),
        (Mark(cell), [marked, marked, covered, None]),
    ];
    for (action, results) in table {
        let preparations = [Tick, Question(cell), Mark(cell), Expose(cell)];
        for (preparation, result) in preparations.into_iter().zip(results) {
            let mut game = corners(Variant::Original);
            game.apply(&preparation);
            let before = game.face(cell);
            let was_refused = game.apply(&action) == [Event::Refused];
            assert_eq!(was_refused, result.is_none(), "{action:?} on {before:?}");
            assert_eq!(game.face(cell), result.unwrap_or(before));
        }
    }
}

#[test]
fn the_first_click_can_explode() {
    let setup = Setup {
        field: Field::ORIGINAL,
        variant: Variant::Original,
    };
    let explodes = |&seed: &u64| {
        Minefield::new(&setup, seed).apply(&Expose(at(3, 3))) == [Event::Ended(Ending::Exploded)]
    };
    assert!((60..140).contains(&(0..1000).filter(explodes).count()));
}

#[test]
fn exposing_every_safe_cell_wins_only_the_modern_game() {
    let clearing = [Expose(at(3, 0)), Expose(at(0, 3))];
    let mut original = corners(Variant::Original);
    play(&mut original, &clearing);
    assert_eq!(picture(&original), ["#100", "1100", "0011", "001#"]);
    assert_eq!(original.stage(), Stage::Playing);

    let mut modern = corners(Variant::Modern);
    assert_eq!(play(&mut modern, &clearing), [Event::Ended(Ending::Won)]);
    assert_eq!(picture(&modern), ["F100", "1100", "0011", "001F"]);
    assert_eq!(modern.mines_left(), 0);
}

#[test]
fn marking_exactly_the_mines_wins_with_nothing_exposed() {
    let mut game = corners(Variant::Original);
    assert_eq!(
        play(&mut game, &[Mark(at(0, 0)), Mark(at(3, 3))]),
        [Event::Ended(Ending::Won)]
    );
    assert_eq!(picture(&game), ["F100", "1100", "0011", "001F"]);
}

#[test]
fn the_last_mark_loses_if_one_is_wrong() {
    let mut game = corners(Variant::Original);
    let events = play(&mut game, &[Mark(at(1, 0)), Mark(at(0, 0))]);
    assert_eq!(events, [Event::Ended(Ending::Missed)]);
    assert_eq!(picture(&game), ["FX00", "1100", "0011", "001*"]);
}

#[test]
fn marks_do_not_end_the_modern_game() {
    let mut game = corners(Variant::Modern);
    assert_eq!(
        play(&mut game, &[Mark(at(0, 0)), Mark(at(3, 3)), Mark(at(1, 0))]),
        []
    );
    assert_eq!(game.mines_left(), -1);
}

#[test]
fn a_mine_is_an_explosion_only_if_no_mark_is_wrong() {
    for (mark, ending) in [(at(3, 3), Ending::Exploded), (at(2, 2), Ending::Missed)] {
        let mut game = corners(Variant::Original);
        assert_eq!(
            play(&mut game, &[Mark(mark), Expose(at(0, 0))]),
            [Event::Ended(ending)]
        );
        assert_eq!(game.face(at(0, 0)), Face::HitMine);
        assert_eq!(game.mines_left(), 1);
    }
}

#[test]
fn a_flood_leaves_marked_and_questioned_cells_alone() {
    let mut game = drawn(Variant::Original, &["....*", "....*", "....*"]);
    play(
        &mut game,
        &[
            Mark(at(1, 0)),
            Question(at(1, 1)),
            Mark(at(1, 2)),
            Expose(at(0, 0)),
        ],
    );
    assert_eq!(picture(&game), ["0F###", "0?###", "0F###"]);
}

#[test]
fn fast_expose_needs_exactly_the_number_of_marks() {
    for fast in [Expose(at(1, 1)), FastExpose(at(1, 1))] {
        let mut game = drawn(Variant::Original, &["*...*", "....*", "....*"]);
        game.apply(&Expose(at(1, 1)));
        assert_eq!(game.apply(&fast), [Event::Refused]);
        let too_many = [Mark(at(0, 0)), Mark(at(1, 0)), fast];
        assert_eq!(play(&mut game, &too_many), [Event::Refused]);
        assert_eq!(
            play(&mut game, &[Mark(at(1, 0)), Question(at(0, 1)), fast]),
            []
        );
        assert_eq!(picture(&game), ["F102#", "1103#", "0002#"]);
    }
}

#[test]
fn a_fast_expose_that_hits_a_mine_loses_though_it_opens_all_that_is_left() {
    for (variant, ending) in [
        (Variant::Original, Ending::Missed),
        (Variant::Modern, Ending::Exploded),
    ] {
        let mut game = drawn(variant, &["*..*", "....", "...."]);
        play(&mut game, &[Expose(at(0, 2)), Mark(at(1, 0))]);
        assert_eq!(game.apply(&FastExpose(at(1, 1))), [Event::Ended(ending)]);
        assert_eq!(game.exposed, 9, "the last unmarked safe cell opened too");
        assert_eq!(picture(&game), ["!X1*", "1111", "0000"]);
    }
}

#[test]
fn the_end_shows_questioned_cells_for_what_they_are() {
    let mut game = corners(Variant::Original);
    play(
        &mut game,
        &[Question(at(1, 0)), Question(at(3, 3)), Expose(at(0, 0))],
    );
    assert_eq!(picture(&game), ["!100", "1100", "0011", "001*"]);
}

#[test]
fn nothing_changes_after_the_end() {
    let mut game = corners(Variant::Original);
    game.apply(&Expose(at(0, 0)));
    let before = (picture(&game), game.outcome());
    let cell = at(3, 3);
    let actions = [
        Expose(cell),
        Question(cell),
        Tick,
        Cheat,
        Action::Hint,
        Mark(cell),
    ];
    assert_eq!(play(&mut game, &actions), [Event::Refused]);
    assert_eq!((picture(&game), game.outcome()), before);
}

#[test]
fn the_clock_waits_for_the_first_move_even_a_refused_one() {
    let mut game = corners(Variant::Original);
    play(&mut game, &[Tick, Cheat, Tick]);
    assert_eq!((game.stage(), game.seconds()), (Stage::Ready, 0));
    assert_eq!(
        play(&mut game, &[FastExpose(at(0, 0)), Tick, Tick]),
        [Event::Refused]
    );
    assert_eq!((game.stage(), game.seconds()), (Stage::Playing, 2));
}

#[test]
fn the_cheat_goes_down_each_column_from_the_left() {
    let mut game = drawn(Variant::Original, &["*...", ".*..", "..*.", "...*"]);
    assert!(!game.is_assisted());
    game.apply(&Cheat);
    assert_eq!(picture(&game), ["####", "####", "12##", "01##"]);
    assert!(game.is_assisted());
}

#[test]
fn repeating_the_cheat_exposes_every_zero_and_no_mine() {
    let mut game = Minefield::new(
        &Setup {
            field: Field::EXPERT,
            variant: Variant::Original,
        },
        5,
    );
    assert_eq!(play(&mut game, &[Cheat; 100]), []);
    for index in (0..Field::EXPERT.area()).filter(|&index| game.layout.number(index) == 0) {
        assert_eq!(
            game.faces[index] == Face::Number(0),
            !game.layout.is_mine(index)
        );
    }
}

#[test]
fn the_cheat_comes_back_to_a_blank_that_has_been_unmarked() {
    let mut game = drawn(Variant::Original, &["....*", "....*", "....*"]);
    play(&mut game, &[Mark(at(0, 0)), Cheat, Cheat]);
    play(&mut game, &[Mark(at(0, 0)), Cheat]);
    assert_eq!(game.face(at(0, 0)), Face::Number(0));
}

#[test]
fn one_click_floods_the_largest_field() {
    let field = Field::sized(*SIDES.end(), *SIDES.end())
        .unwrap()
        .with_mines(1)
        .unwrap();
    let mut game = Minefield::new(
        &Setup {
            field,
            variant: Variant::Original,
        },
        1,
    );
    game.apply(&Cheat);
    assert_eq!(game.exposed, field.area() - 1);
}

#[test]
fn random_play_keeps_the_counts_true() {
    let mut rng = Rng::new(9);
    for seed in 0..300 {
        let field = Field::sized(3 + rng.below(6), 3 + rng.below(6)).unwrap();
        let variant = *rng.pick(&[Variant::Original, Variant::Modern]).unwrap();
        let mut game = Minefield::new(&Setup { field, variant }, seed);
        while !matches!(game.stage(), Stage::Over(_)) {
            let count = |is: fn(&Face) -> bool| game.faces.iter().filter(|face| is(face)).count();
            assert_eq!(game.marks, count(|face| *face == Face::Marked));
            assert_eq!(game.exposed, count(|face| matches!(face, Face::Number(_))));
            let cell = at(rng.below(9), rng.below(9));
            let actions = [
                Expose(cell),
                FastExpose(cell),
                Mark(cell),
                Question(cell),
                Cheat,
                Action::Hint,
            ];
            game.apply(rng.pick(&actions).unwrap());
        }
        assert!(!game.faces.iter().any(|face| face.can_be_exposed()));
    }
}
