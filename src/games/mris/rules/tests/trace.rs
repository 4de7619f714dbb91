//! The lines of `xarcade replay --trace`. `tests/e2e/traces.rs` compares them with the original's.

use super::*;

fn line(scene: &Scene) -> String {
    scene.trace(&Action::Frame)
}

#[test]
fn a_line_names_every_figure() {
    let mut scene = Scene::with_den(1, 0);
    assert_eq!(line(&scene), "183,468,R | held |  |");
    scene.apple(at(2, 2));
    scene.apple(at(3, 12));
    scene.dummy(Kind::Muncher, at(0, 0));
    scene.dummy(Kind::Drone, at(4, 0));
    scene.dummy(Kind::Letter(Letter::X), at(5, 0));
    scene.shoot(Kind::Normal);
    assert_eq!(
        line(&scene),
        "183,468,R | away | 75,108,r 111,468,s | l183,36 d147,36 m3,36 n217,468"
    );
}

#[test]
fn only_frames_of_play_and_of_the_wind_down_are_traced() {
    let mut scene = Scene::new();
    assert!(!scene.is_traced(&Action::Throw(true)));
    for (phase, is_traced) in [
        (Phase::Reveal, false),
        (Phase::Play, true),
        (Phase::WindDown, true),
        (Phase::Spin, false),
    ] {
        scene.phase = phase;
        assert_eq!(scene.is_traced(&Action::Frame), is_traced);
    }
}

/// The one reference run with a monster in it. There a release starts on frame 1, and no other
/// chance comes up. An apple drops into the end of the den's corridor, and the monster meets it.
#[test]
fn the_run_with_an_open_den_agrees() {
    let Some(traces) = crate::base::testing::sample("mris-traces.txt") else {
        return;
    };
    let traces = std::fs::read_to_string(traces).unwrap();
    let (_, run) = traces.split_once(" den=open\ngarden ").unwrap();
    let mut lines = run.lines().take_while(|line| !line.is_empty()).peekable();
    let rows: Vec<_> = lines.next().unwrap().split(' ').collect();
    let frames = lines.next().unwrap().strip_prefix("keys -*").unwrap();

    let seed_where = |wanted: fn(Rng) -> bool| (0..).map(Rng::new).find(|it| wanted(it.clone()));
    let lucky = seed_where(|mut rng| rng.chance(1, 256)).unwrap();
    let unlucky = seed_where(|mut rng| (0..4).all(|_| !rng.chance(64, 256))).unwrap();
    let mut scene = Scene::of(Garden::from_rows(1, &rows), 0);
    let mut expected = "";
    for frame in 1..=frames.parse().unwrap() {
        scene.field.rng = if frame == 1 { &lucky } else { &unlucky }.clone();
        scene.run(1);
        if let Some(listed) = lines.next_if(|it| it.starts_with(&format!("{frame} | "))) {
            expected = listed.split_once(" | ").unwrap().1;
        }
        assert_eq!(line(&scene), expected, "frame {frame}");
    }
    assert_eq!((lines.next(), scene.field.monsters.len()), (None, 1));
}
