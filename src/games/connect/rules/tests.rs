//! The rules, with no display.

use super::*;
use crate::games::connect::engine::Geometry;
use Hue::{Red, Yellow};
use Mode::{Computer, Human};

const OPENER_WINS: &str = "1212121";
const OTHER_WINS: &str = "12123232";

fn setup(modes: [Mode; 2]) -> Setup {
    Setup {
        board: Geometry::STANDARD,
        players: [0, 1].map(|seat| Player {
            name: ["Ann", "Bob"][seat].to_owned().into(),
            mode: modes[seat],
        }),
        beginner: Beginner::Player1,
        remote: None,
    }
}

/// Digits drop stones, `b` is Back, `f` is Forward, `<` goes to one stone less, `s` is Swap and
/// `n` is New Game.
fn played(setup: &Setup, script: &str) -> Match {
    let mut game = Match::new(setup, 0);
    for letter in script.bytes() {
        game.apply(&match letter {
            b'b' => Action::Back,
            b'f' => Action::GoTo(game.stones_after_forward().unwrap_or(usize::MAX)),
            b'<' => Action::GoTo(game.stones() - 1),
            b's' => Action::Swap,
            b'n' => Action::NewGame,
            digit => Action::Drop(usize::from(digit - b'1')),
        });
    }
    game
}

fn between_people(script: &str) -> Match {
    played(&setup([Human, Human]), script)
}

#[test]
fn stones_build_towers_and_a_full_column_takes_none() {
    let game = between_people("44444448");
    let rows: Vec<_> = game.board().stones().iter().map(|cell| cell.row).collect();
    assert_eq!((rows, game.turn()), (vec![0, 1, 2, 3, 4, 5], Some(Red)));
}

#[test]
fn a_row_wins_in_every_direction_and_may_be_longer() {
    for (script, length) in [
        (OPENER_WINS, 4),
        ("1122334", 4),
        ("12233434464", 4),
        ("76655454424", 4),
        ("112244553", 5),
    ] {
        let game = between_people(script);
        assert_eq!(game.ending(), Some(Ending::Won(Red)), "{script}");
        assert_eq!(game.board().winning_stones().len(), length, "{script}");
    }
    assert_eq!(between_people("12121213").board().stones().len(), 7);
}

#[test]
fn a_full_board_is_a_draw() {
    let small = Setup {
        board: Geometry::new(3, 3, 3).unwrap(),
        ..setup([Human, Human])
    };
    let outcome = played(&small, "123213213").outcome();
    assert_eq!(outcome, "drawn, stones 9; tally: red 0, yellow 0, drawn 1");
}

#[test]
fn back_returns_to_a_persons_last_turn() {
    for (modes, script, left) in [
        ([Human, Human], "1234b", 3),
        ([Human, Computer], "1234b", 2),
        ([Human, Computer], "123b", 2),
        ([Human, Computer], "1234bbb", 0),
        ([Computer, Human], "123bb", 1),
        ([Computer, Computer], "1234b", 3),
    ] {
        let game = played(&setup(modes), script);
        assert_eq!(game.board().stones().len(), left, "{modes:?} {script}");
    }
}

#[test]
fn the_tally_runs_on_and_back_takes_a_win_off_it() {
    let wins = |script: String| {
        let tally = between_people(&script).tally();
        [Red, Yellow].map(|hue| tally.count(Ending::Won(hue)))
    };
    assert_eq!(
        wins(format!("{OPENER_WINS}n{OTHER_WINS}n{OPENER_WINS}")),
        [2, 1]
    );
    assert_eq!(wins(format!("{OPENER_WINS}b1b")), [0, 0]);
    assert_eq!(wins(format!("{OPENER_WINS}ns{OPENER_WINS}")), [1, 1]);
}

#[test]
fn forward_keeps_the_line_until_another_stone_is_played() {
    for (modes, script, stones, line) in [
        ([Human, Human], "1234bbf", 3, "1234"),
        ([Human, Human], "1234bbfff", 4, "1234"),
        ([Human, Human], "1234bb3", 3, "1234"),
        ([Human, Human], "1234bb7f", 3, "127"),
        ([Human, Human], "1234bbnf", 0, ""),
        ([Human, Computer], "12345bbf", 4, "12345"),
        ([Human, Computer], "12345bbff", 5, "12345"),
    ] {
        let game = played(&setup(modes), script);
        assert_eq!(game.stones(), stones, "{script}");
        assert_eq!(notation::write(game.line()), line, "{script}");
    }
}

#[test]
fn a_game_that_is_gone_back_into_counts_once_by_its_last_ending() {
    for (more, expected) in [
        ("<<", [1, 0]),
        ("<<ff", [1, 0]),
        ("<7n", [1, 0]),
        ("<1", [1, 0]),
        ("<72", [0, 1]),
    ] {
        let tally = between_people(&format!("{OPENER_WINS}{more}")).tally();
        let wins = [Red, Yellow].map(|hue| tally.count(Ending::Won(hue)));
        assert_eq!(wins, expected, "{more}");
    }
}

#[test]
fn a_finished_game_that_is_set_up_is_not_counted() {
    let mut game = between_people("");
    for column in notation::read(Geometry::STANDARD, OPENER_WINS).unwrap() {
        game.apply(&Action::Place(column));
    }
    let outcome = "red won, stones 7; tally: red 0, yellow 0, drawn 0";
    assert_eq!(game.outcome(), outcome);
}

