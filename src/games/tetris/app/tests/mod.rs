//! The program with no display, on a clock of the test's own.

mod effects;
mod languages;
mod modes;
mod options;

use super::*;
use crate::base::Rules;
use crate::games::tetris::rules::{Cell, Side, player};
use crate::games::tetris::settings::TABLE;
use crate::gfx::{Rect, Size};
use crate::host::midend::testing::{self, Home};
use crate::host::{App as _, Request};
use crate::input::syms;
use crate::scores::Table;

type Rig = testing::Rig<App>;

fn launch(home: &Home, options: &str) -> Result<Rig> {
    home.launch(&TABLE, &options.split_whitespace().collect::<Vec<_>>())
}

impl Rig {
    /// A seeded game, one tick after its first key.
    fn new(options: &str) -> Self {
        Self::started(&Home::new(), &format!("-seed 1 {options}"))
    }

    fn started(home: &Home, options: &str) -> Self {
        let mut rig = launch(home, options).unwrap();
        rig.keys("F5");
        rig.wait(20);
        rig
    }

    fn copy(&self) -> Tetris {
        self.rules().clone()
    }

    fn corner(&self) -> Cell {
        self.rules().piece().unwrap().corner
    }

    /// Places a piece well, by the modes' keys.
    fn place_piece(&mut self) {
        for action in player::moves(self.rules()) {
            self.keys(match action {
                Action::Turn(_) => "Up",
                Action::Shift(Side::Left) => "Left",
                Action::Shift(Side::Right) => "Right",
                _ => "space",
            });
        }
    }

    fn play_until(&mut self, milliseconds_each: u64, is_done: impl Fn(&Tetris) -> bool) {
        while !is_done(self.rules()) {
            assert!(!self.rules().is_over());
            self.wait(milliseconds_each);
            self.place_piece();
        }
    }

    fn lose(&mut self) {
        while !self.rules().is_over() {
            self.wait(20);
        }
        self.sync();
    }
}

#[test]
fn it_wakes_once_for_each_row() {
    let mut rig = Rig::new("");
    let row = rig.corner().row;
    let wakes = rig.wait(8000);
    assert_eq!((rig.corner().row - row, wakes), (10, 10));
}

#[test]
fn sleeping_through_ticks_plays_the_same_game_as_waking_for_each() {
    for style in ["", "-modern", "-mode marathon"] {
        let games = [460, 20].map(|step| {
            let mut rig = Rig::new(&format!("LEVEL=12 {style}"));
            for keys in [
                "Left Left",
                "Up",
                "Right Return",
                "space",
                "Down Right Right",
            ]
            .repeat(4)
            {
                for _ in 0..460 / step {
                    rig.wait(step);
                    rig.driver.tick(Tick::OnTime, &mut rig.context);
                }
                rig.keys(keys);
            }
            rig.copy()
        });
        assert_eq!(games[0], games[1]);
    }
}

#[test]
fn time_in_which_the_process_stood_still_is_not_played() {
    let mut rig = Rig::new("");
    let row = rig.corner().row;
    rig.context.now += Duration::from_secs(3600);
    rig.wait(0);
    assert_eq!(rig.corner().row, row + 1);
}

#[test]
fn a_held_key_repeats_by_the_game_s_clock_alone() {
    let mut rig = Rig::new("-repeatdelay 200 -repeatrate 10");
    rig.down(syms::Right);
    rig.send(Input::KeyDown(Key {
        repeat: true,
        ..Key::of(syms::Right)
    }));
    let columns = [199, 1, 99, 1].map(|milliseconds| {
        rig.wait(milliseconds);
        rig.corner().column
    });
    assert_eq!(columns, [4, 5, 5, 6]);
    rig.down(syms::Left);
    rig.wait(300);
    assert_eq!(rig.corner().column, 3);
    rig.up(syms::Left);
    rig.wait(200);
    rig.up(syms::Right);
    rig.wait(1000);
    assert_eq!(rig.corner().column, 4);
}

#[test]
fn any_release_ends_a_pull_down_unless_the_game_is_modern() {
    for (options, goes_on) in [("", false), ("-modern", true)] {
        let mut rig = Rig::new(options);
        rig.down(syms::space);
        rig.keys("Left");
        assert_eq!(rig.copy().is_pulled(), goes_on);
        rig.up(syms::space);
        assert!(!rig.copy().is_pulled());
    }
}

#[test]
fn a_pause_hides_the_field_ignores_keys_and_never_wakes() {
    let mut rig = Rig::new("");
    let (game, playing) = (rig.copy(), rig.scene().picture());
    rig.keys("p Left Up space Return");
    rig.wait(5000);
    assert_eq!(
        (rig.copy(), rig.pace(), rig.dialog_title()),
        (game, Pace::Idle, "")
    );
    assert!(rig.scene().texts().contains(&"Go on"));
    let mut other = Rig::new("");
    other.keys("Left Left p");
    assert!(other.scene().picture() == rig.scene().picture());
    rig.keys("p");
    assert!(rig.scene().picture() == playing);
}

