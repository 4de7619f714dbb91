//! The diamond.

use super::*;

fn diamonds_left(scene: &mut Scene, offset: i32) -> usize {
    let splits = (0..4096).filter(|_| {
        scene.field.diamond = None;
        scene.field.apples = vec![Apple::at(at(2, 12).moved(Right, offset))];
        (0..10).for_each(|_| scene.field.move_apples());
        scene.field.diamond.is_some()
    });
    splits.count()
}

#[test]
fn one_split_in_256_on_a_centre_leaves_a_diamond() {
    assert!((6..30).contains(&diamonds_left(&mut Scene::new(), 0)));
    assert_eq!(diamonds_left(&mut Scene::new(), 4), 0);
}

#[test]
fn the_diamond_digs_down_at_9_a_frame_until_something_is_below() {
    let mut scene = Scene::new();
    scene.field.ground.open(coord(2, 3));
    scene.field.diamond = Some(Diamond::at(coord(2, 3)));
    scene.apple(at(2, 6));
    let sunk = scene.watch(|it| it.field.diamond.unwrap().position().y - at(2, 3).y);
    assert_eq!(sunk, [9, 18, 27, 36, 45, 54, 63, 72, 72]);
    assert_eq!(scene.field.ground.exits(coord(2, 4)), Directions::VERTICAL);
}

#[test]
fn the_diamond_fades_and_goes_and_only_one_is_collected() {
    let mut scene = Scene::new();
    scene.field.diamond = Some(Diamond::at(coord(6, 12)));
    assert_eq!(scene.until(|it| it.field.diamond.unwrap().is_fading()), 405);
    assert_eq!(405 + scene.until(|it| it.field.diamond.is_none()), 541);

    scene.field.diamond = Some(Diamond::at(coord(6, 12)));
    scene.hold(&[Right], 9);
    assert_eq!((scene.score(), scene.phase), (0, Phase::Play));
    scene.run(1);
    assert_eq!((scene.score(), scene.phase), (8000, Phase::WindDown));
    scene.until_phase(Phase::Play);
    assert_eq!((scene.field.number, scene.lives()), (2, 3));
    assert_eq!(diamonds_left(&mut scene, 0), 0);
}
