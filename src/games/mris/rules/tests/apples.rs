//! Apples that rest, rock and fall.

use super::*;

/// An apple in closed hedge at (2, 3), over a shaft that is `rows` deep.
fn over_shaft(rows: usize) -> Scene {
    let mut scene = Scene::new();
    scene.field.ground.open(coord(2, 4));
    scene.tunnel(coord(2, 4), Down, rows - 1);
    scene.apple(at(2, 3));
    scene
}

pub fn first(scene: &Scene) -> &Apple {
    &scene.field.apples[0]
}

pub fn until_stage(scene: &mut Scene, stage: Stage) -> u32 {
    scene.until(|scene| first(scene).stage == stage)
}

#[test]
fn it_rocks_for_9_frames_and_then_gathers_speed() {
    let mut scene = over_shaft(2);
    assert_eq!(scene.watch(|it| first(it).stage), [Stage::Rocking; 9]);
    let drops = scene.watch(|it| first(it).position.y - at(2, 3).y);
    assert_eq!(drops, [0, 2, 6, 12]);
    assert!(!scene.field.ground.is_open(coord(2, 3)));
}

#[test]
fn it_survives_a_drop_of_one_row() {
    let mut scene = over_shaft(1);
    assert_eq!(until_stage(&mut scene, Stage::Resting), 18);
    assert_eq!(first(&scene).position, at(2, 4));
}

#[test]
fn two_rows_split_it_and_it_pays_and_rots() {
    let mut scene = over_shaft(2);
    scene.dummy(Kind::Normal, at(2, 5));
    assert_eq!(until_stage(&mut scene, Stage::Split), 24);
    assert_eq!((scene.count(Kind::Normal), scene.score()), (1, 0));
    assert_eq!(24 + scene.until(|it| it.score() == 1000), 33);
    assert_eq!(33 + until_stage(&mut scene, Stage::Rotten), 42);
    assert_eq!(42 + scene.until(|it| it.field.apples.is_empty()), 51);
}

#[test]
fn a_victim_or_the_bottom_row_splits_it_after_any_drop() {
    let mut scene = over_shaft(1);
    scene.dummy(Kind::Normal, at(2, 4));
    assert_eq!(until_stage(&mut scene, Stage::Split), 18);
    let mut scene = Scene::new();
    scene.field.ground.open(coord(2, 12));
    scene.apple(at(2, 11));
    assert_eq!(until_stage(&mut scene, Stage::Split), 18);
}

#[test]
fn the_gnome_holds_up_an_apple() {
    let mut scene = over_shaft(1);
    scene.place_gnome(coord(2, 4));
    assert_eq!(scene.watch(|it| first(it).stage), [Stage::Resting; 100]);
}

#[test]
fn munchers_and_climbing_drones_hold_one_up_and_normals_do_not() {
    for (kind, heading, holds) in [
        (Kind::Muncher, Down, true),
        (Kind::Drone, Up, true),
        (Kind::Drone, Down, false),
        (Kind::Normal, Up, false),
    ] {
        let mut scene = over_shaft(1);
        let id = scene.dummy(kind, at(2, 4).moved(Up, 4));
        scene.get_mut(id).walker.face(heading);
        scene.run(1);
        assert_eq!(first(&scene).stage == Stage::Resting, holds, "{kind:?}");
    }
}

#[test]
fn it_squashes_the_gnome_who_adds_no_points() {
    let mut scene = over_shaft(2);
    scene.place_gnome(coord(2, 5));
    until_stage(&mut scene, Stage::Split);
    assert_eq!(scene.field.gnome.pose, Pose::Squashed(at(2, 5)));
    scene.until_phase(Phase::Spin);
    assert_eq!(scene.score(), 0);
}

