//! Saved games and recordings.

use super::*;

#[test]
fn slow_frames_scale_the_score_and_the_recording_agrees() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    let mut rig = Rig::new(&["-record", path.to_str().unwrap()]);
    rig.tap(&[syms::p]);
    for _ in 0..136 {
        rig.tick(Tick::Late, 4);
    }
    assert_eq!(
        (
            rig.game().ratio_line(rig.midend()),
            rig.game().meter.load_line()
        ),
        (326, 136)
    );
    rig.start(syms::space);
    assert_eq!(rig.game().meter.load_line(), 0);
    rig.hold(syms::x, 18);
    rig.hold(syms::apostrophe, 18);
    assert_eq!(rig.rules().score(), 50);
    let game = rig.rules().clone();
    rig.close();

    let mut watcher = Rig::new(&["-replay", path.to_str().unwrap()]);
    watcher.tap(&[syms::z]);
    watcher.wait(9000);
    assert!(*watcher.rules() == game);
    assert_eq!(watcher.game().ratio_line(watcher.midend()), 326);
}

#[test]
fn a_resumed_game_waits_for_a_key_and_holds_none_from_before() {
    let mut rig = Rig::playing(&[]);
    rig.down(syms::x);
    rig.run(9);
    let (game, gnome) = (rig.rules().clone(), rig.gnome());
    let mut rig = Rig::at(&rig.close(), &["-resume"]);
    assert!(*rig.rules() == game && rig.pace() == Pace::Idle);
    rig.hold(syms::space, 9);
    assert!(rig.gnome() == gnome && rig.rules().field().ball.is_held());
}

#[test]
fn quitting_at_the_offer_keeps_the_game_and_giving_up_does_not() {
    let mut rig = Rig::playing(&[]);
    rig.score_100();
    let mut rig = Rig::at(&rig.close(), &[]);
    rig.keys("q");
    assert_eq!(rig.take_requests(), [Request::Quit]);
    let home = rig.close();
    assert_eq!(
        Rig::at(&home, &["-gardens", "puzzle"]).phase(),
        Phase::Title
    );
    let mut rig = Rig::at(&home, &[]);
    rig.keys("space p q");
    let mut rig = Rig::at(&rig.close(), &[]);
    assert_eq!(
        (rig.phase(), rig.points(Table::Personal)),
        (Phase::Title, vec![100])
    );
}

#[test]
fn a_replay_shows_the_cast_that_played() {
    let mut rig = Rig::playing(&["-msit", "-record", "~/game"]);
    rig.score_100();
    let watcher = Rig::at(&rig.close(), &["-replay", "~/game"]);
    assert_eq!(watcher.game().renderer().art.variant().gender, Gender::Msit);
}

#[test]
fn a_jump_into_the_freeze_shows_its_colours() {
    let mut home = Home::new();
    home.look.fades = true;
    let mut rig = Rig::at(&home, &["-autoplay", "-seed", "1", "-record", "~/game"]);
    rig.run_until(|it| it.rules().field().fade_target() == FadeTarget::Frozen);
    let mut watcher = Rig::at(&rig.close(), &["-replay", "~/game"]);
    watcher.keys("End");
    let frozen = watcher.game().renderer.drone_colours();
    assert_eq!(Some(watcher.scene().fading()), frozen);
}
