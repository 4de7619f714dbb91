//! The den and normal monsters.

use super::*;

#[test]
fn later_gardens_have_more_monsters() {
    let monsters = |garden| Scene::with_den(garden, 0).field.den_monsters_left();
    assert_eq!([2, 3, 10, 50].map(monsters), [6, 8, 10, 16]);
    assert_eq!([9, 19, 20, 30, 40].map(monsters), [8, 10, 12, 14, 16]);
}

fn den_picture(scene: &Scene) -> Option<DenPicture> {
    scene.field.dens().next().map(|(_, picture)| picture)
}

#[test]
fn releases_are_at_least_49_frames_apart_and_average_80() {
    let mut scene = Scene::with_den(1, 0);

    scene.field.den = Den::new(vec![coord(0, 0)], 400);
    let gaps = [(); 300].map(|()| {
        scene.field.monsters.clear();
        scene.until(|it| it.count(Kind::Normal) == 1)
    });
    assert_eq!(gaps.iter().min(), Some(&49));
    assert!((74..86).contains(&(gaps.iter().sum::<u32>() / 300)));
}

#[test]
fn a_release_shows_the_den_and_the_monster_in_turn_for_48_frames() {
    let mut scene = Scene::with_den(1, 0);
    let frames: [_; 400] = scene.watch(|it| (den_picture(it), it.count(Kind::Normal)));
    let appears = frames.iter().position(|&(_, out)| out == 1).unwrap();
    let pictures = frames[appears - 48..=appears]
        .iter()
        .map(|it| it.0.unwrap());
    let flash = [[DenPicture::Den; 8], [DenPicture::Monster; 8]].concat();
    assert!(pictures.eq(flash.into_iter().cycle().take(49)));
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
pub fn corridor(garden: u16, seed: u64) -> Scene {
    let mut scene = Scene::in_garden(garden, seed);
    scene.tunnel(coord(5, 12), Right, 6);
    scene
}

#[test]
fn the_fast_gait_in_both_directions() {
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
    // The frame on which it gains the urge to dig has a roll for its mode too.
    assert!((12..25).contains(&changes(Mode::Hunting, Mode::Wandering, 1, 256)));
    let urges = times_in_256(|seed| {
        let mut scene = corridor(1, seed);
        scene.field.difficulty = 40;
        let id = scene.monster(Kind::Normal, at(8, 12), Left);
        scene.run(1);
        scene.get(id).urge
    });
    assert!((31..50).contains(&urges));
}

#[test]
fn a_hunter_with_the_urge_moves_as_a_wanderer_and_one_with_no_path_becomes_one() {
    let mut scene = corridor(1, 0);
    scene.tunnel(coord(2, 2), Right, 1);
    let urged = scene.monster(Kind::Normal, at(8, 12).moved(Right, 8), Right);
    let cut_off = scene.monster(Kind::Normal, at(2, 2).moved(Right, 8), Right);
    scene.get_mut(urged).urge = true;
    scene.run(1);
    assert_eq!(scene.get(urged).walker.heading(), Right);
    let modes = [urged, cut_off].map(|id| scene.get(id).mode);
    assert_eq!(modes, [Mode::Hunting, Mode::Wandering]);
}

#[test]
fn the_fast_gait_overruns_a_stub_but_stays_out_of_the_closed_cell() {
    for (reach, furthest) in [(8, 10), (32, 32)] {
        let (mut ground, mut walker) = (Ground::solid(), Walker::at(coord(2, 2)));
        ground.open(walker.cell);
        ground.dig(walker.cell, Right, reach);
        while walker.exits(&ground).contains(Right) {
            walker.walk(&ground, Right, Gait::Fast);
        }
        assert_eq!(walker.position(), at(2, 2).moved(Right, furthest));
    }
}

#[test]
fn a_fast_monster_walks_past_a_hole() {
    for (gait, takes_it) in [(Gait::Normal, true), (Gait::Fast, false)] {
        let mut scene = corridor(1, 0);
        scene.tunnel(coord(8, 11), Right, 1);
        scene.field.ground.replace_hole(at(8, 11).moved(Right, 12));
        let (ground, mut walker) = (&scene.field.ground, Walker::at(coord(8, 11)));
        let mut has_exit = (0..8).map(|_| {
            walker.walk(ground, Right, gait);
            walker.exits(ground).contains(Down)
        });
        assert_eq!(has_exit.any(|it| it), takes_it);
    }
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
fn a_normal_pushes_at_half_speed() {
    let mut scene = Scene::new();
    scene.tunnel(coord(1, 5), Right, 5);
    scene.apple(at(2, 5));
    scene.monster(Kind::Normal, at(1, 5).moved(Right, 4), Right);
    let pushed = scene.watch(|it| it.field.apples[0].position.x - at(2, 5).x);
    assert_eq!(pushed, [4, 4, 8, 8, 12]);
}

#[test]
fn a_blocked_wanderer_keeps_pressing() {
    let mut scene = Scene::new();
    scene.field.difficulty = 20;
    scene.tunnel(coord(9, 5), Right, 2);
    scene.apple(at(11, 5));
    let id = scene.monster(Kind::Normal, at(10, 5).moved(Right, 4), Right);
    assert_eq!(scene.watch(|it| it.get(id).walker.offset.x), [4; 101]);
    scene.field.apples.clear();
    scene.run(2);
    assert_eq!(scene.get(id).walker.offset.x, 8);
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
