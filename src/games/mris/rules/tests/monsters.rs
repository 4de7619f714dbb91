//! The den, normal monsters and munchers.

use super::*;

#[test]
fn fact_23_later_gardens_have_more_monsters() {
    let monsters = |garden| Scene::with_den(garden, 0).field.den_monsters_left();
    assert_eq!([2, 3, 10, 50].map(monsters), [6, 8, 10, 16]);
    assert_eq!([9, 19, 20, 30, 40].map(monsters), [8, 10, 12, 14, 16]);
}

fn den_picture(scene: &Scene) -> Option<DenPicture> {
    scene.field.dens().next().map(|(_, picture)| picture)
}

#[test]
fn fact_24_a_release_takes_48_frames_and_they_average_80_apart() {
    let mut scene = Scene::with_den(1, 0);
    scene.until(|it| den_picture(it) == Some(DenPicture::Monster));
    assert_eq!(
        scene.until(|it| den_picture(it) == Some(DenPicture::Den)),
        8
    );
    assert_eq!(8 + scene.until(|it| it.count(Kind::Normal) == 1), 48);

    scene.field.den = Den::new(vec![coord(0, 0)], 400);
    let gaps = [(); 300].map(|()| {
        scene.field.monsters.clear();
        scene.until(|it| it.count(Kind::Normal) == 1)
    });
    assert_eq!(gaps.iter().min(), Some(&49));
    assert!((74..86).contains(&(gaps.iter().sum::<u32>() / 300)));
}

#[test]
fn every_den_shows_the_prize_and_taking_one_clears_all() {
    let mut scene = Scene::new();
    scene.field.den = Den::new(vec![coord(0, 0), coord(6, 12)], 1);
    scene.until(|it| it.saw(Event::MonsterReleased));
    scene.field.monsters.truncate(1);
    let pictures: Vec<_> = scene.field.dens().map(|(_, picture)| picture).collect();
    assert_eq!(pictures, [DenPicture::Prize(Prize::Cake); 2]);
    scene.hold(&[Right], 9);
    assert_eq!(den_picture(&scene), None);
}

/// A corridor along row 12, from the gnome's cell to the right edge.
fn corridor(garden: u16, seed: u64) -> Scene {
    let mut scene = Scene::in_garden(garden, seed);
    scene.tunnel(coord(5, 12), Right, 6);
    scene
}

#[test]
fn fact_25_the_fast_gait_in_both_directions() {
    for way in [Left, Right] {
        let mut scene = corridor(1, 0);
        scene.place_gnome(coord(2, 2));
        scene.field.gait = Gait::Fast;
        let id = scene.monster(Kind::Normal, at(8, 12), way);
        let offsets = scene.watch(|it| (it.get(id).position() - at(8, 12)).along(way));
        assert_eq!(offsets, [5, 10, 14, 18, 22, 26, 31, 36]);
    }
}

#[test]
fn a_hunter_reverses_mid_corridor_and_a_wanderer_only_at_a_dead_end() {
    for (mode, dx) in [(Mode::Hunting, 4), (Mode::Wandering, 12)] {
        let mut scene = corridor(1, 0);
        let id = scene.monster(Kind::Normal, at(8, 12).moved(Right, 8), Right);
        scene.get_mut(id).mode = mode;
        scene.run(1);
        assert_eq!(scene.get(id).position(), at(8, 12).moved(Right, dx));
    }
}

#[test]
fn a_wanderer_goes_to_the_end_of_a_stub_and_back() {
    let mut scene = Scene::new();
    scene.field.ground.open(coord(2, 2));
    scene.field.ground.dig(coord(2, 2), Right, 8);
    let id = scene.monster(Kind::Normal, at(2, 2), Right);
    let offsets = scene.watch(|it| it.get(id).walker.offset.x);
    assert_eq!(offsets, [4, 8, 4, 0]);
}

/// How often in 256 a normal at a centre goes from one mode to another.
fn changes(from: Mode, to: Mode, garden: u16, difficulty: u32) -> usize {
    times_in_256(|seed| {
        let mut scene = corridor(garden, seed);
        scene.field.difficulty = difficulty;
        let id = scene.monster(Kind::Normal, at(8, 12), Left);
        scene.get_mut(id).mode = from;
        scene.run(1);
        scene.get(id).mode == to
    })
}

