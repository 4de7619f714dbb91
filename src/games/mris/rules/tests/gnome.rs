//! Geometry, digging and the gnome.

use super::*;

#[test]
fn the_start_cell_is_at_183_468() {
    assert_eq!(Scene::new().gnome(), Position::new(183, 468));
    assert_eq!(at(11, 12) + Position::new(35, 69), Position::new(434, 537));
}

#[test]
fn a_cell_takes_9_frames_digging_or_not() {
    for links in [0, 1] {
        let mut scene = Scene::new();
        scene.tunnel(coord(5, 12), Right, links);
        scene.hold(&[Right], 9);
        assert_eq!(scene.gnome().x, 219);
        assert!(scene.field.ground.linked(coord(6, 12), Left).is_some());
    }
}

#[test]
fn one_step_into_a_thin_wall_links_both_cells() {
    let mut scene = Scene::new();
    scene.field.ground.open(coord(6, 12));
    assert!(!scene.field.ground.is_dug(Position::new(216, 480)));
    scene.hold(&[Right], 1);
    assert_eq!(scene.field.ground.reach(coord(5, 12), Right), 36);
    assert_eq!(scene.field.ground.reach(coord(6, 12), Left), 36);
}

/// A tunnel of `reach` points at (5, 5) from `side`, and a digger comes `offset` from the left.
fn breaks_through(side: Direction, reach: i32, offset: i32) -> bool {
    let mut ground = Ground::solid();
    let other = coord(5, 5).neighbour(side).unwrap();
    for (from, way, offset) in [
        (other, side.opposite(), reach),
        (coord(4, 5), Right, offset),
    ] {
        ground.open(from);
        ground.dig(from, way, offset);
    }
    let open = ground.is_open(coord(5, 5));
    assert_eq!(ground.exits(coord(5, 5)).len(), if open { 2 } else { 0 });
    open
}

#[test]
fn head_on_tunnels_meet_at_40() {
    assert!(!breaks_through(Right, 20, 16));
    assert!(breaks_through(Right, 20, 20));
}

#[test]
fn tunnels_at_right_angles_meet_at_24() {
    assert!(!breaks_through(Up, 12, 8));
    assert!(breaks_through(Up, 12, 12));
}

#[test]
fn a_cell_that_opens_early_keeps_its_cherry() {
    let mut scene = Scene::new();
    scene.cherries([coord(6, 12)]);
    scene.field.ground.open(coord(6, 11));
    scene.field.ground.dig(coord(6, 11), Down, 12);
    scene.hold(&[Right], 3);
    let ground = &scene.field.ground;
    assert!(ground.is_open(coord(6, 12)) && ground.has_cherry(coord(6, 12)));
}

#[test]
fn a_stub_is_dug_as_far_as_its_reach() {
    for way in Direction::ALL {
        let mut ground = Ground::solid();
        ground.open(coord(5, 5));
        ground.dig(coord(5, 5), way, 12);
        let dug = |distance| ground.is_dug(at(5, 5).centre().moved(way, distance));
        assert!((0..=27).all(dug) && !dug(29));
    }
}

#[test]
fn the_post_goes_when_the_ring_round_it_closes() {
    let (mut ground, post) = (Ground::solid(), at(5, 5) + Position::new(33, 33));
    ground.link(coord(5, 5), Right);
    ground.link(coord(5, 5), Down);
    ground.link(coord(6, 6), Up);
    assert!(!ground.is_dug(post));
    ground.link(coord(6, 6), Left);
    assert!(ground.is_dug(post));
}

#[test]
fn turning_to_climb_decides_the_side_of_the_feet() {
    assert_eq!(Facing::Right.turned(Up), Facing::Up(Side::Right));
    assert_eq!(Facing::Left.turned(Down), Facing::Down(Side::Right));
    assert_eq!(Facing::Left.turned(Up), Facing::Up(Side::Left));
    assert_eq!(Facing::Right.turned(Down), Facing::Down(Side::Left));
    assert_eq!(Facing::Up(Side::Left).turned(Down).feet(), Left);
}

#[test]
fn his_picture_changes_every_6_frames_but_only_while_he_moves() {
    let mut scene = Scene::new();
    scene.hold(&[Right], 6);
    assert_eq!(scene.field.gnome.picture(), 1);
    scene.hold(&[], 6);
    assert_eq!(scene.field.gnome.picture(), 1);
}

#[test]
fn he_needs_a_seat_only_over_a_shaft() {
    let mut scene = Scene::new();
    let seat = |scene: &Scene| scene.field.gnome.needs_seat(&scene.field.ground);
    assert!(!seat(&scene));
    scene.hold(&[Up], 4);
    assert!(seat(&scene));
    scene.run(6);
    assert!(seat(&scene));
    scene.hold(&[Right], 9);
    assert!(!seat(&scene));
}

#[test]
fn a_monster_kills_within_32() {
    for (dx, dy, kills) in [(28, 0, true), (32, 0, false), (16, -16, false)] {
        let mut scene = Scene::new();
        scene.dummy(Kind::Normal, scene.gnome() + Position::new(dx, dy));
        scene.run(1);
        assert_eq!(scene.field.gnome.is_alive(), !kills);
    }
}
