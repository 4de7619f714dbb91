//! The program with no display, on a clock of the test's own. Every game is seeded, so none scores.

use super::*;
use crate::games::tetris::PROGRAM;
use crate::games::tetris::rules::Cell;
use crate::games::tetris::settings::TABLE;
use crate::gfx::{Look, Rect};
use crate::host::{Request, SessionOptions, Waker, testing};
use crate::input::{Keysym, syms};
use crate::settings::Settings;

type Rig = testing::Rig<App>;

fn launch(options: &str, screen: Size, session: SessionOptions) -> Result<App> {
    let options: Vec<_> = options.split_whitespace().collect();
    let settings = Settings::from_options(&TABLE, &options).unwrap();
    App::new(Launch {
        settings,
        look: Look::plain(),
        session,
        waker: Waker::new().unwrap(),
        screen,
    })
}

fn seeded() -> SessionOptions {
    SessionOptions {
        seed: Some(1),
        ..SessionOptions::default()
    }
}

impl Rig {
    fn new(options: &str) -> Self {
        Self::with(options, seeded())
    }

    fn with(options: &str, session: SessionOptions) -> Self {
        let options: Vec<_> = options.split_whitespace().collect();
        let screen = Size::new(800, 600);
        let mut rig = Self::launch(&PROGRAM, &options, |launch| {
            App::new(Launch {
                session,
                screen,
                ..launch
            })
        });
        rig.wait(20);
        rig
    }

    /// Lets time pass as the frame loop would, and gives the number of ticks in it.
    fn wait(&mut self, milliseconds: u64) -> usize {
        let mut ticks = 0;
        let end = self.host.now + Duration::from_millis(milliseconds);
        loop {
            self.host.now = match self.app.pace() {
                Pace::At(time) if time <= end => time.max(self.host.now),
                Pace::Every(period) if self.host.now + period <= end => self.host.now + period,
                _ => break,
            };
            self.app.tick(Tick::OnTime, &mut self.host);
            ticks += 1;
        }
        self.host.now = end;
        ticks
    }

    fn up(&mut self, key: Keysym) {
        self.send(Input::KeyUp(Key::of(key)));
    }

    fn keys(&mut self, names: &str) {
        for key in names.split(' ').map(|name| Keysym::from_str(name).unwrap()) {
            self.down(key);
            self.up(key);
        }
    }

    fn game(&self) -> Tetris {
        self.app.play.rules().clone()
    }

    fn corner(&self) -> Cell {
        self.game().piece().unwrap().corner
    }

    fn title(&self) -> &str {
        self.dialog_title().unwrap_or_default()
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
    for style in ["", "-modern"] {
        let games = ["", "-frames 1"].map(|timing| {
            let mut rig = Rig::new(&format!("LEVEL=12 {style} {timing}"));
            for keys in [
                "Left Left",
                "Up",
                "Right Return",
                "space",
                "Down Right Right",
            ]
            .repeat(4)
            {
                rig.wait(460);
                rig.keys(keys);
            }
            rig.game()
        });
        assert_eq!(games[0], games[1]);
    }
}

#[test]
fn time_in_which_the_process_stood_still_is_not_played() {
    let mut rig = Rig::new("");
    let row = rig.corner().row;
    rig.host.now += Duration::from_secs(3600);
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
        assert_eq!(rig.game().is_pulled(), goes_on);
        rig.up(syms::space);
        assert!(!rig.game().is_pulled());
    }
}

