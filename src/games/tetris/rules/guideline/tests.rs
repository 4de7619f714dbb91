//! The guideline, on drawn positions.

use super::Action::{Drop, Hold, LetGo, PullDown, Shift, Tick, Turn};
use super::Side::{Left, Right};
use super::*;
use crate::base::Rules;
use crate::games::tetris::rules::tests::{cells, milliseconds_to_step, play, put_block};
use crate::games::tetris::rules::{Field, ROWS, Setup, Shape, SliderValue, Style};

const NAMES: &str = "OITJLSZ";

fn kind(name: char) -> Kind {
    Kind::ALL[NAMES.find(name).unwrap()]
}

fn game_of(style: Style, level: u8) -> Tetris {
    let setup = Setup {
        style,
        start_level: SliderValue::clamped(level),
        ..Setup::default()
    };
    Tetris::new(&setup, 1)
}

/// The piece in play becomes one of this kind and facing, whose box is at `corner`.
fn put_piece(game: &mut Tetris, kind: Kind, quarters: u8, corner: Cell) {
    let shape = Shape::GUIDELINE[kind].turned_within(srs::box_side(kind), quarters);
    let mut falling = Falling::new(Piece {
        kind,
        shape,
        corner,
    });
    falling.motion.facing = (0..quarters).fold(Facing::default(), |it, _| it.turned(Right));
    game.falling = Some(falling);
}

/// The lowest rows, with `/` between them. `#` is a block, and letters are the piece in play.
fn redraw(game: &mut Tetris, picture: &str) {
    game.field = Field::with_headroom();
    let rows = (0..ROWS).rev().zip(picture.rsplit('/'));
    let mut piece = Vec::new();
    for (row, marks) in rows {
        assert_eq!(marks.trim().len(), 10);
        for (column, mark) in (0..).zip(marks.trim().chars()) {
            match mark {
                '.' => {}
                '#' => put_block(game, column, row),
                name => piece.push((row, column, kind(name))),
            }
        }
    }
    piece.sort();
    let (row, column, kind) = piece[0];
    let wanted: Vec<_> = piece.iter().map(|it| (it.1, it.0)).collect();
    let fits = |quarters| {
        put_piece(game, kind, quarters, Cell::default());
        let first = cells(game)[0];
        put_piece(
            game,
            kind,
            quarters,
            Cell::new(column - first.0, row - first.1),
        );
        cells(game) == wanted
    };
    assert!((0..4).any(fits), "no such piece in {picture}");
}

fn drawn(picture: &str) -> Tetris {
    let mut game = game_of(Style::Marathon, 1);
    redraw(&mut game, picture);
    game
}

/// The points for drawing the position, making the moves and locking the piece.
fn points(game: &mut Tetris, (picture, moves): Position) -> u32 {
    redraw(game, picture);
    moves.iter().for_each(|it| drop(game.apply(it)));
    assert!(game.is_resting(game.piece().unwrap()), "{picture}");
    let before = game.tally.score;
    game.apply(&Drop);
    game.tally.score - before
}

type Position = (&'static str, &'static [Action]);

const NOTHING: Position = ("IIII......", &[]);
const SINGLE: Position = ("#........./######IIII", &[]);
const DOUBLE: Position = ("#........./########OO/########OO", &[]);
const TRIPLE: Position = (".........I/#########I/#########I/#########I", &[]);
const FOUR: Position = (
    "#........./#########I/#########I/#########I/#########I",
    &[],
);
const MINI: Position = (".T......../TTT......./.####.####", &[Turn(Right)]);
const MINI_SINGLE: Position = (".T......../TTT......./.#########", &[Turn(Right)]);
/// It points down, and is kicked two rows lower, to point right under open air.
const MINI_DOUBLE: Position = (
    ".#......../
     TTT......./
     #T......../
     #..#######/
     #.########",
    &[Turn(Left)],
);
const SPIN: Position = ("...#T...../.##.TT####/.###T#####", &[Turn(Right)]);
const SPIN_SINGLE: Position = ("...#T...../###.TT####/.###T#####", &[Turn(Right)]);
const SPIN_DOUBLE: Position = ("...#T...../###.TT####/####T#####", &[Turn(Right)]);
const SPIN_TRIPLE: Position = (
    "###T....../
     ##TTT...../
     ##.#######/
     ##..######/
     ##.#######",
    &[Turn(Right)],
);

