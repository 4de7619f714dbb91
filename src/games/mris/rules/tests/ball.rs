//! The ball.

use super::*;

fn corridor(links: usize) -> Scene {
    let mut scene = Scene::new();
    scene.tunnel(coord(5, 12), Right, links);
    scene
}

fn until_held(scene: &mut Scene) -> u32 {
    scene.until(|scene| scene.field.ball.is_held())
}

fn ball(scene: &Scene) -> Position {
    scene.field.ball.centre().unwrap()
}

#[test]
fn the_first_three_frames_of_a_throw() {
    let mut scene = corridor(6);
    scene.act(Action::Throw(true));
    let flight = scene.watch(ball).map(|centre| (centre.x, centre.y));
    assert_eq!(flight, [(217, 486), (225, 494), (233, 494)]);
}

#[test]
fn it_starts_ahead_of_him_and_heads_for_his_feet() {
    let mut scene = Scene::new();
    for way in Direction::ALL {
        scene.tunnel(coord(5, 5), way, 1);
    }
    for (facing, x, y) in [
        (Facing::Left, -18, 2),
        (Facing::Right, 18, 2),
        (Facing::Up(Side::Left), -2, -18),
        (Facing::Up(Side::Right), 2, -18),
        (Facing::Down(Side::Left), -2, 18),
        (Facing::Down(Side::Right), 2, 18),
    ] {
        let mut thrower = Walker::at(coord(5, 5));
        thrower.facing = facing;
        let mut flight = Flight::launch(&thrower, &scene.field.ground).unwrap();
        let start = at(5, 5).centre() + Position::new(x, y);
        assert_eq!(flight.centre, start);
        assert!(flight.fly(&scene.field.ground, &[], &mut Rng::new(0)));
        let step = Position::new(8 * x.signum(), 8 * y.signum());
        assert_eq!(flight.centre, start + step);
    }
}

#[test]
fn it_swings_14_either_side_and_comes_back_to_be_caught() {
    let mut scene = corridor(6);
    scene.tap_throw();
    let swings: [i32; 30] = scene.watch(|scene| (ball(scene).y - 484).abs());
    assert!(swings.iter().all(|&swing| swing <= 14) && swings.contains(&14));
    until_held(&mut scene);
    assert!(scene.saw(Event::BallCaught) && !scene.saw(Event::BallBurst));
}

#[test]
fn thick_hedge_refuses_a_throw_and_a_thin_wall_does_not() {
    let mut scene = Scene::new();
    scene.tap_throw();
    assert!(scene.field.ball.is_held());
    scene.tunnel(coord(6, 12), Right, 3);
    scene.tap_throw();
    assert_eq!(ball(&scene), Position::new(217, 486));
    scene.run(5);
    assert_eq!(ball(&scene).x, 257);
}

#[test]
fn a_held_key_throws_as_soon_as_there_is_room_and_only_once() {
    let mut scene = Scene::new();
    scene.act(Action::Throw(true));
    scene.run(5);
    assert!(scene.field.ball.is_held());
    scene.tunnel(coord(5, 12), Right, 1);
    scene.run(1);
    assert!(!scene.field.ball.is_held());
    until_held(&mut scene);
    scene.run(5);
    assert!(scene.field.ball.is_held());
}

#[test]
fn a_press_while_the_ball_is_away_is_discarded() {
    let mut scene = corridor(2);
    scene.tap_throw();
    scene.act(Action::Throw(true));
    until_held(&mut scene);
    scene.run(1);
    assert!(scene.field.ball.is_held());
}

fn time_to_return(scene: &mut Scene, kind: Kind) -> u32 {
    scene.shoot(kind);
    until_held(scene)
}

#[test]
fn each_kill_keeps_the_ball_away_longer() {
    let mut scene = Scene::new();
    let waits = [(); 4].map(|()| time_to_return(&mut scene, Kind::Normal));
    assert_eq!(waits, [94, 148, 202, 202]);
}

#[test]
fn a_death_resets_the_wait() {
    let mut scene = Scene::new();
    time_to_return(&mut scene, Kind::Normal);
    scene.die();
    scene.until_phase(Phase::Play);
    assert_eq!(time_to_return(&mut scene, Kind::Normal), 94);
}

#[test]
fn the_letter_monster_and_kills_in_the_freeze_do_not_lengthen_the_wait() {
    let mut scene = Scene::new();
    assert_eq!(time_to_return(&mut scene, Kind::Normal), 94);
    scene.take_prize();
    assert_eq!(time_to_return(&mut scene, Kind::Normal), 94);
    assert_eq!(time_to_return(&mut scene, Kind::Letter(Letter::E)), 94);
    assert_eq!(time_to_return(&mut scene, Kind::Normal), 148);
}

#[test]
fn a_pinched_ball_returns_in_54() {
    let mut scene = Scene::new();
    scene.place_gnome(coord(5, 5));
    scene.field.ground.dig(coord(5, 5), Right, 4);
    scene.apple(at(5, 5).moved(Right, 36));
    scene.apple(at(5, 5));
    scene.tap_throw();
    scene.until(|scene| scene.saw(Event::BallBurst));
    assert_eq!(until_held(&mut scene), 54);
}

#[test]
fn a_shot_monster_vanishes_and_scores_on_the_next_frame() {
    let mut scene = Scene::new();
    scene.shoot(Kind::Normal);
    assert_eq!((scene.score(), scene.count(Kind::Normal)), (0, 2));
    scene.run(1);
    assert_eq!((scene.score(), scene.count(Kind::Normal)), (500, 1));
}