#[test]
fn a_pause_hides_the_field_ignores_keys_and_never_wakes() {
    let mut rig = Rig::new("");
    let (game, playing) = (rig.game(), rig.scene().picture());
    rig.keys("p Left Up space Return o n");
    rig.wait(5000);
    assert_eq!(
        (rig.game(), rig.app.pace(), rig.title()),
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
    for stage in [Stage::Paused, Stage::Playing] {
        rig.send(Input::KeyDown(key.clone()));
        assert_eq!((rig.app.stage, rig.corner().column), (stage, 3));
    }
    rig.keys("p");
    assert_eq!(rig.corner().column, 4);
}

#[test]
fn the_pause_picture_keeps_within_the_field_and_points_to_the_key_help() {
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
    assert!(rig.scene().texts().contains(&"F1 lists the keys"));
}

#[test]
fn every_nolace_window_fits_a_pal_screen() {
    let mut rig = Rig::new("NOLACE");
    for (keys, title) in [
        ("o", "Options"),
        ("i", "Info"),
        ("x Escape h", "Hiscore"),
        ("Down p s", "Statistic"),
        ("x Escape", "Quit"),
    ] {
        rig.keys(keys);
        let size = rig.app.dialog().unwrap().size();
        assert_eq!((rig.title(), size.min(Size::new(640, 256))), (title, size));
    }
}

#[test]
fn statistic_leaves_out_a_game_that_never_began() {
    let mut rig = Rig::new("NOLOCK");
    rig.keys("Tab l Right Return p s");
    assert_eq!(rig.game().tally().level, 1);
    assert!(rig.dialog_text("|").starts_with("2 pieces"));
}

#[test]
fn losing_the_focus_pauses_until_it_returns() {
    let mut rig = Rig::new("");
    rig.down(syms::Left);
    rig.send(Input::FocusLost);
    assert_eq!(
        (rig.app.pace(), rig.app.curtain()),
        (Pace::Idle, Curtain::Pause)
    );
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
    assert_eq!(rig.title(), "");
    rig.keys("n x p s");
    assert!(rig.dialog_text("|").starts_with("4 pieces"));
    rig.keys("x");
    assert_eq!((rig.title(), rig.app.stage), ("", Stage::Paused));
}

#[test]
fn new_game_shows_the_ten_best_and_any_key_starts_play() {
    for key in ["x", "Escape", "Return", "space", "Left", "Up"] {
        let mut rig = Rig::new("LEVEL=3");
        rig.keys("Return");
        rig.wait(600);
        rig.keys("n");
        assert_eq!(
            (rig.title(), rig.app.curtain()),
            ("Hiscore", Curtain::Empty)
        );
        rig.keys(key);
        assert!(rig.app.is_running(), "{key}");
        assert_eq!((rig.game().tally().score, rig.app.shown_hiscore()), (0, 3));
    }
}

#[test]
fn the_hiscore_button_shows_the_running_game() {
    let mut rig = Rig::new("LEVEL=7 NAME=Al");
    rig.keys("Return");
    rig.wait(600);
    rig.keys("h");
    assert!(rig.dialog_text("|").contains("|1.|Al|7|0|7|2.|...|0|0|0|"));
}

#[test]
fn leaving_options_keeps_the_game_unless_a_rule_changed() {
    let mut rig = Rig::new("");
    rig.keys("Left");
    let (game, with_preview) = (rig.game(), rig.scene().picture());
    rig.keys("o s i");
    assert_eq!(rig.title(), "Info");
    rig.keys("x Escape");
    assert!(rig.app.is_running() && rig.game() == game);
    assert!(rig.scene().picture() != with_preview);
    rig.keys("o Right Right m Return");
    assert_eq!(
        (
            rig.game().tally().level,
            rig.game().is_modern(),
            rig.corner().column
        ),
        (2, true, 3)
    );
}

#[test]
fn nolockname_opens_options_before_each_game() {
    let mut rig = Rig::new("NOLOCK LEVEL=20");
    assert_eq!((rig.title(), rig.app.pace()), ("Options", Pace::Idle));
    rig.keys("B o Return");
    assert_eq!(rig.app.config.options.name, "Bo");
    rig.wait(60_000);
    for (title, key) in [("Hiscore", "x"), ("Game over", "y"), ("Options", "Escape")] {
        assert_eq!(rig.title(), title);
        rig.keys(key);
    }
    assert!(rig.app.is_running());
}

#[test]
fn late_keys_do_nothing_to_a_lost_game_and_declining_another_quits() {
    let mut rig = Rig::new("LEVEL=20");
    while !rig.game().is_over() {
        rig.wait(20);
    }
    let lost = rig.game();
    rig.keys("Left Up Return space p n Escape");
    assert_eq!((rig.game(), rig.title()), (lost, ""));
    rig.wait(1000);
    rig.keys("x n");
    assert_eq!(rig.host.requests, [Request::Quit]);
}

#[test]
fn escape_asks_before_it_quits() {
    let mut rig = Rig::new("");
    rig.keys("Escape o Escape Escape");
    assert!(rig.app.is_running() && rig.host.requests.is_empty());
    rig.keys("Escape y");
    assert_eq!(rig.host.requests, [Request::Quit]);
}

#[test]
fn sounds_are_off_unless_asked_for() {
    for (options, tunes) in [("-modern", 0), ("-modern -sound", 3)] {
        let mut rig = Rig::new(options);
        rig.keys("Up c Return");
        assert_eq!(rig.host.requests.len(), tunes);
    }
}

#[test]
fn the_layout_follows_the_screen_unless_it_is_set() {
    let size =
        |options, height| launch(options, Size::new(640, height), seeded()).map(|app| app.size());
    let (lace, nolace) = (Ok(Size::new(337, 387)), Ok(Size::new(447, 203)));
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
    let folder = tempfile::tempdir().unwrap();
    let path = Some(folder.path().join("game"));
    let mut live = Rig::with(
        "-modern",
        SessionOptions {
            record: path.clone(),
            ..seeded()
        },
    );
    live.down(syms::Left);
    live.wait(2000);
    live.keys("Up Return c");
    live.app.finish().unwrap();
    let mut watched = Rig::with(
        "NOLOCK",
        SessionOptions {
            replay: path,
            ..SessionOptions::default()
        },
    );
    watched.keys("Right Return");
    watched.wait(5000);
    assert_eq!(
        (watched.game(), watched.app.curtain()),
        (live.game(), Curtain::EndOfRecording)
    );
    assert_eq!(watched.app.pace(), Pace::Idle);
}