#[test]
fn each_line_of_the_points_table_is_paid_times_the_level() {
    for (position, expected) in [
        (NOTHING, 0),
        (SINGLE, 100),
        (DOUBLE, 300),
        (TRIPLE, 500),
        (FOUR, 800),
        (MINI, 100),
        (MINI_SINGLE, 200),
        (MINI_DOUBLE, 400),
        (SPIN, 400),
        (SPIN_SINGLE, 800),
        (SPIN_DOUBLE, 1200),
        (SPIN_TRIPLE, 1600),
        (("######IIII", &[]), 100 + 800),
        (("########OO/########OO", &[]), 300 + 1200),
        (("########LL/#########L/#########L", &[]), 500 + 1800),
        (
            ("#########I/#########I/#########I/#########I", &[]),
            800 + 2000,
        ),
    ] {
        for level in [1, 7] {
            let found = points(&mut game_of(Style::Marathon, level), position);
            assert_eq!(found, expected * u32::from(level), "{}", position.0);
        }
    }
}

#[test]
fn the_last_offset_makes_a_mini_a_full_spin() {
    // The corner under its point is open.
    let position = (
        "###T....../##TTT...../##.#######/##..######/##..######",
        SPIN_TRIPLE.1,
    );
    assert_eq!(points(&mut game_of(Style::Ultra, 1), position), 1200);
}

#[test]
fn a_spin_needs_a_t_three_corners_and_a_turn_as_its_last_movement() {
    for (position, expected) in [
        (("...#....../###TTT####/####T#####", &[][..]), 300),
        (("#...T...../###.TT####/####T#####", &[Turn(Right)]), 300),
        (("...OO#..../...OO#..../...#.#....", &[Turn(Right)]), 0),
        // A move that fails is no movement.
        ((SPIN_DOUBLE.0, &[Turn(Right), Shift(Left), PullDown]), 1200),
        // Under the overhang by a step to the side.
        (
            (
                "#..T....../...TT...../###T######",
                &[Turn(Left), Shift(Left), Shift(Left)],
            ),
            0,
        ),
    ] {
        let found = points(&mut game_of(Style::Ultra, 1), position);
        assert_eq!(found, expected, "{}", position.0);
    }
    // Turned in the air, and then dropped among three corners.
    let mut game = drawn("..T......./.TTT....../........../##......../##......../##.#######");
    game.apply(&Turn(Right));
    game.apply(&Drop);
    assert_eq!(game.tally.score, 3 * 2 + 100);
}

#[test]
fn difficult_clears_go_back_to_back_until_a_plain_one() {
    let mut game = game_of(Style::Ultra, 1);
    let paid = [FOUR, SPIN_DOUBLE, SPIN, MINI_SINGLE, SINGLE, FOUR].map(|position| {
        points(&mut game, NOTHING);
        points(&mut game, position)
    });
    assert_eq!(paid, [800, 1800, 400, 300, 100, 800]);
}

#[test]
fn a_combo_adds_50_for_each_earlier_piece_of_the_run() {
    let mut game = game_of(Style::Marathon, 2);
    let paid = [SINGLE, SINGLE, DOUBLE, SPIN, SINGLE].map(|it| points(&mut game, it) / 2);
    assert_eq!(paid, [100, 150, 400, 400, 100]);
}

#[test]
fn soft_drop_pays_one_a_row_and_hard_drop_two_at_any_level() {
    let mut game = game_of(Style::Marathon, 3);
    let top = game.piece().unwrap().corner.row;
    game.apply(&PullDown);
    play(&mut game, Tick, 5);
    game.apply(&LetGo);
    let pulled = (game.piece().unwrap().corner.row - top) as u32;
    assert_eq!((pulled, game.tally.score), (4, 4));
    play(&mut game, Tick, 31);
    game.apply(&Drop);
    assert_eq!(game.tally.score, 4 + 2 * 14);
}

/// The offsets after the unmoved place, with y upwards.
type Kicks = [(i8, i8); 4];

/// The published table: the state before a clockwise turn, the common kicks, and the I's.
#[rustfmt::skip]
const KICKS: [(u8, Kicks, Kicks); 4] = [
    (0, [(-1, 0), (-1, 1), (0, -2), (-1, -2)], [(-2, 0), (1, 0), (-2, -1), (1, 2)]),
    (1, [(1, 0), (1, -1), (0, 2), (1, 2)], [(-1, 0), (2, 0), (-1, 2), (2, -1)]),
    (2, [(1, 0), (1, 1), (0, -2), (1, -2)], [(2, 0), (-1, 0), (2, 1), (-1, -2)]),
    (3, [(-1, 0), (-1, -1), (0, 2), (-1, 2)], [(1, 0), (-2, 0), (1, -2), (-2, 1)]),
];

