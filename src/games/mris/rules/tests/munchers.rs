//! Munchers.

use super::monsters::corridor;
use super::*;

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
fn a_normal_with_the_urge_changes_form_steps_and_stands_15_frames() {
    let mut scene = Scene::new();
    scene.tunnel(coord(2, 2), Down, 1);
    let id = scene.monster(Kind::Normal, at(2, 2), Up);
    scene.get_mut(id).urge = true;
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
fn a_muncher_reverts_at_a_crossroads_and_stands_16_frames() {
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
fn a_muncher_that_eats_the_last_cherry_ends_the_garden() {
    let mut scene = Scene::new();
    scene.cherries([coord(3, 3)]);
    scene.field.ground.open(coord(2, 3));
    scene.monster(Kind::Muncher, at(2, 3), Right);
    assert_eq!(scene.until_phase(Phase::WindDown), 9);
    assert!(scene.saw(Event::GardenWon(Ending::Cherries)) && scene.score() == 0);
}

#[test]
fn it_reverts_to_the_mode_that_it_had() {
    for mode in [Mode::Hunting, Mode::Wandering] {
        let mut scene = Scene::new();
        for way in [Up, Down, Right] {
            scene.tunnel(coord(3, 3), way, 1);
        }
        scene.field.ground.open(coord(2, 3));
        let id = scene.monster(Kind::Normal, at(2, 3), Right);
        (scene.get_mut(id).mode, scene.get_mut(id).urge) = (mode, true);
        scene.until(|it| it.count(Kind::Muncher) == 1);
        scene.until(|it| it.count(Kind::Muncher) == 0);
        assert_eq!((scene.get(id).mode, scene.get(id).urge), (mode, false));
    }
}
