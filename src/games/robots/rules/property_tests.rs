//! What holds in every game, tried on seeded random play.

use super::tests::start;
use super::*;
use crate::games::robots::game_types::stock_rules;

fn random_move(rng: &mut Rng) -> Action {
    match rng.below(30) {
        0 => Action::Wait,
        1 | 2 => Action::RandomTeleport,
        3..=5 => Action::Teleport,
        _ => Action::Step(Direction::ALL[rng.below(9)]),
    }
}

/// A game with both types and pushing, on some level between sparse and packed.
fn crowded_game(seed: u64) -> Robots {
    let name = ["robots2", "nightmare"][seed as usize % 2];
    let mut game = start(stock_rules(name), Safety::Off, seed);
    game.level = 1 + seed as u32 * 7 % 45;
    game.begin_level();
    game
}

fn robots_left(game: &Robots) -> [usize; 2] {
    Robot::ALL.map(|robot| game.arena.count(robot))
}

#[test]
fn a_step_is_called_safe_exactly_when_it_is_survived() {
    let mut verdicts = [0; 2];
    for seed in 0..60 {
        let (mut game, mut rng) = (crowded_game(seed), Rng::new(seed));
        for _ in 0..12 {
            let mut survivors = Vec::new();
            for direction in Direction::ALL {
                let mut trial = game.clone();
                let events = trial.turn(Action::Step(direction));
                let survived = events.contains(&Event::Stepped) && !events.contains(&Event::Died);
                assert_eq!(game.is_safe(direction), survived, "seed {seed}");
                verdicts[usize::from(survived)] += 1;
                survivors.extend((trial.phase == Phase::PlayersTurn && survived).then_some(trial));
            }
            match rng.pick(&survivors) {
                Some(next) => game = next.clone(),
                None => break,
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 100), "{verdicts:?}");
}

#[test]
fn a_safe_teleport_never_kills() {
    let mut landings = 0;
    for seed in 0..60 {
        let mut game = crowded_game(seed);
        game.tally.safe_teleports = 10;
        for _ in 0..10 {
            let events = game.turn(Action::Teleport);
            assert!(!events.contains(&Event::Died), "seed {seed}");
            landings += usize::from(events.contains(&Event::Teleported));
        }
    }
    assert!(landings > 400);
}

#[test]
fn robots_and_points_add_up() {
    for seed in 0..60 {
        let (mut game, mut rng) = (crowded_game(seed), Rng::new(seed));
        game.setup.safety = Safety::Safe;
        let (mut left, mut points) = (robots_left(&game), 0);
        for _ in 0..30 {
            for event in game.turn(random_move(&mut rng)) {
                if let Event::Killed(robot, kill) = event {
                    left[robot as usize] -= 1;
                    let worth = if robot == Robot::Fast { 20 } else { 10 };
                    points += worth * if kill == Kill::Splat { 2 } else { 1 };
                }
            }
            assert_eq!((robots_left(&game), game.score()), (left, points));
        }
    }
}

fn extreme_figures(rng: &mut Rng) -> Figures {
    let extremes = [0, 1, 2, 337, 675, 676, i32::MAX as u32, u32::MAX];
    let mut any = || extremes[rng.below(extremes.len())];
    let [type1, type2] = [(); 2].map(|()| Breed {
        initial: any(),
        increment: any(),
        maximum: any(),
        score: any(),
        score_waiting: any(),
        score_splatted: any(),
    });
    Figures {
        type1,
        type2,
        num_robots_per_safe: any(),
        safe_score_boundary: any(),
        initial_safe_teleports: any(),
        free_safe_teleports: any(),
        max_safe_teleports: any(),
        moveable_heaps: any() > 2,
    }
}

#[test]
fn extreme_figures_neither_overflow_nor_hang() {
    let mut rng = Rng::new(7);
    let mut played = 0;
    for seed in 0..200 {
        let Ok(rules) = RuleSet::try_from(extreme_figures(&mut rng)) else {
            continue;
        };
        played += 1;
        let mut game = start(rules, Safety::Safe, seed);
        game.tally.score = u64::MAX - 1;
        for level in [1, 2, u32::MAX] {
            game.level = level;
            game.next_level(&mut Vec::new());
            let total = robots_left(&game).iter().sum::<usize>() as u64;
            assert!((1..=MAX_ROBOTS).contains(&total));
            for action in [random_move(&mut rng), Action::Teleport, Action::Wait] {
                game.turn(action);
                assert!(game.safe_teleports() <= rules.figures().max_safe_teleports);
                assert!(game.score() >= u64::MAX - 1);
            }
        }
    }
    assert!(played > 40);
}
