//! Walking into apples.

use super::apple::{Passage, Pusher};
use super::apples::{first, until_stage};
use super::*;

/// The gnome walks right along row 5 and is 32 px from an apple at (`column`, 5).
fn about_to_push(column: usize) -> Scene {
    let mut scene = Scene::new();
    scene.place_gnome(coord(column - 1, 5));
    scene.apple(at(column, 5));
    scene.hold(&[Right], 1);
    scene
}

#[test]
fn a_push_moves_it_every_second_frame_and_over_a_shaft_it_falls() {
    let mut scene = about_to_push(3);
    scene.tunnel(coord(4, 5), Down, 2);
    let pushed = scene.watch(|it| first(it).position.x - at(3, 5).x);
    assert_eq!(pushed, [4, 4, 8, 8, 12, 12, 16, 16, 20]);
    assert!(first(&scene).is_falling() && !scene.saw(Event::AppleRocks));
    assert_eq!(scene.field.gnome.pose, Pose::Pushing);
    scene.hold(&[], 0);
    until_stage(&mut scene, Stage::Split);
    assert_eq!(first(&scene).position, at(4, 7));
}

#[test]
fn it_cannot_be_pushed_off_the_board() {
    let mut scene = about_to_push(11);
    scene.run(10);
    assert_eq!(first(&scene).position, at(11, 5));
    assert_eq!(scene.gnome(), at(11, 5).moved(Left, 32));
}

#[test]
fn a_row_of_apples_moves_as_one_until_the_last_is_stopped() {
    let mut scene = about_to_push(8);
    scene.apple(at(9, 5));
    scene.apple(at(10, 5));
    scene.run(60);
    let gaps: Vec<_> = (scene.field.apples.iter())
        .map(|apple| at(11, 5).x - apple.position.x)
        .collect();
    assert_eq!(gaps, [64, 32, 0]);
}

#[test]
fn a_frozen_normal_with_room_is_shoved_and_goes_down_rather_than_up() {
    let mut scene = Scene::new();
    scene.take_prize();
    scene.tunnel(coord(4, 4), Down, 2);
    scene.tunnel(coord(2, 5), Right, 2);
    scene.place_gnome(coord(2, 5));
    scene.apple(at(3, 5));
    let id = scene.monster(Kind::Normal, at(4, 5), Left);
    scene.hold(&[Right], 4);
    assert_eq!(scene.get(id).position(), at(4, 5).moved(Down, 4));
    scene.run(6);
    assert!(scene.find(id).is_none() && first(&scene).victims.len() == 1);
}

#[test]
fn it_blocks_from_above_and_below_unless_it_is_a_ghost() {
    for (apple, y) in [
        (Apple::at(at(5, 11)), 464),
        (Apple::at(at(5, 11)).into_ghost(), 452),
    ] {
        let mut scene = Scene::new();
        scene.field.apples.push(apple);
        scene.hold(&[Up], 5);
        assert_eq!(scene.gnome().y, y);
    }
}

/// A corridor along row 6 from column 4 to `end`, with the gnome at its start and an apple over it.
fn under_a_falling_apple(end: usize) -> Scene {
    let mut scene = Scene::new();
    scene.place_gnome(coord(4, 6));
    scene.tunnel(coord(4, 6), Right, end - 4);
    scene.apple(at(6, 5));
    scene
}

#[test]
fn a_falling_apple_that_counts_as_overhanging_is_not_pushed_again() {
    let mut scene = under_a_falling_apple(7);
    scene.hold(&[Right], 12);
    let frames = scene.watch(|it| (first(it).position.x, it.field.gnome.is_alive()));
    assert_eq!(
        frames,
        [(219, true), (235, true), (235, true), (235, false)]
    );
}

#[test]
fn a_falling_apple_drifts_back_from_the_hedge_unless_it_has_just_been_pushed() {
    let mut scene = under_a_falling_apple(6);
    scene.run(3);
    scene.hold(&[Right], 10);
    assert_eq!(scene.watch(|it| first(it).position.x), [223, 221, 219]);
}