#[test]
fn alt_and_a_button_s_letter_presses_it_even_if_the_letter_is_a_move() {
    let mut rig = Rig::new("R=p");
    let mut key = Key::of(syms::p);
    key.modifiers.alt = true;
    for stage in [Phase::Paused, Phase::Playing] {
        rig.send(Input::KeyDown(key.clone()));
        assert_eq!((rig.phase(), rig.corner().column), (stage, 3));
    }
    rig.keys("p");
    assert_eq!(rig.corner().column, 4);
}

#[test]
fn the_pause_picture_keeps_within_the_field_and_says_how_to_go_on() {
    let mut rig = Rig::new("NOLACE");
    let outside = |rig: &Rig| {
        let field = Rect::new(278, 9, 160, 184);
        let picture = rig.scene().picture();
        (field.inset(-2).points())
            .filter(|&point| !field.contains(point))
            .map(|point| picture.get(point))
            .collect::<Vec<_>>()
    };
    let rim = outside(&rig);
    rig.keys("p");
    assert!(outside(&rig) == rim);
    assert!(rig.scene().texts().contains(&"P goes on"));
}

#[test]
fn every_nolace_window_fits_a_pal_screen() {
    let mut home = Home::new();
    home.screen = Size::new(640, 256);
    let mut rig = Rig::started(&home, "");
    for (keys, title) in [
        ("o", "Options"),
        ("i", "Info"),
        ("x e d", "Tile editor"),
        ("Escape Escape h", "Scores"),
        ("x Ctrl+k", "Change keys"),
        ("Escape p s", "Statistic"),
        ("x Escape", "Quit"),
    ] {
        rig.keys(keys);
        let size = rig.driver.dialog().unwrap().size();
        assert_eq!(
            (rig.dialog_title(), size.min(Size::new(640, 256))),
            (title, size)
        );
    }
}

#[test]
fn statistic_leaves_out_a_game_that_never_began() {
    let mut rig = Rig::new("NOLOCK");
    rig.keys("Tab l Right Return p s");
    assert_eq!(rig.copy().tally().level, 1);
    assert!(rig.dialog_text("|").starts_with("2 pieces"));
}

#[test]
fn losing_the_focus_pauses_until_it_returns() {
    let mut rig = Rig::new("");
    rig.down(syms::Left);
    rig.send(Input::FocusLost);
    assert!(rig.pace() == Pace::Idle && rig.shows("Paused"));
    let before = rig.corner();
    rig.wait(60_000);
    rig.send(Input::FocusGained);
    rig.wait(800);
    assert_eq!(rig.corner(), before + Cell::new(0, 1));
}

#[test]
fn statistic_needs_a_pause_counts_across_games_and_closes_on_any_key() {
    let mut rig = Rig::new("");
    rig.keys("s");
    assert_eq!(rig.dialog_title(), "");
    rig.keys("n Return x p s");
    assert!(rig.dialog_text("|").starts_with("4 pieces"));
    rig.keys("x");
    assert_eq!((rig.dialog_title(), rig.phase()), ("", Phase::Paused));
}

#[test]
fn a_game_waits_for_its_first_key_which_also_acts() {
    let mut rig = launch(&Home::new(), "").unwrap();
    rig.keys("Shift_L F1 Escape");
    assert!(rig.wait(9000) == 0 && rig.mentions("Press a key to start"));
    rig.keys("Left");
    assert!(rig.midend().is_running() && rig.corner().column == 2);
    assert!(
        launch(&Home::new(), "-frames 5")
            .unwrap()
            .midend()
            .is_running()
    );
}

#[test]
fn new_game_asks_and_shows_the_ten_best_which_any_key_closes() {
    for key in ["x", "Escape", "space"] {
        let mut rig = Rig::new("LEVEL=3");
        rig.keys("Return");
        rig.wait(1600);
        rig.keys("n Return");
        assert_eq!(rig.dialog_title(), "Scores");
        rig.wait(1000);
        rig.keys(key);
        assert_eq!(
            (rig.dialog_title(), rig.phase()),
            ("", Phase::Ready),
            "{key}"
        );
        assert_eq!((rig.rules().tally().score, rig.game().best), (0, Some(3)));
    }
}

#[test]
fn the_hiscore_button_shows_the_running_game() {
    let mut rig = Rig::started(&Home::new(), "LEVEL=7 NAME=Al");
    rig.keys("Return");
    rig.wait(600);
    rig.click_on("Hiscore");
    let text = rig.dialog_text("|");
    assert!(
        text.contains("|1|Al|7|0|7|") && text.contains("|playing|"),
        "{text}"
    );
}

#[test]
fn a_lost_game_stays_on_view_and_late_keys_do_nothing() {
    let mut rig = Rig::new("LEVEL=20");
    rig.lose();
    let lost = rig.copy();
    rig.keys("Left Up Return space p");
    rig.wait(5000);
    assert_eq!((rig.copy(), rig.dialog_title()), (lost, ""));
    assert!(rig.mentions("Game over. N plays again"));
}

