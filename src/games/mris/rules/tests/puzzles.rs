//! The tricks that the comments in `puzzle.gdn` give away do work.

use super::*;
use crate::games::mris::garden::stock;

/// On the first frame of play in puzzle `number`, as a game's first garden.
fn puzzle(number: usize, seed: u64) -> Scene {
    Scene::of(stock("puzzle").swap_remove(number - 1), seed)
}

/// Takes the gnome one cell for each of the letters `u`, `d`, `l` and `r`, without a pause.
fn follow(scene: &mut Scene, route: &str) {
    for letter in route.chars().filter(|letter| *letter != ' ') {
        let way = Direction::ALL["udlr".find(letter).unwrap()];
        let next = scene.field.gnome.walker.cell.neighbour(way).unwrap();
        scene.hold(&[way], 0);
        scene.until(|it| it.gnome() == next.position() || it.phase != Phase::Play);
    }
    scene.hold(&[], 0);
}

fn without_monsters(mut scene: Scene) -> Scene {
    // The one that stands in a far corner keeps the garden from being won.
    scene.field.den = Den::new(vec![coord(11, 0)], 0);
    scene.dummy(Kind::Normal, at(11, 0));
    scene
}

#[test]
fn the_guillotine_squashes_whoever_is_climbing_the_shaft() {
    let mut scene = puzzle(1, 1);
    follow(&mut scene, "u");
    let is_near_the_top = |it: &Scene| it.field.monsters.iter().any(|it| it.walker.cell.row < 9);
    scene.until(is_near_the_top);
    follow(&mut scene, "l");
    scene.until(|it| it.saw(Event::AppleSplits));
    assert!(scene.saw(Event::MonsterSquashed(Kind::Normal)) && scene.field.gnome.is_alive());
}

#[test]
fn each_apple_of_the_shunting_yard_goes_down_its_own_shaft() {
    let mut scene = without_monsters(puzzle(4, 1));
    follow(&mut scene, "drrr");
    for (shaft, route) in [(5, "r"), (7, "rr"), (9, "rr")] {
        follow(&mut scene, route);
        scene.until(|it| {
            it.field
                .apples
                .iter()
                .any(|it| it.position == at(shaft, 12))
        });
    }
    assert!(scene.field.gnome.is_alive());
}

#[test]
fn all_six_pieces_of_eight_pay_the_bonus() {
    let mut scene = without_monsters(puzzle(5, 1));
    let left = "luullldd luuuu rrruulull uruuurrrdd";
    let right = "rrruurrrdd rdd lldlddr rrddddluullldd";
    follow(&mut scene, &format!("{left} {right}"));
    assert_eq!(scene.score(), 6 * 900);
}
