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
    Minefield {
        start: Some(Cell::default()),
        ..Minefield::covered(Setup::new(field, variant), layout, 0)
    }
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
    let setup = Setup::new(Field::ORIGINAL, Variant::Original);
    let explodes = |&seed: &u64| {
        Minefield::new(&setup, seed).apply(&Expose(at(3, 3))) == [Event::Ended(Ending::Exploded)]
    };
    assert!((60..140).contains(&(0..1000).filter(explodes).count()));
}

#[test]
fn exposing_every_safe_cell_does_not_win_the_original_game() {
    let clearing = [Expose(at(3, 0)), Expose(at(0, 3))];
    let mut original = corners(Variant::Original);
    play(&mut original, &clearing);
    assert_eq!(picture(&original), ["#100", "1100", "0011", "001#"]);
    assert_eq!(original.stage(), Stage::Playing);

    for mut game in [Variant::Standard, Variant::Modern].map(corners) {
        assert_eq!(play(&mut game, &clearing), [Event::Ended(Ending::Won)]);
        assert_eq!(picture(&game), ["F100", "1100", "0011", "001F"]);
        assert_eq!(game.mines_left(), 0);
    }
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
        let too_many = [Mark(at(0, 0)), Mark(at(1, 0)), fast.clone()];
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
    assert!(!game.is_practice());
    game.apply(&Cheat);
    assert_eq!(picture(&game), ["####", "####", "12##", "01##"]);
    assert!(game.is_practice());
}

#[test]
fn repeating_the_cheat_exposes_every_zero_and_no_mine() {
    let mut game = Minefield::new(&Setup::new(Field::EXPERT, Variant::Original), 5);
    assert_eq!(
        play(&mut game, &vec![Cheat; 100]).pop(),
        Some(Event::NoEffect)
    );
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
    let mut game = Minefield::new(&Setup::new(field, Variant::Original), 1);
    game.apply(&Cheat);
    assert_eq!(game.exposed, field.area() - 1);
}

#[test]
fn random_play_keeps_the_counts_true() {
    let mut rng = Rng::new(9);
    for seed in 0..300 {
        let field = Field::sized(3 + rng.below(6), 3 + rng.below(6)).unwrap();
        let variant = *rng.pick(&Variant::ALL).unwrap();
        let mut game = Minefield::new(&Setup::new(field, variant), seed);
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
        let is_hidden = |&index: &usize| game.faces[index].can_be_exposed();
        let mut hidden = (0..field.area()).filter(is_hidden);
        assert!(hidden.all(|it| variant != Variant::Original && !game.layout.is_mine(it)));
    }
}

#[test]
fn a_standard_or_modern_loss_shows_only_the_mines_and_wrong_marks() {
    for mut game in [Variant::Standard, Variant::Modern].map(corners) {
        let marks = [Mark(at(2, 2)), Question(at(0, 3))];
        play(&mut game, &marks);
        play(&mut game, &[Expose(at(1, 1)), Expose(at(0, 0))]);
        assert_eq!(picture(&game), ["!###", "#1##", "##X#", "?##*"]);
    }
}

#[test]
fn a_standard_field_is_even_but_for_the_opening() {
    let (field, start) = (Field::BEGINNER, at(1, 7));
    let mut counts = vec![0; field.area()];
    for seed in 0..3600 {
        let mut game = Minefield::new(&Setup::new(field, Variant::Standard), seed);
        game.apply(&Expose(start));
        assert_eq!(game.face(start), Face::Number(0));
        (0..field.area()).for_each(|it| counts[it] += usize::from(game.layout.is_mine(it)));
    }
    // Ten mines in 72 cells make 500 each, give or take 21.
    counts.retain(|&count| count > 0);
    assert!(counts.len() == 72 && counts.iter().all(|count| (420..580).contains(count)));
}

#[test]
fn a_repeat_has_the_same_mines_whatever_its_own_seed() {
    for (seed, variant) in (0..30).zip(Variant::ALL.into_iter().cycle()) {
        let mut first = Minefield::new(&Setup::new(Field::EXPERT, variant), seed);
        assert_eq!(first.again().is_some(), variant == Variant::Original);
        first.apply(&Expose(at(seed as usize, 3)));
        let mut second = Minefield::new(&first.again().unwrap(), !seed);
        play(&mut second, &[Action::Open, Action::Open]);
        assert_eq!(second.layout.to_hex(), first.layout.to_hex());
        assert_eq!(
            (second.stage(), second.again()),
            (Stage::Ready, first.again())
        );
        assert!(second.is_practice() && !first.is_practice());
        assert!(variant == Variant::Original || picture(&second) == picture(&first));
    }
}

#[test]
fn slow_work_gives_the_field_that_the_click_alone_would() {
    let modern = |field| Minefield::new(&Setup::new(field, Variant::Modern), 1);
    assert!(modern(Field::EXPERT).slow_work(&Expose(at(3, 3))).is_none());
    for click in [Expose(at(3, 3)), Cheat] {
        let mut direct = modern(Field::ORIGINAL.with_mines(120).unwrap());
        let mut prepared = direct.clone();
        prepared.apply(&direct.slow_work(&click).unwrap()());
        assert!(!prepared.has_mines() && prepared.slow_work(&click).is_none());
        assert!(prepared.slow_work(&Expose(at(9, 9))).is_some());
        assert_eq!(prepared.apply(&click), direct.apply(&click));
        assert_eq!(prepared.layout.to_hex(), direct.layout.to_hex());
    }
}

#[test]
fn prepared_mines_are_used_only_if_they_suit_the_field() {
    let setup = Setup::new(Field::sized(4, 3).unwrap(), Variant::Modern);
    let laid = |mines: &str| {
        let text =
            format!(r#"{{"prepare":{{"start":[0,0],"mines":"{mines}","may_need_guess":false}}}}"#);
        let mut game = Minefield::new(&setup, 1);
        play(
            &mut game,
            &[serde_json::from_str(&text).unwrap(), Expose(at(0, 0))],
        );
        game.layout.to_hex()
    };
    assert_eq!([laid("008"), laid("400")], ["008", "400"]);
    for unsuitable in ["00", "000", "0ff", "0x8", "é8"] {
        assert_eq!(laid(unsuitable), laid(""));
    }
}
