//! The whole program, less its window.

use super::*;
use crate::games::robots::PROGRAM;
use crate::games::robots::rules::{Event, Phase, Robots, Safety};
use crate::games::robots::sounds::Sound;
use crate::host::{Request, testing};
use crate::input::Keysym;
use crate::scores::Table;

type Rig = testing::Rig<App>;

impl Rig {
    fn new(options: &[&str]) -> Self {
        Self::launch(&PROGRAM, options, App::new)
    }

    /// Starts a game, with the arena as pictured.
    fn playing(options: &[&str], picture: &[&str]) -> Self {
        let mut rig = Self::new(options);
        rig.press(&[syms::space]);
        rig.app.play.rearrange(picture);
        rig
    }

    fn game(&self) -> &Robots {
        self.app.play.game()
    }

    fn press(&mut self, symbols: &[Keysym]) {
        symbols.iter().for_each(|&symbol| self.down(symbol));
    }

    fn ticks(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.tick(Tick::OnTime, &mut self.host));
    }

    fn heard(&mut self, sounds: &[Sound]) -> bool {
        let expected: Vec<_> = sounds.iter().map(|it| Request::Play(it.tune())).collect();
        std::mem::take(&mut self.host.requests) == expected
    }

    fn personal_scores(&self, table: &str) -> Vec<u64> {
        let category = crate::scores::Category::stock(table);
        let entries = self.app.store.tables().table(&category, Table::Personal);
        entries.iter().map(|entry| entry.value(0)).collect()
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
    rig.down_with_control(syms::n);
    assert!(rig.shows("8+2 10") && !rig.shows("ROBOTS II"));
}

#[test]
fn remaining_counts_each_robot_once() {
    let mut rig = Rig::playing(
        &["-game", "robots2"],
        &["@      1", "", "", "", "", "", "", "2"],
    );
    rig.press(&[syms::period]);
    assert!(rig.shows("1+1 2"));
    let mut classic = Rig::new(&[]);
    classic.press(&[syms::space]);
    assert!(classic.shows("10"));
}

#[test]
fn two_seconds_after_death_the_score_is_entered_and_shown() {
    let mut rig = Rig::playing(&[], DOOMED);
    rig.press(&[syms::w]);
    rig.ticks(20);
    assert!(rig.heard(&[Sound::Death]) && rig.dialog_title().is_none());
    rig.ticks(1);
    assert!(rig.heard(&[Sound::Victory]));
    assert_eq!(rig.dialog_title(), Some("Scores"));
    rig.press(&[syms::Escape]);
    assert!(rig.shows("ROBOTS II"));
    rig.app.finish().unwrap();
    assert_eq!(rig.personal_scores("classic_robots-super-safe"), [10]);
}