#[test]
fn a_move_string_is_read_as_people_write_it_or_refused_with_its_cause() {
    use notation::Fault::{ColumnFull, GameOver, NoSuchColumn};
    let wide = Geometry::new(12, 6, 4).unwrap();
    let read = |text| notation::read(wide, text).map_err(|bad| (bad.number, bad.fault));
    for text in ["44a3", " 44A3\r\n", "\u{feff}44a3", "4 4 a 3", "4, 4, a, 3"] {
        assert_eq!(read(text), Ok(vec![3, 3, 9, 2]), "{text}");
    }
    assert_eq!(read("440"), Err((3, NoSuchColumn)));
    assert_eq!(read("4d"), Err((2, NoSuchColumn)));
    // A line of `xarcade solve`, whose score is no move.
    assert_eq!(read("4453 2"), Err((5, NoSuchColumn)));
    assert_eq!(read("4444444"), Err((7, ColumnFull)));
    assert_eq!(read("12121212"), Err((8, GameOver)));
}

#[test]
fn swap_exchanges_mode_name_and_colour_and_the_opponent_moves() {
    let game = played(&setup([Human, Computer]), "12s");
    assert_eq!(game.setup().players[0].name.as_str(), "Bob");
    assert_eq!((game.hues(), game.owner(0)), ([Yellow, Red], Yellow));
    assert_eq!(game.mode_to_move(), Some(Computer));
    assert_eq!(game.player(Red).name.as_str(), "Ann");
}

#[test]
fn swap_leaves_a_finished_game_with_its_winner() {
    let game = between_people(&format!("{OPENER_WINS}s"));
    assert_eq!(
        (game.ending(), game.owner(6)),
        (Some(Ending::Won(Red)), Red)
    );
}

#[test]
fn each_beginner_opens_the_next_game() {
    for (beginner, openers) in [
        (Beginner::Player1, [Red, Red, Red, Red]),
        (Beginner::Player2, [Yellow, Yellow, Yellow, Yellow]),
        (Beginner::Winner, [Red, Red, Yellow, Yellow]),
        (Beginner::Loser, [Red, Yellow, Red, Yellow]),
        (Beginner::Alternate, [Red, Yellow, Yellow, Yellow]),
    ] {
        let setup = Setup {
            beginner,
            ..setup([Human, Human])
        };
        let opener = |before| played(&setup, &format!("{before}nn")).turn().unwrap();
        assert_eq!(
            ["", OPENER_WINS, OTHER_WINS, "1"].map(opener),
            openers,
            "{beginner:?}"
        );
    }
}

#[test]
fn a_new_beginner_counts_at_once_only_on_an_empty_board() {
    let changed = Setup {
        beginner: Beginner::Player2,
        ..setup([Human, Human])
    };
    for (script, turn, stones) in [("", Yellow, 0), ("12", Red, 2)] {
        let mut game = between_people(script);
        game.apply(&Action::Configure(changed.clone().into()));
        assert_eq!(
            (game.turn(), game.board().stones().len()),
            (Some(turn), stones)
        );
    }
}

#[test]
fn a_stored_setup_is_checked_and_its_names_made_harmless() {
    let stored = serde_json::to_string(&setup([Human, Human])).unwrap();
    let read = |from, to| serde_json::from_str::<Setup>(&stored.replace(from, to));
    let fault = read("\"run\":4", "\"run\":9").unwrap_err().to_string();
    assert!(fault.contains("the run must be from 3 to 7"), "{fault}");
    let long = read("Ann", "\\u001b[2Jabcdefghijklmnopq").unwrap();
    assert_eq!(long.players[0].name.as_str(), "?[2Jabcdefghijkl");
}

#[test]
fn random_matches_end_exactly_when_the_engine_says_so() {
    let mut rng = Rng::new(8);
    let mut game = between_people("");
    let mut endings = 0;
    for _ in 0..6000 {
        let action = match rng.below(120) {
            0..=5 => Action::Back,
            6..=8 => Action::Swap,
            9 => Action::NewGame,
            11..=14 => Action::GoTo(rng.below(game.line().len() + 2)),
            15..=18 => Action::Place(rng.below(10)),
            10 => {
                let [width, height] = [(); 2].map(|()| 3 + rng.below(7));
                let board = Geometry::new(width, height, 3 + rng.below(width - 2)).unwrap();
                let modes = [(); 2].map(|()| [Human, Computer][rng.below(2)]);
                Action::Configure(Box::new(Setup {
                    board,
                    ..setup(modes)
                }))
            }
            _ => Action::Drop(rng.below(10)),
        };
        game.apply(&action);
        assert_eq!(game.board().geometry(), game.setup().board);
        let columns = game.board().stones().iter().map(|cell| &cell.column);
        assert!(columns.eq(&game.line()[..game.stones()]));
        assert_eq!(game.ending().is_none(), game.board().position().is_some());
        if let Some(Ending::Won(hue)) = game.ending() {
            assert_eq!(hue, game.owner(game.board().stones().len() - 1));
            endings += 1;
        }
    }
    assert!(endings > 100);
}
