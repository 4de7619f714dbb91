//! The facts of the original, then what `-modern` adds.

use super::Action::{Drop, Hold, LetGo, PullDown, Shift, Tick, Turn};
use super::Side::{Left, Right};
use super::*;

const O: Kind = Kind::O;
const I: Kind = Kind::I;
const FLOOR: i8 = ROWS - 1;

fn at_level(level: u8) -> Setup {
    Setup {
        start_level: SliderValue::clamped(level),
        ..Setup::default()
    }
}

fn modern() -> Setup {
    Setup {
        style: Style::Modern,
        ..Setup::default()
    }
}

/// A game whose first piece is of this kind.
fn starting_with(kind: Kind, setup: Setup) -> Tetris {
    let mut games = (0..).map(|seed| Tetris::new(&setup, seed));
    games
        .find(|game| game.piece().unwrap().kind == kind)
        .unwrap()
}

pub(super) fn play(game: &mut Tetris, action: Action, times: usize) -> Vec<Event> {
    (0..times).flat_map(|_| game.apply(&action)).collect()
}

pub(super) fn cells(game: &Tetris) -> Vec<(i8, i8)> {
    game.piece()
        .unwrap()
        .cells()
        .map(|it| (it.column, it.row))
        .collect()
}

pub(super) fn put_block(game: &mut Tetris, column: i8, row: i8) {
    let shape = Shape::from_bits(0x8000).unwrap();
    game.field.place(Piece {
        kind: O,
        shape,
        corner: Cell::new(column, row),
    });
}

/// Fills the lowest rows but for the column where an upright I falls.
fn dig_well(game: &mut Tetris, rows: i8) {
    for row in ROWS - rows..ROWS {
        for column in (0..COLUMNS).filter(|&column| column != 4) {
            put_block(game, column, row);
        }
    }
}

/// Drops the piece and lets it lock.
fn land(game: &mut Tetris) -> Vec<Event> {
    let mut events = game.apply(&Drop);
    while events.is_empty() {
        events = game.apply(&Tick);
    }
    events
}

/// The time until the piece next moves or locks.
pub(super) fn milliseconds_to_step(game: &mut Tetris) -> u128 {
    let before = game.piece();
    let ticks = (1..).find(|_| !game.apply(&Tick).is_empty() || game.piece() != before);
    (TICK * ticks.unwrap()).as_millis()
}

#[test]
fn the_field_is_10_by_23() {
    let mut game = starting_with(I, Setup::default());
    play(&mut game, Shift(Left), 20);
    assert_eq!(cells(&game)[0], (0, 0));
    play(&mut game, Shift(Right), 20);
    land(&mut game);
    assert_eq!(game.field.blocks().last().unwrap().0, Cell::new(9, 22));
}

#[test]
fn pieces_spawn_at_the_top_and_step_at_once() {
    let mut game = starting_with(I, Setup::default());
    assert_eq!(cells(&game), [(4, 0), (4, 1), (4, 2), (4, 3)]);
    assert_eq!(milliseconds_to_step(&mut game), 20);
    let game = starting_with(O, Setup::default());
    assert_eq!(cells(&game), [(4, 0), (5, 0), (4, 1), (5, 1)]);
}

#[test]
fn a_turn_rotates_the_whole_matrix() {
    for (side, expected) in [
        (Right, "0000 1111 0000 0000"),
        (Left, "0000 0000 1111 0000"),
    ] {
        let mut game = starting_with(I, Setup::default());
        assert_eq!(game.apply(&Turn(side)), [Event::Turned]);
        assert_eq!(game.piece().unwrap().shape.to_string(), expected);
    }
}

#[test]
fn an_upright_i_against_a_wall_does_not_turn() {
    for (wall, side) in [(Left, Left), (Left, Right), (Right, Left), (Right, Right)] {
        let mut game = starting_with(I, Setup::default());
        play(&mut game, Shift(wall), 9);
        let before = game.clone();
        assert_eq!(game.apply(&Turn(side)), []);
        assert_eq!(game, before);
    }
}

