//! A game in progress: its keys, pauses, colours and sound.

use super::*;

#[test]
fn a_game_pauses_in_four_ways_and_only_the_throw_key_resumes_it() {
    let key = |symbol| Input::KeyDown(Key::of(symbol));
    for input in [key(syms::p), key(syms::i), Input::FocusLost, Input::Hidden] {
        let mut rig = Rig::playing(&[]);
        let iconizes = input == key(syms::i);
        rig.send(input);
        rig.send(Input::FocusGained);
        let before = rig.rules().clone();
        rig.hold(syms::x, 30);
        assert!(*rig.rules() == before && rig.mentions("Paused Space Go on Q Give up"));
        assert_eq!(rig.context.requests.contains(&Request::Iconify), iconizes);
        rig.hold(syms::space, 2);
        assert_eq!((rig.rules().step(), rig.gnome()), (2, START));
        assert!(rig.rules().field().ball.is_held());
    }
}

#[test]
fn a_direction_held_from_before_the_game_steers_in_it() {
    let mut rig = Rig::new(&[]);
    rig.tap(&[syms::z]);
    rig.send(Input::KeyDown(Key::of(syms::x)));
    rig.start(syms::space);
    rig.run(9);
    assert_eq!(rig.gnome(), START + Position::new(36, 0));
}

#[test]
fn the_quit_key_ends_only_a_paused_game_and_then_the_program() {
    let mut rig = Rig::playing(&[]);
    rig.tap(&[syms::q]);
    rig.score_100();
    rig.give_up();
    rig.run_until(|it| it.mentions("Today's contenders"));
    assert_eq!(rig.context.requests, []);
    rig.tap(&[syms::q]);
    assert_eq!(rig.context.requests, [Request::Quit]);
    let mut next = Rig::at(&rig.close(), &[]);
    assert_eq!(
        (next.phase(), next.points(Table::Personal)),
        (Phase::Title, vec![100])
    );
}

#[test]
fn the_computer_plays_through_focus_loss_and_starts_again() {
    let mut rig = Rig::new(&["-autoplay", "-seed", "1"]);
    rig.send(Input::FocusLost);
    rig.run_until(|it| it.rules().phase() == GamePhase::Interlude(Interlude::History));
    assert!(rig.mentions("Garden 2") && rig.mentions("The story so far"));
    rig.call(|app, midend| app.perform(Action::Quit, midend));
    assert_eq!(
        (rig.rules().score(), rig.rules().phase()),
        (0, GamePhase::Reveal)
    );
    assert_eq!(rig.points(Table::Personal), [0; 0]);
}

#[test]
fn the_freeze_fades_only_the_hedge_of_mris_and_only_where_colours_may_change() {
    for (gender, fades, changes) in [
        ("-mris", true, true),
        ("-msit", true, false),
        ("-mris", false, false),
    ] {
        let mut home = Home::new();
        home.look.fades = fades;
        let mut rig = Rig::at(&home, &["-autoplay", "-seed", "1", gender]);
        rig.run_until(|it| it.rules().field().fade_target() == FadeTarget::Frozen);
        let own = rig.game().renderer.hedge_colours(rig.rules().scheme());
        rig.run(4);
        assert_eq!(rig.scene().fading() != own, changes);
        rig.run_until(|it| {
            it.rules().field().fade_target() == FadeTarget::Own && it.scene().fading() == own
        });
    }
}

#[test]
fn there_is_sound_only_when_it_is_asked_for() {
    for (options, tunes) in [(&[][..], 0), (&["-sound"], 2)] {
        let mut rig = Rig::playing(options);
        rig.score_100();
        assert_eq!(rig.context.requests.len(), tunes);
    }
}

#[test]
fn throwing_at_the_last_life_starts_no_new_game_and_the_garden_stays_on_view() {
    let mut rig = Rig::playing(&[]);
    while rig.phase() != Phase::Over {
        rig.hold(syms::space, 0);
        rig.wait(200);
    }
    rig.keys("space");
    assert!(rig.phase() == Phase::Over && !rig.game().shows_demo(rig.midend()));
    rig.wait(3000);
    rig.keys("space");
    assert_eq!(rig.phase(), Phase::Playing);
}

#[test]
fn a_faulty_garden_is_said_in_the_window() {
    assert!(Rig::new(&["-gardens", "nowhere"]).mentions("nowhere"));
}

#[test]
fn all_text_can_be_read_under_any_colours() {
    for home in Home::in_awkward_looks() {
        // `-fg` names the colour of Mr Is's text, so it stays as it is.
        let options = match (home.look.foreground, home.look.background) {
            (Some(_), _) => continue,
            (None, Some(ground)) => format!("-bg {ground}"),
            (None, None) => (if home.look.reverse { "-swap" } else { "" }).to_owned(),
        };
        let mut rig = Rig::at(&home, &options.split_whitespace().collect::<Vec<_>>());
        for _ in 0..6 {
            rig.run(150);
            rig.assert_legible();
        }
        rig.start(syms::space);
        rig.assert_legible();
        rig.score_100();
        for keys in ["p", "h", "h space"] {
            rig.keys(keys);
            rig.assert_legible();
        }
        rig.give_up();
        rig.assert_legible();
    }
}

#[test]
fn a_game_that_waits_for_its_first_key_shows_its_garden() {
    let mut rig = Rig::playing(&[]);
    rig.hold(syms::x, 30);
    rig.keys("Ctrl+n Alt+e");
    assert_eq!(rig.phase(), crate::host::midend::Phase::Ready);
    let paper = crate::gfx::scene::Mark::Fill(rig.game().renderer.paper().into());
    let scene = rig.scene();
    let covers = scene.front_items().iter().filter(|it| it.mark == paper);
    let covered = covers.fold(0, |sum, it| sum + it.area.area());
    assert!(covered < rig.size().rect().area() / 4, "{covered}");
}