/// The cells of a piece whose box is so far from the middle of the field.
fn cells_at(kind: Kind, quarters: u8, (right, up): (i8, i8)) -> Vec<(i8, i8)> {
    let mut game = game_of(Style::Sprint, 1);
    put_piece(&mut game, kind, quarters, Cell::new(3 + right, 10 - up));
    cells(&game)
}

/// Turns a piece in a field that is solid but for the piece and `open`.
fn turn_in_rock(kind: Kind, from: u8, side: Side, open: &[(i8, i8)]) -> Vec<(i8, i8)> {
    let mut game = game_of(Style::Sprint, 1);
    put_piece(&mut game, kind, from, Cell::new(3, 10));
    let own = cells(&game);
    for cell in (0..COLUMNS).flat_map(|column| (6..18).map(move |row| (column, row))) {
        if !own.contains(&cell) && !open.contains(&cell) {
            put_block(&mut game, cell.0, cell.1);
        }
    }
    game.apply(&Turn(side));
    cells(&game)
}

#[test]
fn every_kick_is_taken_when_no_earlier_place_is_free() {
    let mut taken = 0;
    for (name, (first, common, of_i)) in "IJLSTZ".chars().flat_map(|it| KICKS.map(|k| (it, k))) {
        let (kind, second) = (kind(name), (first + 1) % 4);
        for (from, to, side) in [(first, second, Right), (second, first, Left)] {
            let offsets = [(0, 0)]
                .into_iter()
                .chain(if name == 'I' { of_i } else { common });
            let signed = offsets.map(|(right, up)| (right * side.sign(), up * side.sign()));
            let places: Vec<_> = signed.map(|it| cells_at(kind, to, it)).collect();
            let own = cells_at(kind, from, (0, 0));
            assert_eq!(turn_in_rock(kind, from, side, &[]), own);
            // With any one or two places open, the first that is free is the one taken.
            for (one, other) in (0..5).flat_map(|one| (one..5).map(move |other| (one, other))) {
                let open = [&places[one][..], &places[other], &own].concat();
                let is_free = |place: &Vec<_>| place.iter().all(|it| open.contains(it));
                let best = places.iter().position(is_free).unwrap();
                let found = turn_in_rock(kind, from, side, &open);
                assert_eq!(found, places[best], "{name} from {from} to {to}");
                taken += usize::from(best == other && one == other);
            }
        }
    }
    // A T's own cells make room for an earlier place in four cases, in any game.
    assert_eq!(taken, 6 * 8 * 5 - 4);
}

#[test]
fn well_known_kicks_end_where_players_expect() {
    for (before, side, after) in [
        (
            "IIII......",
            Right,
            "...I....../...I....../...I....../...I......",
        ),
        (
            "I........./I........./I........./I.........",
            Right,
            "IIII....../..........",
        ),
        (
            "....T...../...TTT....",
            Left,
            ".....T..../....TT..../.....T....",
        ),
        ("OO......../OO........", Left, "OO......../OO........"),
    ] {
        let mut game = drawn(before);
        game.apply(&Turn(side));
        assert_eq!(cells(&game), cells(&drawn(after)), "{before}");
    }
}

#[test]
fn pieces_appear_flat_in_their_columns_and_drop_a_row_if_they_can() {
    for (name, expected) in [
        ('I', [(3, 1), (4, 1), (5, 1), (6, 1)]),
        ('O', [(4, 0), (5, 0), (4, 1), (5, 1)]),
        ('T', [(4, 0), (3, 1), (4, 1), (5, 1)]),
        ('S', [(4, 0), (5, 0), (3, 1), (4, 1)]),
        ('Z', [(3, 0), (4, 0), (4, 1), (5, 1)]),
        ('J', [(3, 0), (3, 1), (4, 1), (5, 1)]),
        ('L', [(5, 0), (3, 1), (4, 1), (5, 1)]),
    ] {
        let mut game = game_of(Style::Sprint, 1);
        for lowest in [SKYLINE, SKYLINE - 1] {
            game.falling = game.spawned_above(kind(name), Descent::Free);
            assert_eq!(cells(&game), expected.map(|(x, y)| (x, y + lowest - 1)));
            put_block(&mut game, 4, lowest);
        }
        assert_eq!(game.spawned_above(kind(name), Descent::Free), None);
    }
}

