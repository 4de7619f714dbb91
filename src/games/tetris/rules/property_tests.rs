//! Random tile sets, played with random keys.

use super::*;
use crate::base::Rng;

fn random_setup(rng: &mut Rng) -> Setup {
    // Sparse pieces clear rows even under random play; dense ones fill the field.
    let sparseness = 1 + rng.below(5);
    let mut shape = |_| {
        let bits = (0..sparseness).fold(u16::MAX, |bits, _| bits & rng.next_u64() as u16);
        Shape::from_bits(bits | 1 << rng.below(16)).unwrap()
    };
    Setup {
        tiles: PerKind(Kind::ALL.map(&mut shape)),
        style: *rng.pick(&Style::ALL).unwrap(),
        start_level: SliderValue::clamped(rng.below(21) as u8),
        pull_down_speed: SliderValue::clamped(rng.below(21) as u8),
        turns: PerKind(Kind::ALL.map(|_| rng.next_u64() as u8)),
    }
}

/// Runs of one action, as held keys give.
fn random_actions(rng: &mut Rng, count: usize) -> Vec<Action> {
    let run = || {
        let side = *rng.pick(&[Side::Left, Side::Right]).unwrap();
        let (action, most) = match rng.below(10) {
            0..3 => (Action::Shift(side), 7),
            3 => (Action::Turn(side), 3),
            4 => (Action::PullDown, 1),
            5 => (*rng.pick(&[Action::LetGo, Action::Hold]).unwrap(), 1),
            6 => (Action::Drop, 1),
            _ => (Action::Tick, 12),
        };
        vec![action; 1 + rng.below(most)]
    };
    std::iter::repeat_with(run).flatten().take(count).collect()
}

#[test]
fn no_piece_overlaps_and_no_cell_is_lost() {
    let (mut lines, mut endings) = (0, 0);
    for seed in 0..400 {
        let rng = &mut Rng::new(seed);
        let mut game = Tetris::new(&random_setup(rng), seed);
        let mut landed = 0;
        for action in random_actions(rng, 4000) {
            let Some(piece) = game.piece() else { break };
            assert!(game.field.fits(piece), "seed {seed}");
            if let [Event::Locked { .. }, ..] = game.apply(&action)[..] {
                landed += piece.cells().count();
                let cleared = game.tally.lines as usize * COLUMNS as usize;
                assert_eq!(game.field.blocks().count() + cleared, landed, "seed {seed}");
            }
        }
        lines += game.tally.lines;
        endings += u32::from(game.is_over());
    }
    assert!(
        lines > 10 && endings > 50,
        "{lines} lines, {endings} endings"
    );
}

#[test]
fn nothing_moves_before_the_promised_tick_and_something_does_on_it() {
    for seed in 0..120 {
        let rng = &mut Rng::new(seed);
        let mut game = Tetris::new(&random_setup(rng), seed);
        for action in random_actions(rng, 200) {
            game.apply(&action);
            let Some(ticks) = game.ticks_to_change() else {
                break;
            };
            let mut left = game.clone();
            let changed = (1..)
                .find(|_| !left.apply(&Action::Tick).is_empty() || left.piece() != game.piece());
            assert_eq!(changed, Some(ticks), "seed {seed}");
        }
    }
}

#[test]
fn no_steering_keeps_a_piece_up_for_ever() {
    for seed in 0..120 {
        let rng = &mut Rng::new(seed);
        let mut game = Tetris::new(&random_setup(rng), seed);
        let stall = [
            Action::Turn(Side::Left),
            Action::PullDown,
            Action::LetGo,
            Action::Tick,
        ];
        let mut actions = stall.iter().cycle().take(40_000);
        let locks = |action| matches!(game.apply(action)[..], [Event::Locked { .. }, ..]);
        assert!(actions.any(locks), "seed {seed}");
    }
}

#[test]
fn a_finished_game_ignores_every_action() {
    let rng = &mut Rng::new(1);
    let mut game = Tetris::new(&Setup::default(), 1);
    while !game.apply(&Action::Tick).contains(&Event::GameOver) {}
    let finished = game.clone();
    for action in random_actions(rng, 300) {
        assert_eq!(game.apply(&action), []);
    }
    assert_eq!(game, finished);
}

#[test]
fn well_played_modes_are_completed_and_lose_no_cell() {
    let modes = [
        (Style::Marathon, 1),
        (Style::Sprint, 30),
        (Style::Ultra, 90),
    ];
    for (seed, (style, ticks)) in (0..).zip(modes) {
        let setup = Setup {
            style,
            ..Setup::default()
        };
        let mut game = Tetris::new(&setup, seed);
        while !game.is_over() {
            let score = game.tally.score;
            for action in player::moves(&game)
                .iter()
                .chain(&vec![Action::Tick; ticks])
            {
                game.apply(action);
            }
            let cells = game.field.blocks().count() as u32 + 10 * game.tally.lines;
            assert!(cells == 4 * game.pieces && game.tally.score >= score);
        }
        assert!(game.is_complete(), "{style:?}: {}", game.outcome());
    }
}