#[test]
fn a_kind_keeps_its_orientation_even_across_games() {
    let mut game = starting_with(I, Setup::default());
    game.apply(&Turn(Right));
    land(&mut game);
    while game.piece().unwrap().kind != I {
        game.field = Field::default();
        land(&mut game);
    }
    let flat = [(3, 0), (4, 0), (5, 0), (6, 0)];
    assert_eq!(cells(&game), flat);
    let next = Setup {
        turns: game.turns(),
        ..Setup::default()
    };
    assert_eq!(cells(&starting_with(I, next)), flat);
}

#[test]
fn the_fall_delay_follows_the_level() {
    for (level, expected) in [(0, 800), (5, 600), (10, 400), (19, 40), (20, 20)] {
        let mut game = starting_with(O, at_level(level));
        game.apply(&Tick);
        assert_eq!(milliseconds_to_step(&mut game), expected);
    }
}

#[test]
fn pull_down_replaces_the_delay_even_if_slower() {
    for (speed, expected) in [(0, 200), (10, 100), (19, 20), (20, 20)] {
        let setup = Setup {
            pull_down_speed: SliderValue::clamped(speed),
            ..at_level(19)
        };
        let mut game = starting_with(O, setup);
        game.apply(&PullDown);
        assert_eq!(cells(&game)[0], (4, 1));
        assert_eq!(milliseconds_to_step(&mut game), expected);
        game.apply(&LetGo);
        assert_eq!(milliseconds_to_step(&mut game), 40);
    }
}

#[test]
fn the_next_piece_needs_a_fresh_pull() {
    let mut game = starting_with(O, Setup::default());
    game.apply(&PullDown);
    assert_eq!(play(&mut game, Tick, 22), [Event::Locked { rows: 0 }]);
    assert_eq!(milliseconds_to_step(&mut game), 800);
}

#[test]
fn a_dropped_piece_travels_row_by_row_and_can_be_steered() {
    let mut game = starting_with(O, Setup::default());
    for action in [Drop, Drop, Tick, Shift(Left), PullDown, LetGo, Tick] {
        game.apply(&action);
    }
    assert_eq!(cells(&game)[0], (3, 3));
}

#[test]
fn the_level_rises_every_ten_lines_without_limit() {
    assert_eq!(at_level(3).level(25), 5);
    assert_eq!(at_level(20).level(1000), 120);
}

#[test]
fn the_three_parts_of_the_score_add_up() {
    let cases = [
        (0, 0, 0),
        (0, 1, 5),
        (0, 2, 20),
        (0, 3, 45),
        (0, 4, 80),
        (3, 0, 3),
        (3, 2, 123),
    ];
    for (level, rows, score) in cases {
        let mut game = starting_with(I, at_level(level));
        dig_well(&mut game, rows);
        assert_eq!(land(&mut game), [Event::Locked { rows: rows as u32 }]);
        assert_eq!((game.tally.score, game.tally.lines), (score, rows as u32));
    }
}

#[test]
fn the_tenth_row_scores_at_the_new_level() {
    let mut game = starting_with(I, Setup::default());
    game.tally.lines = 9;
    dig_well(&mut game, 1);
    assert_eq!(land(&mut game), [Event::Locked { rows: 1 }, Event::LevelUp]);
    assert_eq!(
        game.tally,
        Tally {
            score: 10,
            lines: 10,
            level: 1
        }
    );
}

#[test]
fn rows_above_a_cleared_one_shift_down() {
    let mut game = starting_with(I, Setup::default());
    dig_well(&mut game, 1);
    put_block(&mut game, 0, 1);
    land(&mut game);
    let left: Vec<_> = game
        .field
        .blocks()
        .map(|(it, _)| (it.column, it.row))
        .collect();
    assert_eq!(left, [(0, 2), (4, 20), (4, 21), (4, 22)]);
    assert!(!game.is_over());
}

#[test]
fn a_block_in_row_1_ends_the_game_and_one_in_row_2_does_not() {
    for (row, ends) in [(1, true), (2, false)] {
        let mut game = starting_with(O, Setup::default());
        put_block(&mut game, 0, row);
        assert_eq!(land(&mut game).contains(&Event::GameOver), ends);
        assert_eq!(game.is_over(), ends);
    }
}

#[test]
fn a_piece_with_no_room_to_appear_ends_the_game() {
    let setup = Setup {
        tiles: PerKind([Shape::STANDARD[I]; KINDS]),
        ..Setup::default()
    };
    let mut game = Tetris::new(&setup, 0);
    put_block(&mut game, 4, 6);
    assert_eq!(
        land(&mut game),
        [Event::Locked { rows: 0 }, Event::GameOver]
    );
}

