//! The letter monster in the garden, its drones, the prize and the freeze.

use super::extra::LetterState;
use super::*;

pub const E: Kind = Kind::Letter(Letter::E);

pub fn letter_monster(scene: &Scene) -> &Monster {
    let monster = &scene.field.monsters[0];
    assert!(matches!(monster.kind, Kind::Letter(_)));
    monster
}

pub fn until_slot(scene: &mut Scene, letter: Letter) -> u32 {
    scene.until(|scene| scene.field.extra.occupied() == Some(letter))
}

pub fn until_errand(scene: &mut Scene, state: LetterState) -> u32 {
    scene.until(|scene| scene.field.extra.state == state)
}

fn until_drones(scene: &mut Scene, drones: usize) -> u32 {
    scene.until(|scene| scene.count(Kind::Drone) == drones)
}

#[test]
fn it_retreats_while_he_holds_the_ball_and_turns_when_he_throws() {
    let mut scene = Scene::new();
    scene.tunnel(coord(5, 12), Right, 6);
    scene.tunnel(coord(5, 12), Up, 4);
    scene.tunnel(coord(5, 10), Left, 3);
    let id = scene.monster(E, at(5, 10), Right);
    scene.run(2);
    assert_eq!(scene.get(id).walker.heading(), Up);
    scene.tap_throw();
    assert_eq!(scene.get(id).walker.heading(), Up);
    scene.run(1);
    assert_eq!(scene.get(id).walker.heading(), Down);
}

#[test]
fn a_drone_approaches_but_does_not_reverse() {
    let mut scene = Scene::new();
    scene.tunnel(coord(5, 12), Up, 4);
    scene.tunnel(coord(5, 10), Left, 3);
    let turning = scene.monster(Kind::Drone, at(5, 10), Right);
    let leaving = scene.monster(Kind::Drone, at(4, 10), Left);
    scene.run(2);
    assert_eq!(scene.get(turning).walker.heading(), Down);
    assert_eq!(scene.get(leaving).walker.heading(), Left);
}

#[test]
fn it_stands_40_frames_to_bear_three_drones() {
    let mut scene = Scene::new();
    scene.take_prize();
    until_drones(&mut scene, 1);
    assert_eq!([2, 3].map(|count| until_drones(&mut scene, count)), [13; 2]);
    let walks = scene.until(|it| letter_monster(it).position() != at(4, 0));
    assert_eq!(26 + walks, 40);
}

#[test]
fn from_between_two_cells_it_takes_a_step_before_it_stands() {
    let mut scene = Scene::new();
    until_slot(&mut scene, Letter::X);
    scene.take_prize();
    until_drones(&mut scene, 1);
    assert!([171, 175].contains(&letter_monster(&scene).position().x));
}

#[test]
fn the_last_drone_born_moves_first() {
    let scene = in_freeze();
    let drones = scene.field.monsters[1..=3].iter();
    assert!(drones.clone().all(|it| it.kind == Kind::Drone));
    assert!(drones.rev().is_sorted_by_key(|it| it.id));
}

#[test]
fn a_shot_eater_leaves_an_apple_an_even_distance_from_its_cell() {
    for (offset, column, left_at) in [(5, 2, 4), (-9, 2, -8), (18, 2, 18), (31, 3, 32)] {
        let mut walker = Walker::at(coord(2, 2));
        walker.offset.x = offset;
        let apple = Apple::in_place_of(&walker);
        assert_eq!(
            (apple.cell().column, apple.position.x - at(2, 2).x),
            (column, left_at)
        );
    }
}

fn in_freeze() -> Scene {
    let mut scene = Scene::new();
    scene.take_prize();
    until_drones(&mut scene, 3);
    scene
}

#[test]
fn shooting_it_leaves_an_apple_and_three_ghosts_and_ends_the_freeze() {
    let mut scene = in_freeze();
    let before = scene.score();
    scene.field.monsters[0].state = State::Shot;
    scene.run(1);
    let ghosts: Vec<_> = scene.field.apples.iter().map(Apple::is_ghost).collect();
    assert_eq!(ghosts, [false, true, true, true]);
    assert_eq!(
        (scene.score() - before, scene.field.monsters.len()),
        (500, 1)
    );
    assert!(scene.field.freeze.is_none() && scene.field.gait == Gait::Fast);
    assert!(scene.field.extra.is_won(Letter::E));
}

#[test]
fn the_freeze_has_no_timer_and_ends_with_the_last_drone() {
    let mut scene = in_freeze();
    scene.run(2000);
    for drones in [2, 1, 0] {
        assert_eq!(scene.field.fade_target(), FadeTarget::Frozen);
        scene.field.monsters[1].state = State::Shot;
        until_drones(&mut scene, drones);
    }
    assert_eq!(scene.field.fade_target(), FadeTarget::Own);
    assert!(until_errand(&mut scene, LetterState::Homing) <= 108);
}