#[test]
fn every_way_out_of_a_game_keeps_the_score() {
    let ways: [fn(&mut Rig); 3] = [
        |rig| rig.down_with_control(syms::e),
        |rig| rig.app.finish().unwrap(),
        |rig| {
            rig.down_with_control(syms::n);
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
fn a_game_with_no_points_opens_no_table() {
    let mut rig = Rig::playing(&[], DOOMED);
    rig.down_with_control(syms::e);
    assert_eq!(
        (rig.app.stage, rig.dialog_title()),
        (Stage::AfterGame, None)
    );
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
            rig.game().score(),
            rig.host.requests.len(),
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
    let before = rig.game().clone();
    rig.down_with_control(syms::p);
    rig.press(&[syms::g, syms::t, syms::Home]);
    rig.ticks(50);
    rig.press(&[syms::o]);
    assert_eq!((rig.game(), rig.dialog_title()), (&before, None));
    assert_eq!(rig.app.config.theme.name, "garden");
    assert_eq!(rig.app.art.arena, rig.app.config.theme.content.arena);
}

#[test]
fn cancel_changes_nothing() {
    let mut rig = Rig::new(&[]);
    let before = rig.app.config.clone();
    rig.down_with_control(syms::p);
    rig.press(&[syms::s, syms::n, syms::k, syms::_1, syms::Escape]);
    assert_eq!((&rig.app.config, rig.dialog_title()), (&before, None));
}

#[test]
fn a_change_of_rules_asks_before_starting_a_new_game() {
    for (answer, safety) in [
        (syms::Escape, Safety::SuperSafe),
        (syms::Return, Safety::Off),
    ] {
        let mut rig = Rig::playing(&[], DOOMED);
        rig.press(&[syms::period]);
        rig.down_with_control(syms::p);
        rig.press(&[syms::s, syms::o]);
        assert_eq!(rig.dialog_title(), Some("New Game"));
        rig.press(&[answer]);
        assert_eq!(
            (rig.game().setup().safety, rig.game().phase()),
            (safety, Phase::PlayersTurn)
        );
        rig.app.finish().unwrap();
        assert_eq!(rig.personal_scores("classic_robots-super-safe"), [10]);
        assert!(!rig.app.config.safe);
    }
}

#[test]
fn the_pointer_shows_the_step_that_a_click_takes() {
    let mut rig = Rig::playing(&[], &["", " @          1"]);
    let at = rig.app.chrome.arena().corner() + Point::new(24, 300);
    rig.app.input(&Input::Motion(at), &mut rig.host);
    assert_eq!(rig.app.cursor(), rig.app.art.pointer(Direction::Down));
    let click = Click {
        button: Button::Left,
        at,
        modifiers: Default::default(),
    };
    rig.app.input(&Input::ButtonDown(click), &mut rig.host);
    assert_eq!(rig.game().arena().player().y(), 2);
    rig.app.input(&Input::Motion(Point::ORIGIN), &mut rig.host);
    assert_eq!(rig.app.cursor(), Cursor::Arrow);
}

#[test]
fn the_idle_status_bar_shows_how_the_chosen_game_starts() {
    let mut rig = Rig::new(&[]);
    assert!(rig.shows("10") && rig.shows("classic robots"));
    rig.down_with_control(syms::p);
    rig.press(&[syms::t, syms::Down, syms::o]);
    assert!(rig.shows("2+8 10") && rig.shows("nightmare") && rig.shows("ROBOTS II"));
}

#[test]
fn the_menus_teleport_works_like_the_key_with_none_in_stock() {
    let mut rig = Rig::playing(&[], &["@         1"]);
    let before = rig.game().arena().clone();
    rig.press(&[syms::F10, syms::Right]);
    rig.press(&[syms::Down; 9]);
    assert!(rig.shows("Teleport"));
    rig.press(&[syms::Return]);
    assert!(*rig.game().arena() != before);
    assert!(rig.heard(&[Sound::Teleport]) || rig.game().arena().is_player_caught());
}

#[test]
fn a_move_can_have_the_key_that_opens_the_menus() {
    let mut rig = Rig::playing(&["-keys", "y k u h . F10 b j n t r w"], &["@         1"]);
    rig.press(&[syms::F10]);
    assert_eq!(rig.game().arena().player().x(), 1);
}

#[test]
fn the_buttons_come_back_with_the_next_level() {
    let mut rig = Rig::playing(&[], &["@#1"]);
    rig.press(&[syms::period]);
    rig.ticks(20);
    let ticked = rig.scene();
    rig.app.refresh_chrome();
    assert!(rig.shows("20") && rig.scene().front_items() == ticked.front_items());
}

#[test]
fn own_rules_keep_their_table_under_a_new_name() {
    let folder = tempfile::tempdir().unwrap();
    let rules = include_str!("../../../../robot-configs/robots2.cfg").to_owned() + "score_type1=7";
    let [before, after] = ["first", "second"].map(|name| {
        let path = folder.path().join(format!("{name}.cfg"));
        std::fs::write(&path, &rules).unwrap();
        let mut rig = Rig::playing(&["-game", path.to_str().unwrap()], DOOMED);
        rig.press(&[syms::period]);
        rig.down_with_control(syms::e);
        let tables = scores::tables(rig.app.store.tables(), rig.game().setup(), &[]);
        assert_eq!(tables.len(), 1);
        tables[0].clone()
    });
    assert_eq!(before.0, after.0);
    assert_eq!(after.1, "second (own rules), super safe moves");
}

#[test]
fn a_long_name_is_shortened_to_fit_the_status_bar() {
    let mut rig = Rig::new(&["-game", "robots_with_safe_teleport"]);
    assert!(rig.shows("robots with safe teleport"));
    rig.app.config.game.name = "long_".repeat(20);
    rig.down_with_control(syms::n);
    let is_shortened = |text: &&str| text.starts_with("long long") && text.ends_with("...");
    assert!(rig.scene().texts().iter().any(is_shortened));
}