#[test]
fn pushed_part_way_over_a_cell_it_rocks_and_drifts_into_it() {
    let mut scene = about_to_push(3);
    scene.field.ground.open(coord(4, 6));
    scene.until(|it| first(it).position == at(3, 5).moved(Right, 20));
    scene.hold(&[], 0);
    assert_eq!(scene.until(|it| first(it).is_falling()), 9);
    let short_by = scene.watch(|it| at(4, 6).x - first(it).position.x);
    assert_eq!(short_by, [14, 12, 10, 8, 6, 4, 2, 0]);
    assert_eq!(
        (first(&scene).stage, first(&scene).position),
        (Stage::Resting, at(4, 6))
    );
}

#[test]
fn a_rotting_apple_lets_him_further_down() {
    let stages = [Stage::Resting, Stage::Split, Stage::Decayed, Stage::Rotten];
    let blocks_from = stages.map(|stage| {
        (0..50).rev().find(|&below| {
            let mut scene = Scene::new();
            scene.apple(at(2, 2).moved(Down, below));
            scene.field.apples[0].stage = stage;
            let walker = Walker::at(coord(2, 2));
            scene.field.clear_way(&walker, Down, Pusher::Digger) == Passage::Blocked
        })
    });
    assert_eq!(blocks_from, [35, 35, 27, 19].map(Some));
}

/// What comes of the gnome's next step to the right.
fn push(scene: &mut Scene, pusher: Pusher) -> Passage {
    let walker = scene.field.gnome.walker;
    scene.field.clear_way(&walker, Right, pusher)
}

#[test]
fn who_stops_a_push_from_the_far_side() {
    for (kind, heading, ahead, room, outcome) in [
        (Kind::Muncher, Left, 32, 2, Passage::Blocked),
        (Kind::Muncher, Down, 32, 2, Passage::Pushed),
        (Kind::Muncher, Down, 12, 2, Passage::Blocked),
        (Kind::Normal, Left, 32, 1, Passage::Pushed),
        (Kind::Normal, Left, 36, 1, Passage::Pushed),
        (Kind::Normal, Left, 35, 1, Passage::Blocked),
        (Kind::Drone, Left, 35, 1, Passage::Pushed),
    ] {
        let mut scene = about_to_push(3);
        scene.tunnel(coord(3, 5), Right, room);
        scene.monster(kind, at(3, 5).moved(Right, ahead), heading);
        assert_eq!(
            push(&mut scene, Pusher::Digger),
            outcome,
            "{kind:?} {ahead}"
        );
    }
}

#[test]
fn an_apple_is_pushed_once_a_frame_and_is_looked_for_where_it_is_going() {
    for (gap, second) in [(32, Passage::Clear), (28, Passage::Blocked)] {
        let mut scene = about_to_push(3);
        assert_eq!(push(&mut scene, Pusher::Normal), Passage::Pushed);
        scene.field.gnome.walker.offset.x += 32 - gap;
        assert_eq!(push(&mut scene, Pusher::Digger), second);
    }
}

#[test]
fn a_normal_does_not_push_a_falling_apple() {
    let mut scene = about_to_push(3);
    scene.tunnel(coord(3, 5), Down, 2);
    scene.field.move_apples();
    assert_eq!(push(&mut scene, Pusher::Normal), Passage::Clear);
    assert_eq!(push(&mut scene, Pusher::Digger), Passage::Pushed);
}

#[test]
fn a_sunken_apple_is_stopped_by_one_in_the_row_below() {
    for (depth, outcome) in [(4, Passage::Pushed), (8, Passage::Blocked)] {
        let mut scene = about_to_push(3);
        scene.field.apples[0].position.y += depth;
        scene.apple(at(3, 6).moved(Right, 32));
        assert_eq!(push(&mut scene, Pusher::Digger), outcome);
    }
}

#[test]
fn a_shoved_monster_above_its_centre_goes_up() {
    let mut scene = about_to_push(3);
    scene.tunnel(coord(4, 4), Down, 2);
    let id = scene.dummy(Kind::Normal, at(4, 5).moved(Up, 8));
    scene.run(3);
    assert_eq!(scene.get(id).position(), at(4, 5).moved(Up, 12));
}