#[test]
fn a_piece_that_locks_wholly_above_the_field_ends_the_game() {
    for (row, ends) in [(SKYLINE - 2, true), (SKYLINE - 1, false)] {
        let mut game = game_of(Style::Sprint, 1);
        put_piece(&mut game, Kind::O, 0, Cell::new(0, row));
        put_block(&mut game, 0, row + 2);
        game.apply(&Drop);
        assert_eq!((game.is_over(), game.is_complete()), (ends, false));
    }
}

#[test]
fn a_row_takes_the_time_that_its_level_gives() {
    for level in 1..=20 {
        let seconds = (0.8 - 0.007 * f64::from(level - 1)).powi(level as i32 - 1);
        assert!((f64::from(micros_per_row(level)) - seconds * 1e6).abs() <= 1.0);
    }
    assert_eq!(milliseconds_to_step(&mut game_of(Style::Sprint, 9)), 1000);
    let mut game = game_of(Style::Marathon, 15);
    let top = game.piece().unwrap().corner.row;
    play(&mut game, Tick, 2);
    assert_eq!(game.piece().unwrap().corner.row - top, 5);
}

#[test]
fn a_soft_drop_is_twenty_times_as_fast_and_outlasts_its_piece() {
    let mut game = game_of(Style::Sprint, 1);
    for action in [PullDown, Drop] {
        game.apply(&action);
    }
    let top = game.piece().unwrap().corner.row;
    play(&mut game, Tick, 25);
    assert_eq!(game.piece().unwrap().corner.row - top, 10);
}

#[test]
fn a_move_restarts_the_lock_delay_15_times_until_the_piece_gets_lower() {
    let mut game = drawn("OO......../OO......../###.......");
    let dither = |game: &mut Tetris, times| {
        for side in [Right, Left].into_iter().cycle().take(times) {
            assert_eq!(play(game, Tick, 24), []);
            game.apply(&Shift(side));
        }
    };
    dither(&mut game, 15);
    let mut spent = game.clone();
    play(&mut spent, Tick, 10);
    spent.apply(&Shift(Left));
    assert_eq!(milliseconds_to_step(&mut spent), 300);
    play(&mut game, Shift(Right), 2);
    play(&mut game, Tick, 50);
    dither(&mut game, 15);
    assert_eq!(milliseconds_to_step(&mut game), 500);
}

#[test]
fn hold_works_once_for_each_piece_and_resets_its_turn() {
    let mut game = game_of(Style::Sprint, 1);
    let (first, coming) = (game.piece(), Vec::from_iter(game.coming()));
    game.apply(&Turn(Right));
    assert_eq!(play(&mut game, Hold, 2), [Event::Held]);
    assert_eq!((game.piece().unwrap().kind, coming.len()), (coming[0], 5));
    game.apply(&Drop);
    game.apply(&Hold);
    assert_eq!(game.piece(), first);
}

#[test]
fn a_marathon_has_a_level_for_each_ten_lines_and_ends_at_150() {
    let mut game = game_of(Style::Marathon, 0);
    for line in 0..150 {
        assert_eq!((game.is_over(), game.tally.level), (false, 1 + line / 10));
        game.streaks = Streaks::default();
        assert_eq!(points(&mut game, SINGLE), 100 * (1 + line / 10));
    }
    assert!(game.is_over() && game.is_complete());
    assert_eq!(
        game.outcome(),
        "game over: score 120000, lines 150, level 15, blocks 1"
    );
}

#[test]
fn a_sprint_ends_at_40_lines_and_an_ultra_after_two_minutes_both_at_level_1() {
    let [mut sprint, mut ultra] = [Style::Sprint, Style::Ultra].map(|it| game_of(it, 5));
    for _ in 0..10 {
        assert!(!sprint.is_over());
        points(&mut sprint, FOUR);
        points(&mut ultra, FOUR);
    }
    for _ in 0..7 {
        play(&mut ultra, Tick, 857);
        points(&mut ultra, NOTHING);
    }
    assert!(!ultra.is_over());
    assert_eq!(ultra.apply(&Tick).last(), Some(&Event::GameOver));
    for game in [sprint, ultra] {
        assert!(game.is_over() && game.is_complete() && game.tally.level == 1);
    }
}
