//! The whole program, less its window.

mod languages;
mod practice;
mod title;

use super::*;
use crate::games::robots::rules::{Phase as Turn, Safety};
use crate::games::robots::settings::TABLE;
use crate::host::midend::testing::{self, Home};
use crate::host::{App as _, Request};
use crate::input::Keysym;
use crate::scores::Table;

type Rig = testing::Rig<App>;

impl Rig {
    fn new(options: &[&str]) -> Self {
        Home::new().launch(&TABLE, options).unwrap()
    }

    /// Starts a game, with the arena as pictured.
    fn playing(options: &[&str], picture: &[&str]) -> Self {
        let mut rig = Self::new(options);
        rig.press(&[syms::space]);
        rig.context.now += Duration::from_secs(1);
        *rig.rules_mut() = rig.rules().clone().with_picture(picture);
        rig
    }

    fn press(&mut self, symbols: &[Keysym]) {
        symbols.iter().for_each(|&symbol| self.down(symbol));
    }

    fn hold_down(&mut self, symbol: Keysym) {
        self.send(Input::KeyDown(Key {
            repeat: true,
            ..Key::of(symbol)
        }));
    }

    fn ticks(&mut self, count: u64) {
        self.wait(100 * count);
    }

    fn column(&self) -> i32 {
        self.rules().arena().player().x()
    }

    fn heard(&mut self, sounds: &[Sound]) -> bool {
        let expected: Vec<_> = sounds.iter().map(|it| Request::Play(it.tune())).collect();
        self.take_requests() == expected
    }

    /// As a later run finds them.
    fn personal_scores(self, table: &str) -> Vec<u64> {
        let mut later: Self = self.close().launch(&TABLE, &["+resume"]).unwrap();
        later.scores(&Category::stock(table), Table::Personal)
    }
}

/// Standing still scores 10 and leaves a robot that is about to strike.
const DOOMED: &[&str] = &["@#1", "", "1"];

#[test]
fn the_idle_scene_waits_for_a_new_game() {
    let mut rig = Rig::new(&["-game", "robots2"]);
    rig.press(&[syms::h, syms::t]);
    rig.ticks(30);
    assert!(rig.shows("Click or press Space to play robots2"));
    rig.keys("Ctrl+n");
    assert!(rig.shows("10 (2 fast)") && !rig.shows("ROBOTS II"));
}

#[test]
fn remaining_counts_each_robot_once() {
    let mut rig = Rig::playing(
        &["-game", "robots2"],
        &["@      1", "", "", "", "", "", "", "2"],
    );
    rig.press(&[syms::period]);
    assert!(rig.shows("2 (1 fast)"));
    let mut classic = Rig::new(&[]);
    classic.press(&[syms::space]);
    assert!(classic.shows("10"));
}

#[test]
fn two_seconds_after_death_the_score_is_entered_and_the_position_stays() {
    let mut rig = Rig::playing(&[], DOOMED);
    rig.press(&[syms::w]);
    rig.ticks(20);
    assert!(rig.heard(&[Sound::Death]) && rig.phase() == Phase::Playing);
    rig.ticks(1);
    rig.sync();
    assert!(rig.heard(&[Sound::Victory]) && rig.dialog_title().is_empty());
    assert!(rig.mentions("Game over: 10 points. Best of all time!") && !rig.shows("ROBOTS II"));
    assert_eq!(rig.personal_scores("classic_robots-super-safe"), [10]);
}

#[test]
fn every_way_out_of_a_game_keeps_the_score() {
    let ways: [fn(&mut Rig); 3] = [
        |rig| rig.keys("Ctrl+e Return"),
        |_| {},
        |rig| {
            rig.keys("Ctrl+n");
            rig.press(&[syms::Return]);
        },
    ];
    for way_out in ways {
        let mut rig = Rig::playing(&["+supersafe"], DOOMED);
        rig.press(&[syms::period]);
        way_out(&mut rig);
        assert_eq!(rig.personal_scores("classic_robots-safe"), [10]);
    }
}

