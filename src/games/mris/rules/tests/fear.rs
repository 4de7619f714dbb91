//! Fear of the ball, and panic under an apple.

use super::super::ball::Danger;
use super::monsters::corridor;
use super::*;

#[test]
fn a_monster_shuns_the_ball_from_the_frame_after_its_launch() {
    for (kind, second) in [(Kind::Normal, Right), (Kind::Muncher, Left)] {
        let mut scene = corridor(1, 0);
        let id = scene.monster(kind, at(8, 12).moved(Right, 16), Left);
        scene.act(Action::Throw(true));
        assert_eq!(
            scene.watch(|it| it.get(id).walker.heading()),
            [Left, second]
        );
    }
}

#[test]
fn normals_are_alerted_on_an_apples_motionless_frame_and_act_in_the_next() {
    let mut scene = Scene::new();
    scene.tunnel(coord(2, 4), Down, 3);
    scene.tunnel(coord(2, 5), Right, 1);
    scene.apple(at(2, 3));
    scene.run(9);
    let id = scene.monster(Kind::Normal, at(2, 5).moved(Down, 4), Up);
    let frames = scene.watch(|it| (it.get(id).panic, it.get(id).walker.heading()));
    assert_eq!(frames, [(117, Up), (116, Right)]);
}

#[test]
fn danger_reaches_five_links_from_the_ball() {
    for (column, afraid) in [(6, true), (7, false)] {
        let mut scene = Scene::new();
        scene.place_gnome(coord(0, 12));
        scene.tunnel(coord(0, 12), Right, 11);
        let id = scene.monster(Kind::Normal, at(column, 12).moved(Right, 16), Left);
        scene.tap_throw();
        scene.run(1);
        assert_eq!(scene.get(id).walker.heading() == Right, afraid);
    }
}

#[test]
fn danger_spreads_from_the_gnomes_cell_but_not_into_it() {
    let scene = corridor(1, 0);
    let (ground, gnome) = (&scene.field.ground, coord(7, 12));
    let safer = |ball, column| {
        let danger = Danger::around(coord(ball, 12), [coord(0, 0), gnome], ground);
        danger
            .safer(&Walker::at(coord(column, 12)))
            .and(Directions::SIDEWAYS)
    };
    assert_eq!(safer(7, 8), Directions::SIDEWAYS);
    assert_eq!(safer(6, 8), Directions::NONE);
}

#[test]
fn a_throw_towards_a_closed_cell_leaves_the_last_danger_in_force() {
    let mut scene = corridor(1, 0);
    scene.tap_throw();
    let danger = scene.field.danger.clone();
    assert_ne!(danger, Danger::none());
    scene.field.ball = Ball::Held;
    scene.field.ground.dig(coord(5, 12), Left, 16);
    scene.field.gnome.walker.face(Left);
    scene.tap_throw();
    assert!(!scene.field.ball.is_held() && scene.field.danger == danger);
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

#[test]
fn a_panic_is_not_renewed() {
    let mut scene = Scene::new();
    scene.tunnel(coord(2, 3), Down, 2);
    let id = scene.dummy(Kind::Normal, at(2, 4));
    scene.get_mut(id).panic = 5;
    scene.apple(at(2, 3));
    scene.run(1);
    assert_eq!(scene.get(id).panic, 5);
}