#[test]
fn it_kills_only_one_monster() {
    let mut scene = Scene::new();
    scene.dummy(Kind::Normal, at(5, 12).moved(Right, 34));
    time_to_return(&mut scene, Kind::Normal);
    assert_eq!(scene.score(), 500);
}

#[test]
fn fragments_spread_for_27_frames_and_gather_for_26() {
    let mut scene = Scene::new();
    scene.shoot(Kind::Normal);
    let first = scene.field.fragments().unwrap();
    let mut distances: Vec<_> = (first.centres().map(|it| it - first.centre))
        .map(|offset| offset.x.abs().max(offset.y.abs()))
        .collect();
    distances.sort();
    assert_eq!(distances, [[16; 8], [32; 8]].concat());
    assert_eq!(scene.until(|it| it.field.fragments().is_none()), 27);
    assert_eq!(scene.until(|it| it.field.fragments().is_some()), 41);
    let gathering = scene.field.fragments().unwrap();
    assert_eq!(gathering.centre, scene.gnome().centre());
    assert_eq!(until_held(&mut scene), 26);
}

#[test]
fn apples_turn_it_back_until_they_decay() {
    for (stage, passes) in [(Stage::Split, false), (Stage::Decayed, true)] {
        let mut scene = corridor(6);
        scene.apple(at(7, 12));
        scene.field.apples[0].stage = stage;
        scene.tap_throw();
        scene.run(7);
        assert_eq!(ball(&scene).x > at(7, 12).x, passes);
    }
}

#[test]
fn a_tap_is_tried_once_more_if_it_is_refused_or_comes_with_a_catch() {
    for (delay, throws) in [(0, true), (1, false)] {
        let mut scene = Scene::new();
        scene.tunnel(coord(5, 12), Left, 3);
        scene.tap_throw();
        scene.run(delay);
        scene.hold(&[Left], 1);
        assert_eq!(scene.saw(Event::BallThrown), throws);
    }

    let thrown = || {
        let mut scene = corridor(2);
        scene.tap_throw();
        scene
    };
    let mut scene = thrown();
    scene.run(until_held(&mut thrown()) - 1);
    scene.tap_throw();
    assert!(scene.field.ball.is_held());
    assert_eq!(scene.watch(ball), [Position::new(217, 486)]);
}

#[test]
fn an_apple_just_behind_a_thin_wall_pinches_it() {
    let mut scene = Scene::new();
    scene.place_gnome(coord(5, 5));
    scene.field.ground.open(coord(6, 5));
    scene.apple(at(6, 5));
    scene.tap_throw();
    assert_eq!(scene.until(|it| it.saw(Event::BallBurst)), 1);
}

/// A frame's flight in a garden with no hedge, measured from an apple's position.
fn flight_by_an_apple(start: (i32, i32), heading: (i32, i32)) -> Flight {
    let mut ground = Ground::solid();
    for cell in Coord::all() {
        ground.link(cell, Right);
        ground.link(cell, Down);
    }
    let mut flight = Flight::leaving(&Walker::at(coord(5, 5)), coord(5, 5));
    flight.centre = at(5, 5) + Position::new(start.0, start.1);
    flight.velocity = Position::new(4 * heading.0, 4 * heading.1);
    assert!(flight.fly(&ground, &[Apple::at(at(5, 5))], &mut Rng::new(0)));
    flight
}

#[test]
fn in_the_open_it_slips_into_an_apple_from_above_and_from_the_right() {
    for (start, heading, enters) in [
        ((18, -2), (1, 1), false),
        ((18, -2), (-1, 1), true),
        ((34, 18), (-1, 1), false),
        ((34, 18), (-1, -1), true),
    ] {
        let flight = flight_by_an_apple(start, heading);
        assert_eq!(flight.touches(at(5, 5)), enters, "{start:?} {heading:?}");
    }
}

#[test]
fn a_bounce_between_its_two_steps_counts_only_up_and_left() {
    let off_the_right = flight_by_an_apple((38, 18), (-1, 1));
    assert_eq!(off_the_right.swept.0.x, at(5, 5).x + 34);
    let off_the_left = flight_by_an_apple((-6, 18), (1, 1));
    assert_eq!(off_the_left.swept.1.x, at(5, 5).x - 6);
}

#[test]
fn it_passes_a_thin_wall_between_two_stubs() {
    let mut scene = Scene::new();
    scene.field.ground.open(coord(7, 12));
    scene.field.ground.dig(coord(7, 12), Left, 16);
    scene.hold(&[Right], 4);
    scene.hold(&[], 0);
    scene.tap_throw();
    scene.run(1);
    assert!(!scene.saw(Event::BallThrown));
    scene.hold(&[Right], 1);
    scene.hold(&[], 0);
    scene.tap_throw();
    scene.run(3);
    assert_eq!(ball(&scene).x, 261);
}

#[test]
fn it_drops_through_a_hole() {
    for has_hole in [false, true] {
        let mut scene = Scene::new();
        scene.place_gnome(coord(1, 4));
        scene.tunnel(coord(1, 4), Right, 5);
        scene.tunnel(coord(1, 5), Right, 5);
        if has_hole {
            scene.field.ground.replace_hole(at(2, 4).moved(Left, 4));
        }
        scene.tap_throw();
        scene.run(3);
        assert_eq!(ball(&scene).y > at(2, 5).y, has_hole);
    }
}

#[test]
fn a_dead_gnome_does_not_catch_it() {
    let mut scene = corridor(2);
    scene.tap_throw();
    scene.die();
    scene.field.monsters.truncate(0);
    until_held(&mut scene);
    assert!(scene.saw(Event::BallBurst) && !scene.saw(Event::BallCaught));
}