#[test]
fn the_original_has_no_bag_hold_or_shadow() {
    let mut game = starting_with(O, Setup::default());
    assert_eq!(
        (game.apply(&Hold), game.held(), game.shadow()),
        (vec![], None, None)
    );
    assert_eq!(
        (game.coming().count(), game.picked().0.iter().sum()),
        (1, 2_u32)
    );
    let dealt: Vec<_> = (0..7000).map(|_| game.randomizer.next_piece()).collect();
    assert!(
        dealt
            .windows(3)
            .any(|run| run[0] == run[1] && run[1] == run[2])
    );
    assert!(
        game.picked()
            .0
            .iter()
            .all(|count| (900..1100).contains(count))
    );
}

#[test]
fn a_bag_deals_each_kind_once_and_previews_three() {
    let mut randomizer = Randomizer::new(Style::Modern, 5);
    for _ in 0..20 {
        let preview: Vec<_> = randomizer.coming().collect();
        let mut bag = Kind::ALL.map(|_| randomizer.next_piece());
        assert_eq!(preview, bag[..3]);
        bag.sort();
        assert_eq!(bag, Kind::ALL);
    }
}

#[test]
fn a_modern_drop_locks_at_once_where_the_shadow_is() {
    let mut game = starting_with(I, modern());
    let shadow: Vec<_> = game.shadow().unwrap().cells().collect();
    assert_eq!(game.apply(&Drop), [Event::Locked { rows: 0 }]);
    assert!(game.field.blocks().map(|(cell, _)| cell).eq(shadow));
}

#[test]
fn hold_swaps_once_for_each_piece() {
    let mut game = starting_with(I, modern());
    let second = game.coming().next().unwrap();
    game.apply(&Turn(Right));
    assert_eq!(play(&mut game, Hold, 2), [Event::Held]);
    assert_eq!((game.held(), game.piece().unwrap().kind), (Some(I), second));
    game.apply(&Drop);
    game.apply(&Hold);
    assert_eq!(cells(&game), [(4, 0), (4, 1), (4, 2), (4, 3)]);
}

#[test]
fn a_hold_with_no_room_is_refused() {
    let mut game = starting_with(O, modern());
    game.held = Some(I);
    put_block(&mut game, 4, 3);
    assert_eq!((game.apply(&Hold), game.held()), (vec![], Some(I)));
}

#[test]
fn a_modern_turn_kicks_off_walls_and_blocks() {
    let mut game = starting_with(I, modern());
    play(&mut game, Shift(Right), 9);
    game.apply(&Turn(Right));
    assert_eq!(cells(&game), [(6, 1), (7, 1), (8, 1), (9, 1)]);

    let mut game = starting_with(I, modern());
    (0..ROWS).for_each(|row| put_block(&mut game, 5, row));
    game.apply(&Turn(Right));
    assert_eq!(cells(&game), [(1, 1), (2, 1), (3, 1), (4, 1)]);
}

#[test]
fn a_resting_piece_locks_after_half_a_second_unless_it_is_moved() {
    let mut game = starting_with(O, modern());
    game.apply(&PullDown);
    play(&mut game, Tick, 20);
    assert_eq!(cells(&game)[3], (5, FLOOR));
    for (_, side) in (0..MAX_LOCK_RESETS).zip([Left, Right].into_iter().cycle()) {
        assert_eq!(milliseconds_to_step(&mut game.clone()), 500);
        assert_eq!(play(&mut game, Tick, 24), []);
        game.apply(&Shift(side));
    }
    play(&mut game, Tick, 24);
    game.apply(&Shift(Left));
    assert_eq!(game.apply(&Tick), [Event::Locked { rows: 0 }]);
}

#[test]
fn a_setup_that_cannot_be_played_is_refused() {
    let good = serde_json::to_string(&Setup::default()).unwrap();
    assert_eq!(
        serde_json::from_str::<Setup>(&good).unwrap(),
        Setup::default()
    );
    let square = "0000 0110 0110 0000";
    for (old, new) in [
        (square, "0000 0000 0000 0000"),
        (square, "0110"),
        (":20", ":21"),
    ] {
        assert!(serde_json::from_str::<Setup>(&good.replace(old, new)).is_err());
    }
}
