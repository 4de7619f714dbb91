//! The letter monster's comings and goings.

use std::collections::BTreeSet;

use super::extra::LetterState;
use super::letters::{E, letter_monster, until_errand, until_slot};
use super::*;

#[test]
fn it_shuttles_along_the_slots() {
    use Letter::{A, R, T, X};
    let mut scene = Scene::new();
    scene.field.extra.win(R);
    let stays = [X, T, R, A, R, T].map(|letter| until_slot(&mut scene, letter));
    assert_eq!(stays, [27, 108, 108, 54, 108, 54]);
    assert_eq!(Letter::ALL.map(|it| it.slot().x), [147, 174, 201, 228, 255]);
}

#[test]
fn it_comes_out_at_5000_and_turns_for_home_810_frames_later() {
    let mut scene = Scene::new();
    scene.cherries([coord(6, 12), coord(11, 0)]);
    scene.field.score.points = 4950;
    scene.hold(&[Right], 9);
    scene.hold(&[], 0);
    assert_eq!(letter_monster(&scene).position(), Position::new(147, 4));
    assert_eq!(until_errand(&mut scene, LetterState::Homing), 810);
    until_slot(&mut scene, Letter::E);
    assert_eq!(scene.count(E), 0);
    assert_eq!(until_slot(&mut scene, Letter::X), 26);
}

#[test]
fn a_multiple_passed_while_it_is_out_is_lost() {
    let mut scene = Scene::new();
    for _ in 0..2 {
        scene.field.add_points(5000);
        scene.run(1);
    }
    assert_eq!(scene.count(E), 1);
    until_errand(&mut scene, LetterState::AtHome);
    scene.run(50);
    assert!(scene.field.extra.occupied().is_some());
}

#[test]
fn a_call_on_the_last_frame_of_a_garden_waits_for_the_next() {
    let mut scene = Scene::new();
    scene.cherries([coord(6, 12)]);
    scene.field.score.points = 4950;
    scene.hold(&[Right], 9);
    assert_eq!((scene.phase, scene.score()), (Phase::WindDown, 5000));
    scene.until_phase(Phase::Play);
    assert!(scene.field.number == 2 && !scene.saw(Event::LetterMonsterOut));
    assert_eq!(scene.until(|it| it.saw(Event::LetterMonsterOut)), 1);
}

#[test]
fn a_call_in_the_wind_down_waits_for_the_next_life_unless_it_is_out() {
    for is_out in [false, true] {
        let mut scene = Scene::new();
        if is_out {
            scene.dummy(E, at(4, 0));
        }
        scene.die();
        scene.field.add_points(5000);
        scene.until_phase(Phase::Play);
        scene.run(1);
        assert_eq!(scene.saw(Event::LetterMonsterOut), !is_out);
    }
}

#[test]
fn its_own_points_can_bring_it_straight_out_again() {
    let mut scene = Scene::new();
    scene.field.score.points = 9600;
    scene.shoot(E);
    scene.run(1);
    assert!(scene.score() == 10_100 && scene.field.extra.is_won(Letter::E));
    assert_eq!(letter_monster(&scene).position(), Position::new(147, 4));
}

/// It has just come down to row 0 from this slot.
fn come_out_of(letter: Letter, seed: u64) -> Scene {
    let mut scene = Scene::in_garden(1, seed);
    until_slot(&mut scene, letter);
    scene.field.add_points(5000);
    scene.run(1 + 8);
    scene
}

#[test]
fn it_descends_at_its_slots_x_and_then_steps_on_to_the_grid() {
    let steps = (0..8).map(|seed| {
        let mut scene = come_out_of(Letter::X, seed);
        assert_eq!(letter_monster(&scene).position(), Position::new(174, 36));
        scene.run(1);
        letter_monster(&scene).position().x
    });
    assert_eq!(BTreeSet::from_iter(steps), [171, 175].into());
}

#[test]
fn it_comes_home_to_its_slots_x_and_climbs_for_9_frames() {
    for letter in Letter::ALL {
        let mut scene = come_out_of(letter, 0);
        until_errand(&mut scene, LetterState::Climbing);
        assert_eq!(
            letter_monster(&scene).position(),
            letter.slot().moved(Down, 32)
        );
        scene.run(8);
        assert_eq!(letter_monster(&scene).position(), letter.slot());
        assert_eq!(until_slot(&mut scene, letter), 1);
    }
}

#[test]
fn it_does_not_turn_round_to_go_home() {
    let mut scene = Scene::new();
    scene.tunnel(coord(7, 0), Right, 3);
    let id = scene.monster(E, at(8, 0).moved(Right, 8), Right);
    scene.field.extra.state = LetterState::Homing;
    scene.until(|it| it.get(id).walker.heading() == Left);
    assert_eq!(scene.get(id).position(), at(10, 0).moved(Left, 4));
}

#[test]
fn a_gnome_with_the_ball_keeps_it_from_home() {
    for (holds_ball, heading) in [(true, Down), (false, Up)] {
        let mut scene = Scene::new();
        scene.place_gnome(coord(7, 0));
        scene.tunnel(coord(4, 0), Down, 6);
        scene.tunnel(coord(4, 3), Left, 1);
        if !holds_ball {
            let (centre, age, wait) = (at(0, 0), 0, 40);
            scene.field.ball = Ball::Burst { centre, age, wait };
        }
        let id = scene.monster(E, at(4, 3), Right);
        scene.field.extra.state = LetterState::Homing;
        scene.run(1);
        assert_eq!(scene.get(id).walker.heading(), heading);
    }
}

#[test]
fn it_slows_down_for_the_trip_home_at_its_next_centre() {
    let mut scene = Scene::new();
    let id = scene.monster(E, at(7, 0).moved(Left, 26), Left);
    scene.get_mut(id).gait = Gait::Fast;
    scene.field.extra.state = LetterState::Homing;
    assert_eq!(
        scene.watch(|it| it.get(id).position().x - at(6, 0).x),
        [5, 0, -4]
    );
}
