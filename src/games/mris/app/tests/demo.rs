//! The demonstration, choosing a garden in it, and its screens of keys.

use super::*;

#[test]
fn the_demonstration_goes_round_by_itself() {
    let mut rig = Rig::playing(&[]);
    rig.score_100();
    rig.give_up();
    let mut rig = Rig::at(&rig.close(), &["-seed", "1"]);
    rig.sync();
    for text in [
        "Nathan Sidwell",
        "pick a garden",
        "High scores",
        "Nathan Sidwell",
    ] {
        assert!(!rig.mentions(text));
        rig.run_until(|it| it.mentions(text));
    }
}

#[test]
fn with_no_scores_the_garden_is_followed_by_the_title() {
    let mut rig = Rig::new(&["-seed", "1"]);
    rig.run_until(|it| it.mentions("pick a garden"));
    rig.run_until(|it| !it.mentions("pick a garden"));
    assert!(rig.shows("Muncher") && !rig.mentions("High scores"));
}

#[test]
fn the_sprite_sheet_joins_the_cycle_and_stays() {
    let mut rig = Rig::new(&["-sprites"]);
    rig.tap(&[syms::p, syms::p]);
    rig.run(3000);
    let before = rig.scene();
    rig.tap(&[syms::space]);
    assert!(rig.mentions("changes the hedge"));
    assert_ne!(rig.scene().fading(), before.fading());
    rig.tap(&[syms::z]);
    assert_ne!(rig.scene().front_items(), before.front_items());
}

/// The garden on show after these keys, from garden 1.
fn picked(set: &str, keys: &[Keysym]) -> Rig {
    let mut rig = Rig::new(&["-gardens", set]);
    rig.tap(&[syms::p, syms::p]);
    while !rig.scene().texts().contains(&"Garden 1") {
        rig.tap(&[syms::Right]);
    }
    rig.tap(keys);
    rig
}

#[test]
fn a_garden_is_chosen_by_ones_and_tens_that_wrap() {
    use syms::{Down, Left, Right, Up};
    for (set, keys, number) in [
        ("digits", [Left].as_slice(), 10),
        ("digits", &[Left, Right], 1),
        ("digits", &[Right, Up, Up, Down], 2),
        ("alphabet", &[Up], 11),
        ("alphabet", &[Down], 17),
    ] {
        let mut rig = picked(set, keys);
        rig.start(syms::space);
        assert_eq!(rig.rules().field().number, number, "{set} {keys:?}");
    }
}

#[test]
fn a_chosen_garden_scores_nothing() {
    let mut rig = picked("digits", &[syms::x]);
    assert!(rig.mentions("Garden 2") && rig.mentions("for no score"));
    rig.start(syms::space);
    rig.hold(syms::x, 18);
    rig.hold(syms::apostrophe, 18);
    assert!(rig.rules().field().ground.cherries_left() < 40);
    assert_eq!(rig.rules().score(), 0);
}

#[test]
fn a_garden_that_merely_came_up_is_not_started_in() {
    for seed in ["1", "2", "3"] {
        let mut rig = Rig::new(&["-seed", seed]);
        rig.tap(&[syms::p, syms::p, syms::space]);
        assert_eq!(rig.rules().field().number, 1);
    }
}

#[test]
fn the_title_letters_get_home_in_every_digit_and_puzzle() {
    for (name, count) in [("digits", 10), ("puzzle", 8)] {
        for garden in 0..count {
            let mut rig = Rig::new(&["-gardens", name, "-seed", "4"]);
            rig.tap(&[syms::p, syms::p]);
            rig.tap(&vec![syms::Right; garden]);
            // With no scores, the title and its cast come next.
            rig.run_until(|it| it.shows("Muncher"));
        }
    }
}

#[test]
fn new_keys_take_over_and_lead_to_the_key_list() {
    let mut rig = Rig::new(&[]);
    rig.tap(&[syms::k]);
    assert_eq!(rig.pace(), Pace::Idle);
    rig.tap(&[syms::w, syms::w]);
    assert!(rig.mentions("W is taken by Up"));
    rig.tap(&[
        syms::q,
        syms::a,
        syms::d,
        syms::Return,
        syms::Return,
        syms::F5,
    ]);
    rig.tap(&[syms::Return, syms::Return]);
    rig.run_until(|it| it.mentions("Press Return to start"));
    rig.start(syms::Return);
    rig.hold(syms::x, 9);
    rig.hold(syms::d, 9);
    assert_eq!(rig.gnome(), START + Position::new(36, 0));
    assert_eq!(rig.context.requests, []);
}

#[test]
fn a_bound_function_key_is_the_games() {
    let mut rig = Rig::new(&["-xrm", "*Throw: F1"]);
    let mut usual = Rig::new(&[]);
    for rig in [&mut rig, &mut usual] {
        rig.keys("p");
        rig.run_until(|it| it.mentions("Nathan Sidwell"));
    }
    assert!(!rig.mentions("F1 for help") && usual.mentions("F1 for help"));
    rig.keys("F1");
    assert_eq!((rig.phase(), rig.dialog_title()), (Phase::Playing, ""));
}

#[test]
fn the_key_screen_can_be_cancelled_and_is_forgotten_at_exit() {
    let mut rig = Rig::new(&[]);
    rig.keys("k w Escape");
    rig.run_until(|it| it.mentions("Up ' or Up"));
    rig.keys("k w space space space space space space space space");
    rig.run_until(|it| it.mentions("Up W or Up"));
    assert_eq!(rig.close().read(".config/xarcade/xmris.toml"), "");
}

#[test]
fn the_key_screen_lists_the_arrows_until_they_are_bound_otherwise() {
    let mut rig = Rig::new(&[]);
    rig.keys("k");
    assert!(rig.mentions("Up ' or Up Down / or Down Left Z or Left Right X or Right"));
    rig.keys("Down");
    assert!(rig.mentions("Up Down or Up Down / Left"));
}