#[test]
fn end_game_asks_and_then_ends_the_game_for_good() {
    let mut rig = Rig::new(&[]);
    rig.keys("space");
    *rig.rules_mut() = rig.rules().clone().with_picture(&["@         1"]);
    rig.keys("period Ctrl+e Escape");
    assert_eq!(rig.phase(), Phase::Playing);
    rig.keys("Ctrl+e e");
    assert_eq!((rig.phase(), rig.dialog_title()), (Phase::Over, ""));
    let later: Rig = rig.close().launch(&TABLE, &[]).unwrap();
    assert_eq!(later.phase(), Phase::Title);
}

#[test]
fn return_twice_on_the_title_is_not_wait() {
    let mut rig = Rig::new(&[]);
    rig.keys("Return");
    rig.ticks(2);
    rig.keys("Return");
    assert!(rig.phase() == Phase::Playing && !rig.midend().has_begun());
    rig.ticks(10);
    rig.keys("Return");
    assert!(rig.midend().has_begun());
}

#[test]
fn keys_chosen_in_the_preferences_are_remembered_and_yield_to_the_option() {
    let mut rig = Rig::new(&[]);
    rig.keys("Ctrl+p k 1");
    rig.click_on("Q");
    rig.keys("t Return");
    let home = rig.close();
    for (options, caps) in [
        (&[][..], "T W E A S D Z X C Teleport Q"),
        (&["-keys", "set1"], "Q W E A S D Z X C Teleport T"),
    ] {
        assert!(
            home.launch::<App>(&TABLE, options).unwrap().mentions(caps),
            "{caps}"
        );
    }
}

#[test]
fn each_event_has_its_sound_unless_sound_is_off() {
    let cases = [
        (syms::h, Sound::Refused, "@   1"),
        (syms::t, Sound::Teleport, "@   1"),
        (syms::l, Sound::Splat, "@#1      1"),
        (syms::period, Sound::Cleared, "@#1"),
        (syms::w, Sound::Death, "@1"),
    ];
    for (key, sound, row) in cases {
        for (option, sounds) in [("-sound", &[sound][..]), ("-nosound", &[])] {
            let mut rig = Rig::playing(&["-game", "robots2", option], &[row]);
            rig.press(&[key]);
            assert!(rig.heard(sounds), "{sound:?} {option}");
        }
        assert_eq!(sound.tune().bell_fallback, sound == Sound::Refused);
    }
    assert_eq!(Sound::of(Event::Conquered, true), Some(Sound::Victory));
}

#[test]
fn splats_off_removes_only_that_sound_and_bubble() {
    let after_splat = |option| {
        let mut rig = Rig::playing(&["-game", "robots2", option], &["@#1      1"]);
        rig.press(&[syms::l]);
        (
            rig.rules().score(),
            rig.context.requests.len(),
            rig.scene().front_items().len(),
        )
    };
    let (score, sounds, items) = after_splat("-splats");
    assert_eq!(after_splat("+splats"), (score, sounds - 1, items - 1));
}

#[test]
fn the_preferences_cost_the_running_game_nothing() {
    let mut rig = Rig::playing(&[], &["@          1"]);
    rig.press(&[syms::w]);
    let before = rig.rules().clone();
    rig.keys("Ctrl+p");
    rig.press(&[syms::g, syms::t, syms::Home]);
    rig.ticks(50);
    rig.press(&[syms::o]);
    assert_eq!((rig.rules(), rig.dialog_title()), (&before, ""));
    assert_eq!(rig.game().config.theme.name, "garden");
    assert_eq!(rig.game().art.arena, rig.game().config.theme.content.arena);
}

#[test]
fn cancel_changes_nothing() {
    let mut rig = Rig::new(&[]);
    let before = rig.game().config.clone();
    rig.keys("Ctrl+p");
    rig.press(&[syms::s, syms::n, syms::k, syms::_1, syms::Escape]);
    assert_eq!((&rig.game().config, rig.dialog_title()), (&before, ""));
}

