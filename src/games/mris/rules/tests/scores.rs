//! Points and pop-ups.

use super::*;

fn row_of_cherries(count: usize) -> Scene {
    let mut scene = Scene::new();
    scene.cherries(
        (1..=count)
            .map(|column| coord(column, 5))
            .chain([coord(11, 0)]),
    );
    scene.place_gnome(coord(0, 5));
    scene
}

#[test]
fn eight_cherries_without_a_break_score_900() {
    let mut scene = row_of_cherries(8);
    scene.hold(&[Right], 72);
    assert_eq!((scene.score(), scene.field.pop_ups.len()), (900, 1));

    let mut scene = row_of_cherries(8);
    scene.hold(&[Right], 38);
    scene.hold(&[], 1);
    scene.hold(&[Right], 34);
    assert_eq!((scene.score(), scene.field.pop_ups.len()), (400, 0));
}

#[test]
fn after_eight_the_run_restarts() {
    let mut scene = row_of_cherries(10);
    scene.hold(&[Right], 90);
    let places = [1, 2, 3, 4, 5, 6, 7, 8, 1, 2];
    assert_eq!(scene.events, places.map(|place| Event::Cherry { place }));
}

#[test]
fn one_apple_pays_more_for_each_monster() {
    let points = [1, 2, 3, 4, 5, 6, 7].map(|monsters| {
        let mut scene = Scene::new();
        scene.tunnel(coord(2, 3), Down, 2);
        scene.apple(at(2, 3));
        for _ in 0..monsters {
            scene.dummy(Kind::Normal, at(2, 5));
        }
        scene.run(40);
        scene.score()
    });
    assert_eq!(points, [1000, 2000, 4000, 6000, 8000, 9900, 9900]);
}

#[test]
fn the_prize_pays_by_the_garden() {
    for (garden, prize, points) in [
        (1, Prize::Cake, 1000),
        (4, Prize::Mushroom, 2500),
        (17, Prize::Spanner, 9000),
        (18, Prize::Umbrella, 9500),
        (20, Prize::Clock, 9500),
    ] {
        let mut scene = Scene::in_garden(garden, 0);
        scene.take_prize();
        assert!(scene.saw(Event::PrizeTaken(prize)));
        assert_eq!(scene.score(), points);
    }
}

#[test]
fn awards_shrink_with_the_frame_ratio() {
    let points = [0, 1024, 1280, 1811, 2048, 3072, 4096, u32::MAX].map(|ratio| {
        let mut scene = Scene::new();
        scene.act(Action::Ratio(ratio));
        scene.shoot(Kind::Normal);
        scene.run(1);
        assert_eq!(scene.field.pop_ups[0].points, scene.score());
        scene.score()
    });
    assert_eq!(points, [500, 500, 445, 375, 350, 285, 250, 0]);
}

#[test]
fn at_most_four_pop_ups_show_for_55_frames_each() {
    let mut scene = Scene::new();
    for points in [100, 200, 300, 400, 500] {
        scene.field.award(points, at(3, 3));
    }
    let oldest = scene.field.pop_ups[0];
    assert_eq!((oldest.points, oldest.centre), (200, at(3, 3).centre()));
    assert_eq!(scene.until(|it| it.field.pop_ups.len() != 4), 55);
}

#[test]
fn a_game_begun_beyond_garden_1_scores_nothing() {
    let mut setup = Setup::new(vec![bare_garden()]).unwrap();
    setup.first_garden = NonZeroU16::new(2).unwrap();
    let mut game = Game::new(&setup, 0);
    game.field.award(8000, at(3, 3));
    game.field.run_extra_timers();
    assert_eq!((game.score(), game.field.number), (0, 2));
    assert!(game.field.monsters.is_empty());
}