#[test]
fn a_name_is_asked_only_for_an_entry_and_starts_as_the_accounts() {
    for (options, title) in [("LEVEL=20", "Name"), ("LEVEL=20 NAME=Al", ""), ("", "")] {
        let mut rig = Rig::started(&Home::new(), options);
        rig.lose();
        rig.wait(1000);
        assert_eq!(rig.dialog_title(), title, "{options}");
    }
    let mut rig = Rig::started(&Home::new(), "LEVEL=20");
    rig.lose();
    rig.wait(1000);
    let account = rig.midend().tables().unwrap().player_name().to_string();
    assert!(!account.is_empty() && rig.dialog_text("|").contains(&account));
    rig.keys("B o Return");
    rig.sync();
    let entries = rig
        .midend()
        .tables()
        .unwrap()
        .table(&Category::MAIN, Table::AllTime);
    assert_eq!(
        entries
            .iter()
            .map(|it| it.name.to_string())
            .collect::<Vec<_>>(),
        ["Bo"]
    );
    assert!(
        rig.close()
            .read(".config/xarcade/wbtris.toml")
            .contains("\"Bo\"")
    );
}

#[test]
fn a_saved_game_is_offered_unless_the_options_ask_for_another_kind() {
    let mut rig = Rig::started(&Home::new(), "-modern -level 5");
    rig.down(syms::space);
    let home = rig.close();
    for (options, is_offered) in [
        ("", true),
        ("-modern NONEXT", true),
        ("+modern", false),
        ("-xrm *level:4", false),
        ("-tilefile bricks", false),
        ("-mode sprint", false),
    ] {
        assert_eq!(
            launch(&home, options).unwrap().midend().is_offering(),
            is_offered,
            "{options}"
        );
    }
    let rig = Rig::started(&home, "+modern -resume");
    assert!(rig.rules().is_modern() && !rig.rules().is_pulled());
}

#[test]
fn escape_asks_before_it_quits() {
    let mut rig = Rig::new("");
    rig.keys("Escape o Escape Escape");
    assert!(rig.midend().is_running() && rig.context.requests.is_empty());
    rig.keys("Escape y");
    assert_eq!(rig.context.requests, [Request::Quit]);
}

#[test]
fn sounds_are_off_unless_asked_for() {
    for (options, tunes) in [("-modern", 0), ("-modern -sound", 3)] {
        let mut rig = Rig::new(options);
        rig.keys("Up c Return");
        assert_eq!(rig.context.requests.len(), tunes);
    }
}

#[test]
fn the_layout_follows_the_screen_unless_it_is_set() {
    let size = |options, height| {
        let mut home = Home::new();
        home.screen = Size::new(640, height);
        launch(&home, options).map(|rig| rig.size())
    };
    let (lace, nolace) = (Ok(Size::new(412, 420)), Ok(Size::new(447, 236)));
    assert_eq!(
        (size("", 400), size("", 399)),
        (lace.clone(), nolace.clone())
    );
    assert_eq!(
        (size("USELACE=TRUE", 399), size("NOLACE", 400)),
        (lace, nolace)
    );
    assert!(
        size("", 200)
            .unwrap_err()
            .to_string()
            .contains("the screen is too small")
    );
}

#[test]
fn a_replay_shows_the_recorded_game_and_takes_no_moves() {
    let mut live = Rig::new("-modern -record ~/game");
    live.down(syms::Left);
    live.wait(2000);
    live.keys("Up Return c");
    let game = live.copy();
    let mut watched = launch(&live.close(), "NOLOCK -replay ~/game").unwrap();
    watched.keys("c");
    watched.wait(5000);
    assert_eq!((watched.copy(), watched.dialog_title()), (game, ""));
    assert_eq!((watched.pace(), watched.driver.alarm()), (Pace::Idle, None));
}

#[test]
fn all_text_can_be_read_under_any_colours() {
    for home in Home::in_awkward_looks() {
        for blocks in ["workbench", "colour"] {
            let mut rig = launch(&home, &format!("-seed 1 -mode sprint -blocks {blocks}")).unwrap();
            rig.assert_legible();
            rig.play_until(0, |game| game.recent().clear.is_some());
            for (keys, title) in [
                ("c", ""),
                ("p", ""),
                ("s", "Statistic"),
                ("x o", "Options"),
                ("e", "Options"),
                ("d", "Tile editor"),
                ("Escape c", "Options"),
                ("i", "Info"),
                ("x Escape h", "Scores"),
                ("x Escape", "Quit"),
            ] {
                rig.keys(keys);
                assert_eq!(rig.dialog_title(), title, "{keys}");
                rig.assert_legible();
            }
            rig.keys("Escape p");
            while !rig.rules().is_over() {
                rig.keys("space");
            }
            rig.assert_legible();
        }
        Rig::started(&home, "-seed 1 NOLACE").assert_legible();
    }
}

#[test]
fn the_buttons_keep_to_the_foot_of_any_window() {
    for options in ["", "-modern"] {
        let mut rig = Rig::new(options);
        rig.resize(Size::new(900, 700));
        let button = rig.scene().area_of_text("Pause").unwrap();
        assert!(button.y > 660, "{button:?}");
        rig.click_on("Pause");
        assert_eq!(rig.phase(), Phase::Paused);
    }
}