#[test]
fn the_chances_at_a_centre() {
    assert!((12..25).contains(&changes(Mode::Hunting, Mode::Wandering, 1, 0)));
    assert!((17..32).contains(&changes(Mode::Wandering, Mode::Hunting, 1, 0)));
    // With the den empty and two monsters alive, garden 40 adds 3 x (40 / 4).
    assert!((44..65).contains(&changes(Mode::Wandering, Mode::Hunting, 40, 0)));
    assert!((31..50).contains(&changes(Mode::Hunting, Mode::Restless, 1, 40)));
}

#[test]
fn difficulty_rises_when_the_nearest_monster_is_shot_and_survives_death() {
    assert_eq!(Scene::with_den(7, 0).field.difficulty, 9);
    let mut scene = Scene::new();
    scene.shoot(Kind::Normal);
    scene.die();
    scene.until_phase(Phase::Play);
    assert_eq!(scene.field.difficulty, 1);

    let mut scene = corridor(1, 0);
    scene.tunnel(coord(5, 12), Left, 1);
    scene.dummy(Kind::Normal, at(4, 12));
    scene.dummy(Kind::Normal, at(8, 12));
    scene.tap_throw();
    scene.until(|it| it.score() == 500);
    assert_eq!(scene.field.difficulty, 0);
}

#[test]
fn a_walled_in_normal_sometimes_digs_at_once() {
    let times = times_in_256(|seed| {
        let mut scene = Scene::in_garden(1, seed);
        scene.field.ground.open(coord(2, 2));
        scene.monster(Kind::Normal, at(2, 2), Right);
        scene.run(1);
        scene.count(Kind::Muncher) == 1
    });
    assert!((4..13).contains(&times));
}

#[test]
fn a_normal_pushes_at_half_speed() {
    let mut scene = Scene::new();
    scene.tunnel(coord(1, 5), Right, 5);
    scene.apple(at(2, 5));
    scene.monster(Kind::Normal, at(1, 5).moved(Right, 4), Right);
    let pushed = scene.watch(|it| it.field.apples[0].position.x - at(2, 5).x);
    assert_eq!(pushed, [4, 4, 8, 8, 12]);
}

#[test]
fn a_blocked_wanderer_stands_two_frames_and_turns_back() {
    let mut scene = Scene::new();
    scene.tunnel(coord(9, 5), Right, 2);
    scene.apple(at(11, 5));
    let id = scene.monster(Kind::Normal, at(10, 5).moved(Right, 4), Right);
    assert_eq!(scene.watch(|it| it.get(id).walker.offset.x), [4, 4, 0]);
}

#[test]
fn a_restless_normal_changes_form_steps_and_stands_15_frames() {
    let mut scene = Scene::new();
    scene.tunnel(coord(2, 2), Down, 1);
    let id = scene.monster(Kind::Normal, at(2, 2), Up);
    scene.get_mut(id).mode = Mode::Restless;
    assert_eq!(scene.watch(|it| it.get(id).walker.offset.x), [4; 16]);
    assert_eq!(scene.get(id).kind, Kind::Muncher);
    assert_eq!(scene.watch(|it| it.get(id).walker.offset.x), [8, 12]);
}

#[test]
fn a_muncher_digs_to_his_column_and_then_to_his_height() {
    let mut scene = Scene::new();
    scene.field.ground.open(coord(3, 9));
    let id = scene.monster(Kind::Muncher, at(3, 9), Up);
    scene.run(18);
    assert_eq!(scene.get(id).position(), at(5, 9));
    scene.run(18);
    assert_eq!(scene.get(id).position(), at(5, 11));
}

#[test]
fn fact_26_a_muncher_reverts_at_a_crossroads_and_stands_16_frames() {
    let mut scene = Scene::new();
    for way in Direction::ALL {
        scene.tunnel(coord(3, 3), way, 1);
    }
    let id = scene.monster(Kind::Muncher, at(3, 3), Right);
    let standing = scene.watch(|it| (it.get(id).kind, it.get(id).position()));
    assert_eq!(standing, [(Kind::Normal, at(3, 3)); 16]);
    scene.run(1);
    assert_ne!(scene.get(id).position(), at(3, 3));
}