#[test]
fn a_tunnel_more_than_half_under_it_brings_it_down_and_in() {
    for (reach, rest) in [(16, at(2, 3)), (20, at(1, 4).moved(Right, 20))] {
        let mut scene = Scene::new();
        scene.field.ground.open(coord(1, 4));
        scene.field.ground.dig(coord(1, 4), Right, reach);
        scene.apple(at(2, 3));
        scene.run(40);
        assert_eq!(first(&scene).position, rest);
    }
}

#[test]
fn between_rows_it_sinks_a_pixel_a_frame() {
    let mut scene = over_shaft(1);
    scene.field.ground.dig(coord(2, 4), Down, 4);
    until_stage(&mut scene, Stage::Rocking);
    until_stage(&mut scene, Stage::Resting);
    assert_eq!(first(&scene).position, at(2, 4).moved(Down, 4));
    assert_eq!(scene.until(|it| first(it).position == at(2, 5)), 32);
    scene.run(5);
    assert_eq!(first(&scene).position, at(2, 5));
}

#[test]
fn a_sinking_apple_drops_into_a_tunnel_that_it_touches() {
    let mut scene = Scene::new();
    scene.field.ground.open(coord(2, 5));
    scene.field.ground.dig(coord(2, 5), Up, 20);
    scene.apple(at(2, 3).moved(Down, 10));
    assert_eq!(until_stage(&mut scene, Stage::Rocking), 7);
    until_stage(&mut scene, Stage::Split);
    assert_eq!(first(&scene).position, at(2, 5));
}

#[test]
fn it_smashes_thin_floors_without_stopping() {
    let mut scene = over_shaft(1);
    scene.field.ground.open(coord(2, 5));
    assert_eq!(until_stage(&mut scene, Stage::Split), 24);
    assert!(scene.field.ground.linked(coord(2, 4), Down).is_some());

    let mut scene = over_shaft(1);
    scene.field.ground.open(coord(2, 6));
    scene.field.ground.dig(coord(2, 4), Down, 20);
    scene.field.ground.dig(coord(2, 6), Up, 16);
    assert_eq!(until_stage(&mut scene, Stage::Split), 30);
    assert_eq!(scene.field.ground.exits(coord(2, 5)), Directions::VERTICAL);
}

#[test]
fn off_the_grid_it_leaves_a_hole_that_monsters_can_use() {
    let mut scene = Scene::new();
    scene.tunnel(coord(1, 4), Right, 2);
    scene.tunnel(coord(1, 5), Right, 2);
    let spot = at(2, 4).moved(Right, 12);
    scene.apple(spot);
    scene.run(20);
    let ground = &scene.field.ground;
    assert!(ground.holes() == [spot] && ground.linked(coord(2, 4), Down).is_none());
    assert!(ground.is_dug(spot + Position::new(22, 33)));
    assert!(!ground.is_dug(spot + Position::new(-2, 33)));
    scene.field.apples.clear();
    let id = scene.monster(Kind::Drone, at(1, 4), Right);
    scene.until(|it| it.get(id).position() == at(3, 5));
}

#[test]
fn falling_on_a_resting_apple_splits_that_one_and_after_42_both() {
    for (rows, both) in [(1, false), (3, true)] {
        let mut scene = over_shaft(rows);
        scene.apple(at(2, 3 + rows));
        scene.until(|it| it.field.apples[1].stage == Stage::Split);
        assert_eq!(first(&scene).stage == Stage::Split, both);
        assert!(first(&scene).position.y < at(2, 3 + rows).y - 25);
    }
}

#[test]
fn an_apple_in_closed_hedge_is_not_hit() {
    let mut scene = over_shaft(1);
    scene.field.ground.dig(coord(2, 4), Down, 16);
    scene.apple(at(2, 5));
    until_stage(&mut scene, Stage::Split);
    assert_eq!(first(&scene).position, at(2, 4).moved(Down, 16));
    assert_eq!(scene.field.apples[1].stage, Stage::Resting);
}

