//! The scenes between gardens.

use super::endings::{EXTRA_LIFE, HISTORY};
use super::*;

impl Game {
    /// A second into a scene, after twelve gardens.
    pub fn in_interlude(kind: Interlude) -> Self {
        let mut scene = Scene::with_den(1, 0);
        for _ in 0..12 {
            scene.clear_cherries();
            scene.phases();
        }
        scene.enter(Phase::Interlude(kind));
        scene.run(30);
        scene.game
    }
}

#[test]
fn history_follows_every_third_garden() {
    let mut scene = Scene::with_den(1, 0);
    let with_history = (1..=12).filter(|_| {
        scene.clear_cherries();
        scene.phases().contains(&HISTORY)
    });
    assert_eq!(with_history.collect::<Vec<_>>(), [3, 6, 9, 12]);
    let listed = scene.history().iter().map(|record| record.garden);
    assert!(listed.eq((2..=12).rev()));
}

#[test]
fn history_comes_after_any_other_interlude_and_knows_the_prize_and_time() {
    let mut scene = Scene::in_garden(3, 0);
    scene.take_prize();
    scene.run(270);
    scene.win_letters();
    assert_eq!(scene.phases()[1..3], [EXTRA_LIFE, HISTORY]);
    let record = Record {
        garden: 3,
        ending: Ending::Extra,
        prize: Some(Prize::Umbrella),
        seconds: 10,
    };
    assert_eq!(scene.history(), [record]);
}

#[test]
fn the_gnome_pushes_the_diamond_off_the_edge_in_108_frames() {
    let (start, end) = (DiamondScene::at(0), DiamondScene::at(108));
    assert_eq!((start.gnome.position, start.diamond), (at(1, 6), at(6, 6)));
    assert!(end.pose == Pose::Pushing && end.gnome.position.x >= 434);
    assert_eq!(Interlude::Diamond.steps(&[]), 111);
}

#[test]
fn the_new_gnome_gathers_and_descends_108_to_the_spare_lives() {
    let steps = 0..=Interlude::ExtraLife.steps(&[]);
    let scenes: Vec<_> = steps.map(|step| ExtraLifeScene::at(step, 3)).collect();
    let hit = scenes.iter().rfind(|it| it.monster.is_some()).unwrap();
    let burst = hit.fragments.unwrap().centre - hit.monster.unwrap().position;
    assert!((0..32).contains(&burst.x) && hit.gnome.position == at(3, 6));
    let born: Vec<_> = scenes.iter().filter_map(|it| it.new_gnome).collect();
    assert_eq!(born[0].position, Position::new(75, 504 - 108));
    assert_eq!(born.last().unwrap().position, Position::new(75, 504));
    assert_eq!(born.len(), 1 + 108 / 4);
    assert!(
        scenes
            .iter()
            .all(|it| it.new_gnome.is_some() == (it.pose == Pose::Cheering))
    );
    assert_eq!(hit.letters[0], (at(4, 2), at(4, 2)));
}

#[test]
fn the_history_lasts_until_its_icons_have_risen_and_108_frames_more() {
    for (prize, lengths) in [(false, [263, 287, 311, 327]), (true, [268, 292, 316, 332])] {
        let mut scene = Scene::with_den(1, 0);
        let lasted = lengths.map(|_| {
            while scene.phase != HISTORY {
                scene.field.prize_taken = prize;
                scene.clear_cherries();
                scene.run(1);
            }
            scene.until_phase(Phase::Reveal)
        });
        assert_eq!(lasted, lengths);
    }
}

#[test]
fn the_newest_gardens_icons_arrive_last() {
    let below_place = |step, line| {
        let (icons, place) = (HistoryLine::at(step, line, 3), at(0, line + 1).y);
        (icons.ending_y - place, icons.prize_y - place)
    };
    assert_eq!(
        [0, 2].map(|line| below_place(0, line)),
        [(620, 640), (484, 504)]
    );
    assert_eq!([0, 2].map(|line| below_place(155, line)), [(0, 20), (0, 0)]);
}