#[test]
fn with_two_exits_a_muncher_seldom_stays_one() {
    let times = times_in_256(|seed| {
        let mut scene = corridor(40, seed);
        scene.monster(Kind::Muncher, at(8, 12), Left);
        scene.run(1);
        scene.count(Kind::Muncher) == 1
    });
    assert!((21..36).contains(&times));
}

#[test]
fn a_blocked_muncher_takes_one_step_back_and_stands() {
    let mut scene = Scene::new();
    scene.tunnel(coord(3, 3), Down, 1);
    scene.apple(at(3, 4));
    let id = scene.monster(Kind::Muncher, at(3, 3).moved(Down, 4), Down);
    scene.run(1);
    assert_eq!(scene.watch(|it| it.get(id).position()), [at(3, 3); 16]);
}

#[test]
fn a_muncher_pushes_at_full_speed_or_one_time_in_four_turns_back() {
    let times = times_in_256(|seed| {
        let mut scene = Scene::in_garden(1, seed);
        scene.field.ground.open(coord(1, 5));
        scene.apple(at(2, 5));
        let id = scene.monster(Kind::Muncher, at(1, 5), Right);
        let pushed = scene.watch(|it| it.field.apples[0].position.x - at(2, 5).x);
        let turned = scene.get(id).walker.heading() == Left;
        assert_eq!(pushed, [0, 4, if turned { 4 } else { 8 }]);
        turned
    });
    assert!((52..76).contains(&times));
}

#[test]
fn a_blocked_hunter_sometimes_turns_round_and_wanders() {
    let times = times_in_256(|seed| {
        let mut scene = Scene::in_garden(40, seed);
        scene.tunnel(coord(5, 12), Up, 1);
        scene.tunnel(coord(5, 11), Right, 1);
        scene.tunnel(coord(6, 11), Up, 3);
        scene.apple(at(6, 11));
        let id = scene.monster(Kind::Normal, at(6, 10).moved(Down, 4), Down);
        scene.run(2);
        let monster = scene.get(id);
        (monster.mode, monster.walker.heading()) == (Mode::Wandering, Up)
    });
    // 2 + 40 / 5, and 40 / 2 for heading down towards the gnome.
    assert!((22..39).contains(&times));
}

#[test]
fn fact_27_a_muncher_that_eats_the_last_cherry_ends_the_garden() {
    let mut scene = Scene::new();
    scene.cherries([coord(3, 3)]);
    scene.field.ground.open(coord(2, 3));
    scene.monster(Kind::Muncher, at(2, 3), Right);
    assert_eq!(scene.until_phase(Phase::WindDown), 9);
    assert!(scene.saw(Event::GardenWon(Ending::Cherries)) && scene.score() == 0);
}

/// The rows of a shaft in column 2 in which standing normals panic when an apple falls from row 3.
fn rows_in_panic(shafts_side_by_side: usize) -> Vec<usize> {
    let mut scene = Scene::new();
    for column in 2..2 + shafts_side_by_side {
        scene.tunnel(coord(column, 3), Down, 5);
    }
    for row in 4..8 {
        scene.dummy(Kind::Normal, at(2, row));
    }
    scene.apple(at(2, 3));
    scene.run(1);
    let panicking = scene.field.monsters.iter().filter(|it| it.panic == 117);
    panicking.map(|it| it.walker.cell.row).collect()
}

#[test]
fn a_falling_apple_alerts_as_many_rows_as_there_are_shafts_to_its_right() {
    assert_eq!(rows_in_panic(1), [4]);
    assert_eq!(rows_in_panic(3), [4, 5, 6]);
}

#[test]
fn a_panicking_normal_goes_sideways_but_not_far() {
    let mut scene = Scene::new();
    scene.tunnel(coord(5, 12), Up, 4);
    scene.tunnel(coord(5, 9), Right, 2);
    let id = scene.monster(Kind::Normal, at(5, 9), Down);
    scene.get_mut(id).panic = 117;
    let offsets = scene.watch(|it| it.get(id).walker.offset.x);
    assert_eq!(offsets, [4, 8, 12, 16, 20, 16, 12]);
    assert_eq!(7 + scene.until(|it| it.get(id).panic == 0), 117);
}
