//! Random keys in stock and random gardens, and what must hold on every frame.

use super::*;
use crate::games::mris::autoplay::Autoplayer;

pub fn random_garden(rng: &mut Rng) -> Garden {
    let symbols = [b"....@@ppABCD".as_slice(), b"..@pDDDCCCCI"][rng.below(2)];
    let mut row = || {
        (0..12)
            .map(|_| *rng.pick(symbols).unwrap() as char)
            .collect()
    };
    let rows: [String; 13] = std::array::from_fn(|_| row());
    Garden::from_rows(12, &rows.each_ref().map(String::as_str))
}

fn random_setup(rng: &mut Rng) -> Setup {
    let gardens = match rng.below(2) {
        0 => default_gardens(),
        _ => vec![random_garden(rng)],
    };
    let mut setup = Setup::new(gardens).unwrap();
    setup.random_apples = rng.chance(1, 2);
    let first = *rng.pick(&[1, 1, 1, 2, 5, 9, 44, u16::MAX]).unwrap();
    setup.first_garden = NonZeroU16::new(first).unwrap();
    setup
}

pub fn random_action(rng: &mut Rng) -> Option<Action> {
    Some(match rng.below(400) {
        0..40 => Action::Keys(Directions::ALL.filter(|_| rng.chance(1, 3))),
        40..70 => Action::Throw(rng.chance(1, 2)),
        70 => Action::Ratio(rng.below(2000) as u32),
        _ => return None,
    })
}

fn check(game: &Game, seed: u64) {
    let field = game.field();
    let ground = &field.ground;
    let corners = [(0, 0), (31, 0), (0, 31), (31, 31), (16, 16)];
    let in_tunnel = |figure: Position| {
        let dug = |(x, y)| ground.is_dug(figure + Position::new(x, y));
        corners.into_iter().all(dug)
    };
    let gnome = field.gnome.walker;
    assert!(in_tunnel(gnome.position()), "seed {seed}: {gnome:?}");
    for monster in &field.monsters {
        let in_gate = matches!(monster.kind, Kind::Letter(_)) && monster.position().y < 36;
        assert!(
            in_gate || in_tunnel(monster.position()),
            "seed {seed}: {monster:?}"
        );
        assert!(
            ground.is_open(monster.walker.cell),
            "seed {seed}: {monster:?}"
        );
    }
    for apple in &field.apples {
        let Position { x, y } = apple.position;
        // A push can take one half over the edge, and the letter monster can leave one in the gate.
        let on_board = (3 - 16..=399 + 16).contains(&x) && (0..=468).contains(&y);
        assert!(
            on_board && apple.stage != Stage::Gone,
            "seed {seed}: {apple:?}"
        );
    }
    if let Some(ball) = field.ball.centre() {
        // It cuts through thin walls, and the hedge beside a hole.
        let near = |(x, y)| ground.is_dug(ball + Position::new(x, y));
        assert!(
            [-8, 0, 8]
                .into_iter()
                .any(|x| [-8, 0, 8].into_iter().any(|y| near((x, y)))),
            "seed {seed}: {ball:?}"
        );
    }
    let letter_monsters = field
        .monsters
        .iter()
        .filter(|it| matches!(it.kind, Kind::Letter(_)));
    if game.phase() == Phase::Play {
        let at_home = usize::from(field.extra.occupied().is_some());
        assert_eq!(letter_monsters.count() + at_home, 1, "seed {seed}");
    }
    assert!(
        game.phase() == Phase::Play || game.step() < 500,
        "seed {seed}: stuck"
    );
    assert!(game.score().is_multiple_of(5));
}

/// No stub points at an open cell, and every link is known at both ends.
fn check_ground(ground: &Ground, seed: u64) {
    for (cell, way) in Coord::all().flat_map(|cell| Direction::ALL.map(|way| (cell, way))) {
        if ground.reach(cell, way) > 0 {
            let next = cell.neighbour(way).unwrap();
            let linked = ground.linked(next, way.opposite()).is_some();
            assert!(ground.is_open(cell), "seed {seed}: {cell:?}");
            assert_eq!(
                ground.is_open(next),
                linked,
                "seed {seed}: {cell:?} {way:?}"
            );
        }
    }
}

fn play_and_replay(seed: u64, mut player: impl FnMut(&Game, &mut Rng) -> Vec<Action>) {
    let mut rng = Rng::new(seed);
    let setup = random_setup(&mut rng);
    let mut game = Game::new(&setup, seed);
    let mut log = Vec::new();
    for _ in 0..3000 {
        for action in player(&game, &mut rng).into_iter().chain([Action::Frame]) {
            game.apply(&action);
            log.push(action);
        }
        check(&game, seed);
        if game.phase() == Phase::Over {
            break;
        }
    }
    check_ground(&game.field.ground, seed);

    let stored = serde_json::to_string(&(setup, log)).unwrap();
    let (setup, log): (Setup, Vec<Action>) = serde_json::from_str(&stored).unwrap();
    let mut replay = Game::new(&setup, seed);
    for action in &log {
        replay.apply(action);
    }
    assert!(replay == game, "seed {seed}");
    assert_eq!(replay.outcome(), game.outcome());
}

#[test]
fn random_keys_leave_nobody_in_the_hedge_and_replay_alike() {
    for seed in 0..60 {
        play_and_replay(seed, |_, rng| random_action(rng).into_iter().collect());
    }
}

/// Random keys seldom live to see the prize, so this mixes them with competent play.
#[test]
fn so_do_long_games() {
    for seed in 0..12 {
        let mut player = Autoplayer::new(seed);
        play_and_replay(seed, |game, rng| {
            let mut actions = player.actions(game);
            actions.extend(random_action(rng).filter(|it| !matches!(it, Action::Keys(_))));
            actions
        });
    }
}

#[test]
fn actions_keep_their_stored_form() {
    let stored = r#"["frame",{"keys":9},{"throw":true},{"ratio":2048},"quit"]"#;
    let actions = [
        Action::Frame,
        Action::Keys(Directions::from(Up).with(Right)),
        Action::Throw(true),
        Action::Ratio(2048),
        Action::Quit,
    ];
    assert_eq!(serde_json::to_string(&actions).unwrap(), stored);
}

#[test]
fn a_stored_setup_needs_a_garden_and_a_first_garden_from_1() {
    let good = serde_json::to_value(Setup::new(vec![bare_garden()])).unwrap();
    assert!(serde_json::from_value::<Setup>(good.clone()).is_ok());
    for (key, value) in [
        ("gardens", serde_json::json!([])),
        ("first_garden", 0.into()),
    ] {
        let mut bad = good.clone();
        bad[key] = value;
        assert!(serde_json::from_value::<Setup>(bad).is_err());
    }
}