#[test]
fn the_prize_cancels_a_trip_home_and_restarts_the_810() {
    let mut scene = Scene::new();
    scene.tunnel(coord(2, 2), Right, 3);
    scene.monster(E, at(2, 2), Right);
    until_errand(&mut scene, LetterState::Homing);
    scene.take_prize();
    until_drones(&mut scene, 3);
    scene.field.monsters.retain(|it| it.kind != Kind::Drone);
    assert_eq!(until_errand(&mut scene, LetterState::Homing), 810);
}

#[test]
fn frozen_monsters_stand_and_animate_at_half_rate() {
    let mut scene = in_freeze();
    scene.tunnel(coord(2, 2), Right, 3);
    let id = scene.monster(Kind::Normal, at(2, 2), Right);
    assert_eq!(scene.until(|it| it.get(id).picture() == 1), 12);
    assert_eq!(scene.get(id).position(), at(2, 2));
}

#[test]
fn a_frozen_monster_kills_and_an_eating_drone_does_not() {
    let mut scene = in_freeze();
    let id = scene.monster(Kind::Drone, scene.gnome(), Left);
    scene.get_mut(id).state = State::Eating(48);
    scene.run(5);
    assert!(scene.field.gnome.is_alive());
    scene.monster(Kind::Normal, scene.gnome(), Left);
    scene.run(1);
    assert!(!scene.field.gnome.is_alive());
}

#[test]
fn a_drone_swallows_an_apple_in_its_way_and_eats_for_48_frames() {
    let mut scene = Scene::new();
    scene.tunnel(coord(2, 2), Right, 3);
    scene.apple(at(3, 2));
    let id = scene.monster(Kind::Drone, at(2, 2), Right);
    assert_eq!(scene.until(|it| it.field.apples.is_empty()), 8);
    assert_eq!(scene.until(|it| !it.get(id).is_eating()), 48);
    assert_eq!(scene.get(id).position(), at(3, 2).moved(Left, 4));
}

#[test]
fn a_falling_apple_and_a_drone_by_its_heading() {
    // The apple's distance to the right of the drone, and whether it is squashed or eats.
    for (heading, dx, squashed, eats) in [
        (Up, 8, false, true),
        (Up, 12, false, false),
        (Down, 0, true, false),
        (Right, 20, true, false),
        (Left, 20, true, false),
    ] {
        let mut scene = Scene::new();
        scene.tunnel(coord(2, 3), Down, 4);
        scene.apple(at(2, 3));
        let id = scene.dummy(Kind::Drone, at(2, 5).moved(Left, dx));
        scene.get_mut(id).walker.face(heading);
        scene.run(25);
        let result = (scene.find(id).is_none(), scene.saw(Event::AppleEaten));
        assert_eq!(result, (squashed, eats), "{heading:?} {dx}");
    }
}

#[test]
fn an_apple_that_carries_a_monster_squashes_a_climbing_letter_monster() {
    let mut scene = Scene::new();
    scene.tunnel(coord(2, 3), Down, 4);
    scene.apple(at(2, 3));
    scene.dummy(Kind::Normal, at(2, 4));
    let id = scene.dummy(E, at(2, 6));
    scene.get_mut(id).walker.face(Up);
    scene.until(|it| it.score() == 2000);
    assert!(scene.field.extra.is_won(Letter::E) && scene.field.apples.len() == 1);
}

#[test]
fn one_mushroom_in_four_brings_the_rainbow() {
    let rainbows = |garden| {
        times_in_256(|seed| {
            let mut scene = Scene::in_garden(garden, seed);
            scene.take_prize();
            scene.field.fade_target() == FadeTarget::Rainbow(0)
        })
    };
    assert!((52..76).contains(&rainbows(4)));
    assert_eq!(rainbows(3), 0);
}

#[test]
fn walking_sideways_a_drone_swallows_an_apple_that_falls_just_ahead_of_it() {
    let mut scene = Scene::new();
    scene.tunnel(coord(2, 3), Down, 4);
    scene.apple(at(2, 3));
    scene.until(|it| it.field.apples[0].position.y == at(2, 4).y);
    let id = scene.dummy(Kind::Drone, at(2, 4) + Position::new(-8, -4));
    scene.get_mut(id).walker.face(Right);
    scene.run(1);
    assert!(scene.get(id).is_eating() && scene.field.apples.is_empty());
}

#[test]
fn in_the_freeze_it_retreats_unless_it_is_the_farthest_of_its_group() {
    for (drone_row, heading) in [(8, Up), (11, Down)] {
        let mut scene = in_freeze();
        scene.run(20);
        scene.field.monsters.retain(|it| it.kind == Kind::Normal);
        scene.tunnel(coord(5, 12), Up, 4);
        scene.dummy(Kind::Drone, at(5, drone_row));
        let id = scene.monster(E, at(5, 10), Right);
        scene.run(1);
        assert_eq!(scene.get(id).walker.heading(), heading);
    }
}