#[test]
fn a_change_of_rules_asks_before_starting_a_new_game() {
    for (answer, safety) in [
        (syms::Escape, Safety::SuperSafe),
        (syms::Return, Safety::Off),
    ] {
        let mut rig = Rig::playing(&[], DOOMED);
        rig.press(&[syms::period]);
        rig.keys("Ctrl+p");
        rig.press(&[syms::s, syms::o]);
        assert_eq!(rig.dialog_title(), "New Game");
        rig.press(&[answer]);
        assert_eq!(
            (rig.rules().setup().safety, rig.rules().phase()),
            (safety, Turn::PlayersTurn)
        );
        assert!(!rig.game().config.safe);
        assert_eq!(rig.personal_scores("classic_robots-super-safe"), [10]);
    }
}

#[test]
fn a_jump_to_a_lost_position_shows_the_death() {
    let mut rig = Rig::playing(&[], &["@ 1"]);
    rig.keys("w");
    rig.wait(5000);
    rig.call(|app, midend| app.position_changed(midend));
    assert!(matches!(
        rig.game().effects.bubble,
        Some((view::Bubble::Aieee, _))
    ));
}

#[test]
fn full_screen_is_remembered_until_it_is_left() {
    let mut rig = Rig::playing(&[], &["@          1"]);
    for is_full_screen in [false, true] {
        rig.context.is_full_screen = is_full_screen;
        rig.keys("F11");
        rig.sync();
        let saved = rig.home.read(".config/xarcade/gnobots2.toml");
        assert_eq!(saved.contains("= true"), !is_full_screen, "{saved}");
    }
}

#[test]
fn the_pointer_shows_the_step_that_a_click_takes() {
    let mut rig = Rig::playing(&[], &["", " @          1"]);
    let at = rig.in_window(Point::new(24, 300));
    rig.send(Input::Motion(at));
    assert_eq!(rig.driver.cursor(), rig.game().art.pointer(Direction::Down));
    let click = Click {
        button: Button::Left,
        at,
        modifiers: Default::default(),
    };
    rig.send(Input::ButtonDown(click));
    assert_eq!(rig.rules().arena().player().y(), 2);
    rig.send(Input::Motion(Point::ORIGIN));
    assert_eq!(rig.driver.cursor(), Cursor::Arrow);
}

#[test]
fn the_idle_status_bar_shows_how_the_chosen_game_starts() {
    let mut rig = Rig::new(&[]);
    assert!(rig.shows("10") && rig.shows("classic robots"));
    rig.keys("Ctrl+p");
    rig.press(&[syms::t, syms::Down, syms::o]);
    assert!(rig.shows("10 (8 fast)") && rig.shows("nightmare") && rig.shows("ROBOTS II"));
}

#[test]
fn the_menus_teleport_works_like_the_key_with_none_in_stock() {
    let mut rig = Rig::playing(&[], &["@         1"]);
    let before = rig.rules().arena().clone();
    rig.press(&[syms::F10, syms::Right]);
    rig.press(&[syms::Down; 9]);
    assert!(rig.shows("Teleport"));
    rig.press(&[syms::Return]);
    assert!(*rig.rules().arena() != before);
    assert!(rig.heard(&[Sound::Teleport]) || rig.rules().arena().is_player_caught());
}

#[test]
fn a_move_can_have_the_key_that_opens_the_menus() {
    let mut rig = Rig::playing(&["-keys", "y k u h . F10 b j n t r w"], &["@         1"]);
    rig.press(&[syms::F10]);
    assert_eq!(rig.rules().arena().player().x(), 1);
}

#[test]
fn the_buttons_come_back_with_the_next_level() {
    let mut rig = Rig::playing(&[], &["@#1"]);
    rig.press(&[syms::period]);
    rig.ticks(20);
    let before = rig.rules().clone();
    rig.click_on("Random Teleport");
    assert!(before.level() == 2 && *rig.rules() != before);
}