#[test]
fn a_ghost_spares_the_gnome_and_apples_but_not_monsters() {
    let mut scene = over_shaft(3);
    scene.field.apples[0] = Apple::at(at(2, 4)).into_ghost();
    scene.place_gnome(coord(2, 6));
    scene.dummy(Kind::Normal, at(2, 5));
    until_stage(&mut scene, Stage::Split);
    assert!(scene.field.gnome.is_alive() && first(&scene).victims.len() == 1);

    let mut scene = over_shaft(2);
    scene.field.apples[0] = Apple::at(at(2, 4)).into_ghost();
    scene.apple(at(2, 5));
    assert_eq!(scene.until(|it| !first(it).is_ghost()), 36);
    assert!(first(&scene).is_falling());
    assert!(scene.until(|it| it.field.apples[1].stage == Stage::Split) <= 2);
}

#[test]
fn an_apple_that_is_hit_while_falling_splits_on_landing() {
    for (hit, stage) in [(false, Stage::Resting), (true, Stage::Split)] {
        let mut scene = Scene::new();
        scene.tunnel(coord(2, 3), Down, 2);
        scene.apple(at(2, 4));
        if hit {
            scene.apple(at(2, 4).moved(Up, 24));
        }
        scene.run(9);
        assert_eq!(
            (first(&scene).stage, first(&scene).position),
            (stage, at(2, 5))
        );
    }
}

#[test]
fn after_a_halt_it_starts_from_nothing() {
    let mut scene = over_shaft(1);
    scene.apple(at(2, 4));
    scene.until(|it| it.field.apples[1].stage == Stage::Split);
    scene.field.apples.pop();
    let halted_at = first(&scene).position.y;
    assert_eq!(
        scene.watch(|it| first(it).position.y - halted_at),
        [0, 2, 6, 12]
    );
}

#[test]
fn it_is_tilted_for_as_long_as_it_rocks() {
    let mut scene = over_shaft(1);
    assert_eq!(scene.watch(|it| first(it).is_tilted()), [true; 9]);
    assert_eq!(scene.watch(|it| first(it).is_tilted()), [false]);
}

#[test]
fn one_that_falls_on_through_closed_hedge_splits_on_the_bottom_row() {
    let mut scene = Scene::new();
    scene.field.ground.open(coord(2, 3));
    scene.field.ground.dig(coord(2, 3), Down, 16);
    scene.apple(at(2, 3).moved(Down, 8));
    until_stage(&mut scene, Stage::Split);
    assert_eq!(first(&scene).position, at(2, 12));
    assert!(!scene.field.ground.is_open(coord(2, 12)));
}

#[test]
fn a_hole_fits_both_corridors_and_replaces_the_last() {
    let mut scene = Scene::new();
    scene.tunnel(coord(2, 4), Right, 1);
    scene.field.ground.open(coord(2, 5));
    scene.field.ground.dig(coord(2, 5), Right, 12);
    for (offset, hole) in [(14, 8), (6, 4)] {
        scene.field.apples = vec![Apple::at(at(2, 4).moved(Right, offset))];
        scene.run(20);
        assert_eq!(scene.field.ground.holes(), [at(2, 4).moved(Right, hole)]);
    }
}

#[test]
fn a_muncher_alongside_keeps_it_from_drifting() {
    for (kind, drift) in [(Kind::Muncher, 0), (Kind::Normal, 2)] {
        let mut scene = Scene::new();
        scene.tunnel(coord(2, 3), Down, 2);
        let start = at(2, 3).moved(Left, 8);
        scene.apple(start);
        scene.dummy(kind, start.moved(Right, 32));
        scene.run(2);
        assert_eq!(first(&scene).position.x - start.x, drift);
    }
}

#[test]
fn a_ghost_is_not_harmed_by_an_apple_that_halts_on_it() {
    let mut scene = over_shaft(1);
    scene.field.apples.push(Apple::at(at(2, 4)).into_ghost());
    scene.run(30);
    assert!(first(&scene).is_falling() && scene.field.apples[1].stage == Stage::Resting);
}