#[test]
fn own_rules_keep_their_table_under_a_new_name() {
    let folder = tempfile::tempdir().unwrap();
    let rules =
        include_str!("../../../../../robot-configs/robots2.cfg").to_owned() + "score_type1=7";
    let [before, after] = ["first", "second"].map(|name| {
        let path = folder.path().join(format!("{name}.cfg"));
        std::fs::write(&path, &rules).unwrap();
        let mut rig = Rig::playing(&["-game", path.to_str().unwrap()], DOOMED);
        rig.press(&[syms::period]);
        rig.keys("Ctrl+e Return");
        let category = App::category(rig.rules());
        let label = App::own_label(rig.rules()).unwrap();
        let heading = (scores::SPEC.in_window)(&category, &label);
        (category, heading)
    });
    assert_eq!(before.0, after.0);
    assert_eq!(after.1, "second, super safe moves (own rules)");
}

#[test]
fn a_long_name_is_shortened_to_fit_the_status_bar() {
    let mut rig = Rig::new(&["-game", "classic_robots"]);
    assert!(rig.shows("classic robots"));
    rig.driver.game.config.game.name = "long_".repeat(20);
    rig.keys("Ctrl+n");
    let is_shortened = |text: &&str| text.starts_with("long long") && text.ends_with("...");
    assert!(rig.scene().texts().iter().any(is_shortened));
}

#[test]
fn keys_typed_during_the_fast_step_are_kept_but_repeats_are_not() {
    let mut rig = Rig::playing(
        &["-game", "robots2"],
        &["     @                              2"],
    );
    rig.press(&[syms::h, syms::h]);
    rig.hold_down(syms::h);
    assert_eq!(rig.column(), 4);
    rig.ticks(5);
    assert_eq!(rig.column(), 3);
    rig.hold_down(syms::h);
    assert_eq!(rig.column(), 2);
}

#[test]
fn no_key_carries_over_into_a_new_level() {
    let mut rig = Rig::playing(&["-game", "robots2"], &["@#   2"]);
    rig.press(&[syms::period; 30]);
    while rig.rules().level() == 1 {
        if matches!(rig.rules().phase(), Turn::Cleared { .. }) {
            rig.press(&[syms::h]);
        }
        rig.ticks(1);
    }
    let start = rig.rules().clone();
    rig.hold_down(syms::h);
    rig.ticks(1);
    assert_eq!(rig.rules(), &start);
    assert_eq!((start.phase(), rig.column()), (Turn::PlayersTurn, 22));
    assert_eq!(rig.game().effects.bubble, None);
}

#[test]
fn a_run_goes_on_exactly_while_it_is_safe() {
    let mut rig = Rig::playing(&["+safe"], &["@                             1"]);
    rig.keys("Shift+l");
    rig.ticks(60);
    assert!(rig.column() == 14 && !rig.rules().is_safe(Direction::Right));
    assert!(!rig.rules().arena().is_player_caught());
}

#[test]
fn any_order_ends_a_run() {
    let mut rig = Rig::playing(&[], &["@                             1"]);
    rig.keys("Shift+l");
    rig.ticks(1);
    rig.keys("period");
    rig.ticks(1);
    assert_eq!(rig.column(), 2);
}

#[test]
fn a_teleport_lights_the_marker_until_the_next_step() {
    let mut rig = Rig::playing(&["-game", "robots2", "+safe"], &["@         1"]);
    rig.keys("period t");
    assert!(rig.game().effects.marker > Some(0));
    rig.ticks(30);
    assert_eq!(rig.game().effects.marker, Some(0));
    rig.keys("period");
    assert_eq!(rig.game().effects.marker, None);
}

#[test]
fn a_run_into_the_edge_is_blocked_and_not_called_unsafe() {
    let mut rig = Rig::playing(&[], &["@        1"]);
    rig.keys("Shift+h");
    assert!(rig.heard(&[Sound::Refused]) && rig.game().effects.notice.is_none());
}

#[test]
fn all_text_can_be_read_under_any_colours() {
    for home in Home::in_awkward_looks() {
        let mut rig: Rig = home.launch(&TABLE, &["-game", "robots2"]).unwrap();
        rig.assert_legible();
        rig.press(&[syms::space]);
        rig.ticks(1);
        rig.assert_legible();
        rig.ticks(10);
        *rig.rules_mut() = rig.rules().clone().with_picture(DOOMED);
        rig.press(&[syms::w]);
        for ticks in [2, 30] {
            rig.ticks(ticks);
            rig.assert_legible();
        }
    }
}
